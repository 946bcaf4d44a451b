import { stringify } from "yaml";
import { tidyLines } from "../../markdown/lines";
import { prefixOf } from "../../vault/wording";

/** `system` is whatever the agent's program, and not the person, put into the conversation. */
export const ROLES = [
	"user",
	"assistant",
	"system",
	"tool_call",
	"tool_result",
	"tool_error",
] as const;

export type Role = (typeof ROLES)[number];

/** A turn on its way to the gate, which needs a tool's arguments whole to see what is a secret. */
export interface Message {
	readonly role: Role;
	readonly tool?: string;
	/** Text, or a JSON value. */
	readonly content: unknown;
	/** In ISO 8601. */
	readonly timestamp?: string;
}

export interface Turn {
	readonly role: Role;
	readonly tool?: string;
	readonly text: string;
}

const LONGEST_SPEECH = 50_000;
const LONGEST_OTHER = 2_000;
const LONGEST_TOOL_NAME = 80;

/** More than the line that marks a cut can take. */
const MARK_ROOM = 50;

export const CUT_MARK = /^\[… \d+ characters cut …\]$/m;

export function isSpoken({ role }: Pick<Turn, "role">): boolean {
	return role === "user" || role === "assistant";
}

/** The message must have passed the gate: cutting first could leave half of a secret. */
export function turnOf(message: Message): Turn {
	const { role, tool, content } = message;
	const text = typeof content === "string" ? content : stringify(content, { lineWidth: 0 });

	return {
		role,
		tool: tool && prefixOf(tool.replace(/[^\p{L}\p{N}.:/-]/gu, "_"), LONGEST_TOOL_NAME),
		text: cutTo(tidyLines(text), isSpoken(message) ? LONGEST_SPEECH : LONGEST_OTHER),
	};
}

/** Leaves out the middle, and says so. The end stays, since that is where a command fails. */
export function cutTo(text: string, length: number): string {
	if (text.length <= length) return text;

	const room = length - MARK_ROOM;
	const head = prefixOf(text, Math.ceil(room * 0.75));
	const tail = text.slice(head.length - room).replace(/^[\udc00-\udfff]/, "");

	return `${head}\n[… ${text.length - head.length - tail.length} characters cut …]\n${tail}`;
}
