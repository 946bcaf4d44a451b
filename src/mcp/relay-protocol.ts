import { sign } from "../node/secrets";
import type { Caller } from "../operations/operation";
import type { Failure } from "../vault/errors";

/**
 * How the `sparks` command hands a call to the plugin, in one POST:
 *
 * 1. The relay sends only headers: a random challenge, and its signature of that as a bearer token.
 * 2. The bridge checks it, and sends its own headers at once, with the bridge's signature.
 * 3. The relay checks that, and only then sends the call. The bridge runs it and sends the answer.
 *
 * Both sign with the relay token, which never travels. So a program that has taken over a dead
 * bridge's port learns nothing, and until step 3 the relay knows that the call has not run.
 */
export const RELAY_PATH = "/call";
export const CHALLENGE_HEADER = "sparks-challenge";
export const PROOF_HEADER = "sparks-proof";

export interface RelayedCall {
	readonly tool: string;
	readonly arguments: unknown;
	readonly caller: Caller;
}

/** `refused` promises that the call did not run, as when the plugin is too old to have the tool. */
export type RelayAnswer =
	{ readonly result: unknown } | { readonly failure: Failure } | { readonly refused: string };

export function signature(side: "relay" | "bridge", relayToken: string, challenge: string): string {
	return sign(relayToken, `${side} ${challenge}`);
}
