import { fieldsOf, firstText, isFields, type Fields } from "../../memory/sessions/json-values";
import type { Details, TranscriptFormat } from "./format";

export class ClaudeCodeFormat implements TranscriptFormat {
	readonly agent = "Claude Code";
	readonly details: Details = {};

	/** Resuming a session can write its records a second time. */
	readonly #seen = new Set<unknown>();
	#isNamed = false;

	recognises({ type, message, sessionId, uuid, leafUuid, customTitle }: Fields): boolean {
		const isMessage = (type === "user" || type === "assistant") && isFields(message);

		return isMessage || firstText(sessionId && uuid, leafUuid, customTitle) !== undefined;
	}

	messageIn(record: Fields): Fields | undefined {
		const { type, uuid, timestamp, isSidechain } = record;

		this.#noteTitle(record);

		if (isSidechain === true || this.#seen.has(uuid)) return undefined;
		if (uuid !== undefined) this.#seen.add(uuid);

		if (type === "attachment") return queuedPrompt(fieldsOf(record.attachment), timestamp);
		if (type !== "user" && type !== "assistant") return undefined;

		// A forked session starts with the records of its parent, so the last id is its own.
		this.details.id = firstText(record.sessionId, this.details.id);
		this.details.folder ??= firstText(record.cwd);

		return isFromProgram(record)
			? {
					role: "system",
					content: fieldsOf(record.message).content,
					timestamp,
					isMeta: record.isMeta,
				}
			: record;
	}

	/** A name that the person gave outranks the ones that the model makes up. */
	#noteTitle({ customTitle, aiTitle, summary }: Fields): void {
		const made = this.#isNamed ? undefined : firstText(aiTitle, summary);

		this.#isNamed ||= firstText(customTitle) !== undefined;
		this.details.title = firstText(customTitle, made, this.details.title);
	}
}

/** What the person typed while the agent was busy. */
function queuedPrompt(attachment: Fields, timestamp: unknown): Fields | undefined {
	const { type, prompt, commandMode = "prompt", isMeta } = attachment;
	const isTyped =
		type === "queued_command" && commandMode === "prompt" && !isFromProgram(attachment);

	return isTyped ? { role: "user", content: prompt, timestamp, isMeta } : undefined;
}

/** Such as the report of a background task, or a message from another agent. */
function isFromProgram({ origin }: Fields): boolean {
	return (fieldsOf(origin).kind ?? "human") !== "human";
}
