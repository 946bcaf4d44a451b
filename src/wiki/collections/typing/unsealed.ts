/** yogirk/sparks leaves no seal, so its items are known by their shape and by its count of them. */

import { Mentions } from "../mentions";
import { isItemLine, itemsAmong, rowsIn, type ItemRows, type Row } from "./rows";

const GO_ITEM = /^— |^- (?:\[https?:\/\/|quote: "|noted in )|`\)_$/;
const BOOK_LINE = /^- (?:quote: "|noted in )/;
const BROKEN_SNIPPET = /^- quote: "[^]{0,80}?"$/gm;

/** Its Books breaks a line wherever the quote does. */
export function withSnippetsJoined(text: string): string {
	return text.replace(BROKEN_SNIPPET, (snippet) =>
		snippet.includes("\n- ") ? snippet : snippet.replaceAll("\n", " "),
	);
}

/**
 * The rows that a program wrote. If there are more items than the count line says, a person has
 * added some, and only those that the new text lists too can be let go.
 */
export function unsealedRows(rows: readonly Row[], counted: number, fresh: string): Row[] {
	const items = itemsAmong(rows, (text) => GO_ITEM.test(text) || isItemLine(text));
	// Books counts its headings, and not the lines under them.
	const tally = items.filter((item) => item.heading ?? !BOOK_LINE.test(wordingOf(item))).length;
	const listed = tally > counted ? new Mentions(fresh) : undefined;
	const generated = items.filter((item) => listed?.has({ names: [wordingOf(item)] }) ?? true);

	// In a collection that has no groups, any heading is the person's.
	const isFlat = /^[-—] /m.test(fresh) && !/^## /m.test(fresh);

	return isFlat ? generated.flatMap((item) => item.rows) : rowsIn(generated);
}

/** Without what yogirk/sparks words otherwise than we do. */
function wordingOf({ rows }: ItemRows): string {
	return rows
		.map(({ text }) => text)
		.join("\n")
		.replace(/\.md\b/g, "");
}
