// A carriage return on its own ends a line, in Markdown and in Obsidian's editor. Such a return is
// read as LF, so that no parser need know of it, and is put back when the text is saved.

import { commonEnds } from "./common-ends";

const LONE_RETURN = /\r(?!\n)/g;
const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;

/** Every offset stays the same. */
export function withoutLoneReturns(text: string): string {
	return text.includes("\r") ? text.replace(LONE_RETURN, "\n") : text;
}

/** An edited text, in which the lines that `saved` holds too end as they do there. */
export function withLoneReturnsOf(saved: string, edited: string): string {
	if (saved.search(LONE_RETURN) === -1) return edited;
	if (!saved.includes("\n")) return edited.replace(/\r?\n/g, "\r");

	const lines = asSaved(saved.match(LINE) ?? [], edited.match(LINE) ?? []);

	// Above an empty line that ends in LF, a return would make one line of the two.
	for (let index = lines.length - 2; index >= 0; index--) {
		if (lines[index + 1] === "\n") lines[index] = withoutLoneReturns(lines[index] ?? "");
	}

	return lines.join("");
}

/** Pairs lines by place at either end, and in between by their text. */
function asSaved(saved: readonly string[], edited: readonly string[]): string[] {
	const read = saved.map(withoutLoneReturns);
	const unpaired = new Map<string, string[]>();
	const { head, tail } = commonEnds(read, edited);

	for (const line of saved.slice(head, saved.length - tail).reverse()) {
		const key = withoutLoneReturns(line);
		const alike = unpaired.get(key) ?? [];

		alike.push(line);
		unpaired.set(key, alike);
	}

	return [
		...saved.slice(0, head),
		...edited.slice(head, edited.length - tail).map((line) => unpaired.get(line)?.pop() ?? line),
		...saved.slice(saved.length - tail),
	];
}
