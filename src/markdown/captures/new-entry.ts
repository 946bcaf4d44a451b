import { blockLinesOf, tidyLines } from "../lines";
import { lineEndingOf, withLineEndings } from "../text";
import { type InboxOptions, NEW_INBOX, splitInbox } from "./inbox";
import { isRule } from "./property-blocks";

/** A few of these would have the whole inbox taken for a binary file. */
const CONTROLS = /[^\P{Cc}\t\n\r]/gu;

/**
 * The entry that holds a text, under a date line of its own. A rule in it is indented, which looks
 * the same and ends no entry, and no block is left open to swallow the entries that follow.
 */
export function entryFor(dateLine: string, text: string): string {
	const body = tidyLines(text.replace(CONTROLS, " "));
	const lines: string[] = [];
	let closer: string | undefined;

	for (const { text: line, block, opens } of blockLinesOf(body)) {
		if (block || closer) {
			lines.push(line);
		} else if (opens === "code") {
			const [, indent = "", fence] = /^(.*?)(`{3,}|~{3,})/.exec(line) ?? [];

			closer = indent.replace(/\S/g, " ") + fence;
			lines.push(line);
		} else if (opens) {
			// Far more likely a price or an arrow than the start of maths or a comment.
			lines.push(line.replace(/\S/, "\\$&"));
		} else {
			lines.push(isRule(line) ? `  ${line.trimStart()}` : line);
		}
	}

	return [dateLine, "", ...lines, ...(closer ? [closer] : [])].join("\n");
}

/** The last resort, for an inbox with a block left open so high up that no place is above it. */
export function withoutBlockMarks(text: string): string {
	return text.replace(/`{3,}|~{3,}|\${2,}|%{2,}|-->/g, (mark) => mark.replace(/./g, "\\$&"));
}

/**
 * The inbox with one more entry, and every byte that it had. Undefined if there is no place where
 * the entry leaves the others reading as they did.
 */
export function addEntry(inbox: string, entry: string, options?: InboxOptions): string | undefined {
	const ending = lineEndingOf(inbox);
	const text = inbox.trim() === "" ? inbox + withLineEndings(NEW_INBOX, ending) : inbox;
	const before = splitInbox(text, options).entries;

	const tryAt = (position: number, rule: string): string | undefined => {
		const offset = before[position]?.start ?? text.length;
		const above = text.slice(0, offset);

		// The rule below parts it from whatever the person types there next.
		const added = `${blankLineAfter(above)}${rule}${entry}\n\n---\n\n`;
		const result = above + withLineEndings(added, ending) + text.slice(offset);
		const expected = before.map(({ raw }) => raw);
		const found = splitInbox(result, options).entries;

		expected.splice(position, 0, entry);

		return found.length === expected.length && found.every(({ raw }, at) => raw === expected[at])
			? result
			: undefined;
	};

	// A fence that an earlier entry left open would pair with one of ours, so the top is tried too.
	for (const position of new Set([before.length, 0])) {
		const above = text.slice(0, before[position]?.start).trimEnd();
		const isRuled = isRule(above.slice(above.lastIndexOf("\n") + 1));

		// Below an unclosed `---` at the very top, a second would make properties of all between.
		for (const rule of [...(isRuled ? [""] : []), "---\n\n", "***\n\n"]) {
			const result = tryAt(position, rule);
			if (result !== undefined) return result;
		}
	}

	return undefined;
}

function blankLineAfter(text: string): string {
	if (text === "" || /\n\r?\n$/.test(text.slice(-3))) return "";

	return text.endsWith("\n") ? "\n" : "\n\n";
}
