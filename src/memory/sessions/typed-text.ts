import type { Message } from "./turn";

/** A program's own tags have two words, as in `<bash-stdout>` and `<environment_context>`. */
const PROGRAM_TAG = /^\s*<([a-z]{1,30}[ _-][a-z _-]{1,40}|skill|image)(?:\s[^<>\n]{0,500})?>/i;

/** Said again at every start or every turn, and of no use to a reader. */
const BOILERPLATE =
	/^(?:system-reminder|environment_context|user_instructions|command-message|hook_context|session_context|sparks-memory)$/;
const PROJECT_RULES = "# AGENTS.md instructions for ";

/** Codex puts the editor's open files and selection above this. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:$/m;

/**
 * Agents' programs send much under the user's role that the person never typed: reminders, a
 * command's output, the editor's selection. This tells the two apart.
 */
export function typedParts(text: string): Message[] {
	const parts: Message[] = [];
	const command: string[] = [];
	let rest = text.startsWith(PROJECT_RULES) ? "" : text;

	for (let element = leadingElement(rest); element; element = leadingElement(rest)) {
		const { name, inner, whole } = element;

		if (name === "user-memory-input") command.push("/remember", inner);
		else if (name === "command-name" || name === "command-args") command.push(inner);
		else if (!BOILERPLATE.test(name)) parts.push({ role: "system", content: whole });

		rest = rest.slice(whole.length);
	}

	const heading = rest.trimStart().startsWith("#") ? REQUEST_HEADING.exec(rest) : null;
	const typed = heading ? rest.slice(heading.index + heading[0].length) : rest;

	return [...parts, { role: "user", content: command.join(" ") + typed }];
}

function leadingElement(text: string): { name: string; inner: string; whole: string } | undefined {
	const [opening = "", name = ""] = PROGRAM_TAG.exec(text) ?? [];
	const closing = `</${name}>`;
	const end = opening === "" ? -1 : text.indexOf(closing, opening.length);

	if (end === -1) return undefined;

	return {
		name,
		inner: text.slice(opening.length, end),
		whole: text.slice(0, end + closing.length),
	};
}
