/** yogirk/sparks leaves no seal, so its items are known by their shape and by its count of them. */

import { isGenerated } from "../../../markdown/generated";
import { Mentions } from "../mentions";
import { AddedWords } from "./added-words";
import type { Origins } from "./origins";
import { isItemLine, itemsAmong, rowsOf, type ItemRows, type Row } from "./rows";

const GO_ITEM = /^— |^- (?:\[https?:\/\/|quote: "|noted in )|`\)_$/;

/** Items that have nothing after their last mark. An attribution or a bookmark may end anyhow. */
const UNTOUCHED_END = [
	/^— |^- \[https?:\/\//,
	/^- quote: ".*"$/,
	/^- noted in (?:.*\.md|\[\[[^[\]]*\]\])$/,
	/(?:\.md`?|\]\])\)_$/,
	/^- \[\[[^[\]]*\]\](?: — \[link\]\(\S*\))?$/,
];

const BOOK_LINE = /^- (?:quote: "|noted in )/;
const TORN_CHARACTER = /\ufffd(?=\.\.\."$)/gm;
const BROKEN_SNIPPET = /^- quote: "[^]{0,80}?"$/gm;

/**
 * Its Books cuts a quote after 77 bytes, even inside a character, and is then no longer UTF-8.
 * Gives the text without those pieces, if there are some and nothing else is amiss.
 */
export function withoutTornCharacters(bytes: Uint8Array): string | undefined {
	const text = new TextDecoder().decode(bytes);
	const mended = text.replace(TORN_CHARACTER, "");

	return mended !== text && !mended.includes("\ufffd") && isGenerated(mended) ? mended : undefined;
}

/** Its Books breaks a line wherever the quote does. */
export function withSnippetsJoined(text: string): string {
	return text.replace(BROKEN_SNIPPET, (snippet) =>
		snippet.includes("\n- ") ? snippet : snippet.replaceAll("\n", " "),
	);
}

/**
 * The rows that a program wrote. If there are more items than the count line says, a person has
 * added some, and only those that the new text lists too can be let go. An item or a heading that
 * they added words to is theirs.
 */
export async function unsealedRows(
	rows: readonly Row[],
	counted: number,
	fresh: string,
	origins: Origins,
): Promise<Row[]> {
	const items = itemsAmong(rows, (text) => GO_ITEM.test(text) || isItemLine(text));
	// Books counts its headings, and not the lines under them.
	const tally = items.filter((item) => item.heading ?? !BOOK_LINE.test(wordingOf(item))).length;
	const listed = tally > counted ? new Mentions(fresh) : undefined;
	const generated = items.filter((item) => listed?.has({ names: [wordingOf(item)] }) ?? true);

	// In a collection that has no groups, any heading is the person's.
	const isFlat = /^[-—] /m.test(fresh) && !/^## /m.test(fresh);

	const headings = isFlat ? [] : generated.flatMap(({ heading }) => heading ?? []);
	const addedWords = new AddedWords(rowsOf(fresh), origins);
	const untouched: Row[] = [];

	for (const part of [
		...headings.map((row) => [row]),
		...generated.filter(endsUntouched).map((item) => item.rows),
	]) {
		if (!(await addedWords.areIn(part))) untouched.push(...part);
	}

	return untouched;
}

function endsUntouched({ rows }: ItemRows): boolean {
	const last = rows.at(-1)?.text.trimEnd() ?? "";

	return UNTOUCHED_END.some((shape) => shape.test(last));
}

/** Without what yogirk/sparks words otherwise than we do. */
function wordingOf({ rows }: ItemRows): string {
	return rows
		.map(({ text }) => text)
		.join("\n")
		.replace(/\.md\b/g, "");
}
