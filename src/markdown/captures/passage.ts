// A capture as a passage of a page.
import { parseBlocks } from "../block-parser";
import { appendText } from "../edits/append-text";
import { applySplices, linesAround, type Splice } from "../edits/splice";
import { bodyOf } from "../frontmatter";
import { tidyLines } from "../lines";
import { markedBlocks } from "../marked-block";
import type { Heading } from "../metadata";
import { parseNote } from "../parse-note";
import { matchHeadings } from "../sections";
import { missingCloser } from "./open-blocks";

const HEADING = "Notes";

/** A block's id has to end its line, and a tag or a comment's mark reads badly in mid-line. */
const MUST_END_LINE = /(?:\^[\w-]+|%%|\$\$|\\)$/;

/** A footnote, or a list item that opens with a link, as under "See also" or "Sources" in any language. */
const REFERENCE =
	/^\s*(?:[-*+]|\d+[.)])\s+(?:\*\*)?(?:\[(?![ xX]\])|<?https?:|`)|^\[\^[^\]]+\]:|^\s*(?:-{3,}\s*)?$/;

/**
 * The capture's own words, followed by their citation. What would reshape the page is tamed: a
 * clipping's properties are left out, headings become bold lines, and an open block is closed.
 */
export function passageOf(capture: string, citation: string): string {
	const body = bodyOf(capture);
	const words = withoutHeadings(tidyLines(body.trim() === "" ? capture : body));
	const closer = missingCloser(words);
	const text = closer ? `${words}\n${closer}` : words;

	const endsInProse = parseBlocks(text).topNode.lastChild?.name === "Paragraph";

	return `${text}${endsInProse && !MUST_END_LINE.test(text) ? " " : "\n\n"}(${citation})`;
}

/**
 * Adds a passage to the end of a page's prose, above any closing lists of links. On a page that has
 * sections it goes under "Notes", since it is no part of whichever section comes last.
 */
export function withPassage(text: string, passage: string): string {
	const generated = markedBlocks(text);
	const headings = parseNote(text).headings.filter(
		({ start }) => !generated.some((block) => block.start <= start && start < block.end),
	);

	const sections = headings.filter(({ level }, at) => level > 1 || at > 0);
	const [notes] = matchHeadings(sections, HEADING);

	if (notes) return appendText(text, passage, notes);

	const end = endOfProse(text, sections);
	const above = sections.filter(({ start }) => start < end);
	const heading = above.length > 0 ? `${"#".repeat(topLevelOf(above))} ${HEADING}\n\n` : "";

	return appendText(text.slice(0, end), heading + passage) + text.slice(end);
}

function topLevelOf(headings: readonly Heading[]): number {
	return headings.reduce((top, { level }) => Math.min(top, level), Infinity);
}

function endOfProse(text: string, sections: readonly Heading[]): number {
	const top = topLevelOf(sections);
	let end = text.length;

	for (const heading of sections.filter(({ level }) => level === top).reverse()) {
		const { start, end: bodyStart } = linesAround(text, heading);
		const lines = text.slice(bodyStart, end).split("\n");

		if (!lines.every((line) => REFERENCE.test(line))) break;

		end = start;
	}

	return end;
}

function withoutHeadings(text: string): string {
	const splices = parseNote(text).headings.map(({ start, end, text: words }): Splice => {
		const bold = words === "" || words.includes("**") ? words : `**${words}**`;

		return { start, end, text: bold };
	});

	return applySplices(text, splices);
}
