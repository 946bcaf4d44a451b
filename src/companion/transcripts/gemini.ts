import { fieldsOf, firstText, type Fields } from "../../memory/sessions/json-values";
import type { Details, TranscriptFormat } from "./format";

/** A message is written again, whole, each time that it gains a tool call. Only the gain is read. */
export class GeminiFormat implements TranscriptFormat {
	readonly agent = "Gemini CLI";
	readonly details: Details = {};

	readonly #said = new Set<unknown>();
	readonly #called = new Set<unknown>();
	#isSubagent = false;

	recognises({ sessionId, projectHash }: Fields): boolean {
		return firstText(sessionId && projectHash) !== undefined;
	}

	messageIn(record: Fields): Fields | undefined {
		const { id, type, timestamp, displayContent, content, toolCalls } = record;

		this.details.id ??= firstText(record.sessionId);
		this.details.title = firstText(fieldsOf(record.$set).summary, this.details.title);
		this.#isSubagent ||= record.kind === "subagent";

		if (type !== "user" && type !== "gemini") return undefined;

		// `content` also holds the files that the person only named.
		const text = this.#said.has(id) ? undefined : (displayContent ?? content);
		const calls = [toolCalls ?? []].flat().map(fieldsOf);
		const finished = calls.filter((call) => call.result && !this.#called.has(call.id));
		const asker = this.#isSubagent ? "system" : "user";

		// What has no id cannot be known for a repeat, and must not make one of all that follows.
		if (text && id) this.#said.add(id);
		for (const call of finished) if (call.id) this.#called.add(call.id);

		return {
			role: type === "user" ? asker : "assistant",
			content: [text ?? []].flat().filter((part) => !isToolPart(fieldsOf(part))),
			toolCalls: finished.map((call) => ({ ...call, result: outputOf(call.result) })),
			timestamp,
		};
	}
}

/** These repeat what `toolCalls` says. */
function isToolPart({ functionCall, functionResponse }: Fields): boolean {
	return Boolean(functionCall ?? functionResponse);
}

function outputOf(result: unknown): unknown {
	const response = fieldsOf(fieldsOf(fieldsOf([result].flat()[0]).functionResponse).response);

	return response.output ?? response.error ?? result;
}
