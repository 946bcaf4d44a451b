import { fieldsOf, firstText, isFields, mapStrings, parseJson, type Fields } from "./json-values";
import { typedParts } from "./typed-text";
import { isSpoken, type Message, type Role } from "./turn";

const ROLE_NAMES: readonly (readonly [Role, RegExp])[] = [
	["user", /^(?:user|human)$/],
	["assistant", /^(?:assistant|ai|model|agent|bot)$/],
	["system", /^(?:system|developer|summary)$/],
	["tool_error", /^tool_error$/],
	["tool_result", /^(?:tool|function)$|_(?:result|output|response)$/],
	["tool_call", /_(?:call|use)$/],
];

const THOUGHT = /thinking|reasoning/;
const TERMINAL_CODE = /[^\P{Cc}\t\n\r]\[[\d;?]{0,40}[A-Za-z]/gu;

/** Reads messages as the APIs of Anthropic, OpenAI and Gemini spell them, and as models guess. */
export class MessageReader {
	/** By the id of a call, since its result seldom names the tool again. */
	readonly #tools = new Map<unknown, string | undefined>();

	/** Undefined when nothing says whose the message is. */
	read(given: unknown): Message[] | undefined {
		const outer = fieldsOf(given);
		const fields = isFields(outer.message) ? { ...outer, ...outer.message } : outer;
		const role = roleNamed(fields.role ?? fields.speaker ?? fields.type);

		if (isAside(fields)) return [];
		if (!role) return undefined;

		return this.#messages(role, fields)
			.map((message) => ({ ...withoutColours(message), timestamp: timestampOf(outer) }))
			.filter((message) => !isSpoken(message) || String(message.content).trim() !== "");
	}

	#messages(role: Role, fields: Fields): Message[] {
		const attached = [fields.tool_calls, fields.toolCalls, fields.function_call].flatMap(listOf);

		if (role.startsWith("tool_")) return this.#toolMessages(role, fields);

		return [
			...this.#blocks(role, fields.content ?? fields.text ?? fields.parts ?? fields.message),
			...attached.flatMap((call) => this.#toolMessages("tool_call", fieldsOf(call))),
			...listOf(fields.tool_results).flatMap((result) =>
				this.#toolMessages("tool_result", isFields(result) ? result : { result }),
			),
		];
	}

	#blocks(speaker: Role, content: unknown): Message[] {
		return listOf(content).flatMap((block) => {
			const fields = fieldsOf(block);
			const { functionCall, functionResponse } = fields;
			const role = roleNamed(fields.type);

			if (isAside(fields)) return [];
			if (role?.startsWith("tool_")) return this.#toolMessages(role, fields);
			if (isFields(functionCall)) return this.#toolMessages("tool_call", functionCall);
			if (isFields(functionResponse)) return this.#toolMessages("tool_result", functionResponse);

			const text = textOfBlock(block) ?? JSON.stringify(block);

			return speaker === "user" ? typedParts(text) : [{ role: speaker, content: text }];
		});
	}

	/** A call and its result may come as one object. */
	#toolMessages(role: Role, given: Fields): Message[] {
		const fields = { ...given, ...fieldsOf(given.function) };
		const id = fields.tool_use_id ?? fields.tool_call_id ?? fields.call_id ?? fields.id;
		const tool = firstText(fields.name, fields.tool, fields.tool_name) ?? this.#tools.get(id);
		const body = fields.content ?? fields.text;
		const input = fields.input ?? fields.arguments ?? fields.args ?? fields.action;
		const output = fields.output ?? fields.result ?? fields.response ?? firstText(fields.error);
		const failed = role === "tool_error" || fields.is_error === true || Boolean(fields.error);

		const call = (value: unknown): Message[] =>
			value === undefined ? [] : [{ role: "tool_call", tool, content: unpacked(value) }];
		const result = (value: unknown): Message[] =>
			value === undefined
				? []
				: [{ role: failed ? "tool_error" : "tool_result", tool, content: outputOf(value) }];

		if (id !== undefined) this.#tools.set(id, tool);

		return role === "tool_call"
			? [...call(input ?? body ?? ""), ...result(output)]
			: [...call(input), ...result(output ?? body ?? "")];
	}
}

function roleNamed(name: unknown): Role | undefined {
	const spelt =
		firstText(name)
			?.trim()
			.replace(/[ -]|([a-z])(?=[A-Z])/g, "$1_") ?? "";

	return ROLE_NAMES.find(([, names]) => names.test(spelt.toLowerCase()))?.[0];
}

/** The model's thoughts, a subagent's talk, and what the program writes in the person's name. */
function isAside({ type, thought, isMeta, isSidechain, isCompactSummary }: Fields): boolean {
	const flags = [thought, isMeta, isSidechain, isCompactSummary];

	return flags.includes(true) || THOUGHT.test(firstText(type) ?? "");
}

function listOf(value: unknown): unknown[] {
	return [value ?? []].flat();
}

/** An image or a document is named, and not kept. Undefined for what is not a block at all. */
function textOfBlock(block: unknown): string | undefined {
	const { type, text, inlineData } = fieldsOf(block);

	if (typeof block === "string") return block;
	if (typeof text === "string") return text;
	if (inlineData) return "[file]";

	return firstText(type)
		?.match(/image|audio|document|^(?:input_)?file$/)
		?.map((kind) => `[${kind}]`)[0];
}

function outputOf(value: unknown): unknown {
	const texts = Array.isArray(value) ? value.map(textOfBlock) : [];

	if (texts.length > 0 && !texts.includes(undefined)) return outputOf(texts.join("\n"));

	// Lines that JSON has escaped are hard to read, and hide where a secret starts.
	return typeof value === "string" && value.includes("\\") ? unpacked(value) : value;
}

function unpacked(value: unknown): unknown {
	return typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
}

function withoutColours(message: Message): Message {
	return {
		...message,
		content: mapStrings(message.content, (text) => text.replace(TERMINAL_CODE, "")),
	};
}

function timestampOf({ timestamp }: Fields): string | undefined {
	const time = Date.parse(firstText(timestamp) ?? "");
	const spelt = Number.isNaN(time) ? "" : new Date(time).toISOString();

	return /^[12]/.test(spelt) ? spelt : undefined;
}
