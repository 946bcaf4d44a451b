import { fieldsOf, firstText, isFields, type Fields } from "../../memory/sessions/json-values";
import type { Details, TranscriptFormat } from "./format";

/** Reads the `response_item` records alone, since `event_msg` and `compacted` repeat them. */
export class CodexFormat implements TranscriptFormat {
	readonly agent = "Codex";
	readonly details: Details = {};

	#isSubagent = false;

	recognises({ type, payload }: Fields): boolean {
		return (type === "session_meta" || type === "response_item") && isFields(payload);
	}

	messageIn({ type, payload, timestamp }: Fields): Fields | undefined {
		const item = fieldsOf(payload);

		// A forked session's own record comes before that of its parent.
		if (type === "session_meta" && this.details.id === undefined) {
			this.details.id = firstText(item.id);
			this.details.folder = firstText(item.cwd);
			this.#isSubagent = "subagent" in fieldsOf(item.source);
		}

		if (type !== "response_item" || item.role === "developer" || item.role === "system")
			return undefined;

		// A subagent's "user" is the agent that started it.
		const role = this.#isSubagent && item.role === "user" ? "system" : item.role;

		return { ...item, role, name: item.name ?? builtInTool(item), timestamp };
	}
}

/** These have a type of their own, such as `web_search_call`, in place of a name. */
function builtInTool({ type }: Fields): string | undefined {
	return /^(\w+)_call$/.exec(firstText(type) ?? "")?.[1];
}
