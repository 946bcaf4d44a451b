import type { Caller } from "../operations/operation";
import { LIMITS } from "../vault/limits";

/** Runs an operation by its tool's name, wherever that is done. It rejects as `Engine.call` does. */
export type CallTool = (name: string, input: unknown, caller: Caller) => Promise<unknown>;

/** Base64 adds a third. The rest is so that an attachment a little too large is told so in words. */
export const LARGEST_REQUEST_BYTES = 2 * LIMITS.attachmentBytes;
