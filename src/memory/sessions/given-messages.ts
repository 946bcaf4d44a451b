import { SparksError } from "../../vault/errors";
import { fieldsOf, parseJson } from "./json-values";
import { MessageReader } from "./message-reader";
import type { Message } from "./turn";

const EXAMPLE = '[{"role":"user","content":"Hi"},{"role":"tool","name":"ls","content":"a.txt"}]';
const SPEAKER = /^(user|human|assistant|system|tool):[ \t]?/i;

/**
 * The `messages` of a save, as a JSON list or JSON lines. A plain dialogue is refused, since any
 * line in it that starts "User:" would pass for the person's.
 */
export function readGivenMessages(text: string): Message[] {
	const reader = new MessageReader();

	const messages = itemsOf(text.trim()).flatMap((item, index) => {
		const read = reader.read(typeof item === "string" ? itemOf(item) : item);

		if (read) return read;

		throw malformed(`Message ${index + 1} needs a role: user, assistant, system or tool`);
	});

	if (messages.length === 0) throw malformed("No message has any content");

	return messages;
}

function itemsOf(text: string): unknown[] {
	const value = parseJson(text);

	if (value !== undefined) return [fieldsOf(value).messages ?? value].flat();

	const lines = text.split("\n").filter((line) => line.trim() !== "");
	const records = lines.map(parseJson);

	if (records.includes(undefined)) throw malformed("messages is not valid JSON");

	return records;
}

/** A client that keeps to a list of strings sends each message as JSON, or as "user: Hi". */
function itemOf(text: string): unknown {
	const [label, role] = SPEAKER.exec(text) ?? [];

	return label ? { role, content: text.slice(label.length) } : parseJson(text);
}

function malformed(problem: string): SparksError {
	return new SparksError(
		"invalid_input",
		`${problem}, so nothing was saved. Send a list like ${EXAMPLE}`,
	);
}
