import { lookAlikeIn } from "../markdown/look-alikes";

const SEARCHED_CHARACTERS = 4_000;

const FENCE = /^\s*-{3,}\s*$/;
const BLANK_OR_TITLE = /^\s*(?:#.*|<!--.*-->\s*)?$/;
const KEY = /^([\w.-]+):(?:\s|$)/;

/**
 * For a note in which Obsidian finds no properties: why, if its top seems to be meant as some.
 *
 * @param keys In lower case. Only these tell properties from prose that follows a rule.
 */
export function whyPropertiesAreUnread(text: string, keys: readonly string[]): string | undefined {
	const lines = text.slice(0, SEARCHED_CHARACTERS).split(/\r?\n/);
	const opening = lines.findIndex((line) => !BLANK_OR_TITLE.test(line));

	if (!FENCE.test(lines[opening] ?? "")) return undefined;

	const closing = lines.findIndex((line, index) => index > opening && FENCE.test(line));
	const block = lines.slice(opening + 1, closing === -1 ? undefined : closing);

	if (!block.some((line) => keys.includes(KEY.exec(line)?.[1]?.toLowerCase() ?? ""))) {
		return undefined;
	}

	if (opening > 0) return "they must open with --- on the very first line";
	if (lines[0] !== "---") {
		return `the first line must be --- alone, with no space before or after${lookAlikeIn(text, 1)}`;
	}

	return "they must close with --- on a line of its own";
}
