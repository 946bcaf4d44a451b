import type { Access, Caller, ToolSet } from "../../operations/operation";

/** A job that a person starts from their agent's menu. */
export interface Prompt {
	/** There is no title, which some clients put in the slash command in place of the name. */
	readonly name: string;
	readonly description: string;
	/** By name, what each one is for. All are optional, since many clients cannot ask for them. */
	readonly arguments: Readonly<Record<string, string>>;
	readonly set: ToolSet;
	/** The least access that lists it. */
	readonly access: Access;
	/** The parts of the contract that follow the text, and fit it to the vault's profile. */
	topics(caller: Caller): readonly string[];
	/** A blank argument is left out. It throws `invalid_input` for a bad one. */
	text(given: Readonly<Record<string, string | undefined>>, caller: Caller): string;
}

export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
	return parts.filter(Boolean).join("\n\n");
}

export function steps(...lines: readonly (string | false)[]): string {
	return lines
		.filter(Boolean)
		.map((line, index) => `${index + 1}. ${line}`)
		.join("\n");
}
