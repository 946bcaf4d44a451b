import { basename } from "node:path";
import { admit } from "../../memory/gate/gate";
import { MessageReader } from "../../memory/sessions/message-reader";
import { turnOf, type Message } from "../../memory/sessions/turn";
import { SparksError } from "../../vault/errors";
import { ClaudeCodeFormat } from "./claude-code";
import { CodexFormat } from "./codex";
import type { Details, TranscriptFormat } from "./format";
import { GeminiFormat } from "./gemini";
import { jsonLinesOf } from "./json-lines";

export interface Transcript extends Readonly<Details> {
	readonly agent: string;
	/** Each has passed the gate and then been cut, so that a huge file is never held in memory. */
	readonly messages: readonly Message[];
	readonly counts: Readonly<Counts>;
}

interface Counts {
	redacted: number;
	withheld: number;
	/** Lines that were not JSON. */
	unreadable: number;
}

/** Records of an unknown kind are passed over, since no agent promises to keep its format. */
export async function readTranscript(file: string): Promise<Transcript> {
	const formats = [new ClaudeCodeFormat(), new CodexFormat(), new GeminiFormat()];
	const reader = new MessageReader();
	const messages: Message[] = [];
	const counts: Counts = { redacted: 0, withheld: 0, unreadable: 0 };
	let format: TranscriptFormat | undefined;

	for await (const record of jsonLinesOf(file)) {
		if (!record) {
			counts.unreadable++;
			continue;
		}

		format ??= formats.find((each) => each.recognises(record));

		for (const message of reader.read(format?.messageIn(record)) ?? []) {
			const { value, report } = await admit(message, "withhold");
			const { role, tool, text } = turnOf(value);

			messages.push({ role, tool, content: text, timestamp: value.timestamp });
			counts.redacted += report.redacted ?? 0;
			counts.withheld += report.withheld ?? 0;
		}
	}

	if (!format) {
		throw new SparksError(
			"invalid_input",
			`${file} is not a transcript of Claude Code, Codex or Gemini CLI. Theirs are .jsonl files under ~/.claude/projects, ~/.codex/sessions and ~/.gemini/tmp.`,
		);
	}

	if (messages.length === 0) {
		throw new SparksError(
			"invalid_input",
			`${file} holds no conversation with the person, so nothing was saved.`,
			{ turns: 0 },
		);
	}

	const { agent, details } = format;

	return { ...details, id: details.id ?? basename(file, ".jsonl"), agent, messages, counts };
}
