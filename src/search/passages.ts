import { splitFrontmatter } from "../markdown/frontmatter";
import { isHeading, isUnderline, readHeading, withoutHashes } from "../markdown/heading-line";
import { blockLinesOf, linesOf, type BlockLine } from "../markdown/lines";

/** A few paragraphs under one heading. All but `line` are offsets into the note's text. */
export interface Passage {
	/** The first passage of a section starts with its heading, and any empty ones above that. */
	readonly start: number;
	readonly end: number;
	readonly line: number;
	/** The line of the nearest heading above, or -1. */
	readonly heading: number;
}

/** A paragraph break ends a passage of the first length, and anything ends one of the second. */
const ENOUGH = 500;
const TOO_MUCH = 1_200;

/** Under a list item, a quote, a table's row or code, dashes are a rule and make no heading. */
const NOT_A_TITLE = /^(?: {4}|\t| *(?:[>|]|(?:[-*+]|\d{1,9}[.)])[ \t]))/;

/** Covers the note's body, in order, but for blank lines. */
export function* passagesOf(text: string): Generator<Passage> {
	const { bodyStart = 0, bodyLine = 1 } = splitFrontmatter(text) ?? {};
	let open: Passage | undefined;
	let heading = -1;
	let afterBreak = false;
	let hasBody = false;
	let underline = -1;

	for (const line of blockLinesOf(text, bodyStart)) {
		const end = line.start + line.text.length;

		if (line.text.trim() === "") {
			afterBreak = line.block === undefined;
			continue;
		}

		if (isUnderlined(text, line)) underline = line.next;
		if (underline === line.next || hasHashes(line)) heading = line.start;

		if (open && hasBody && (heading === line.start || isFull(open, end, afterBreak))) {
			yield open;
			open = undefined;
		}

		open = {
			start: open?.start ?? line.start,
			end,
			line: open?.line ?? bodyLine + line.number - 1,
			heading,
		};
		afterBreak = false;
		hasBody = heading !== line.start && underline !== line.start;

		while (open.end - open.start > TOO_MUCH) {
			const cut = cutPoint(text, open.start);

			yield { ...open, end: cut };
			open = { ...open, start: cut, line: bodyLine + line.number - 1 };
		}
	}

	if (open) yield open;
}

/** The heading that a passage lies under, as a link to it would spell it. */
export function headingOf(text: string, { heading }: Passage): string | undefined {
	if (heading === -1) return undefined;

	const [line = ""] = text.slice(heading, heading + 300).split(/[\r\n]/, 1);

	return withoutHashes(line)
		.trim()
		.replace(/[ \t]#+$/, "")
		.trimEnd();
}

/** The line of a passage's own heading, or else its first. */
export function lineOf(text: string, { start, heading, line }: Passage): number {
	return line + text.slice(start, Math.max(start, heading)).split("\n").length - 1;
}

/** Where a passage's own words start, after any heading. With none, its heading stands for them. */
export function proseStartOf(text: string, { start, end, heading }: Passage): number {
	if (heading < start) return start;

	const [title, second, third] = linesOf(text.slice(heading, end));
	const hasUnderline = title && second && !isHeading(title.text) && isUnderline(second.text);
	const body = hasUnderline ? third : second;

	return body ? heading + body.start : start;
}

function hasHashes({ block, text }: BlockLine): boolean {
	return block === undefined && Boolean(readHeading(text)?.title.trim());
}

/** As in Obsidian, only the line right above an underline is the heading. */
function isUnderlined(note: string, { block, text, next }: BlockLine): boolean {
	if (block || !/[-= ]/.test(note.charAt(next))) return false;

	const [below] = linesOf(note, next);

	return (
		isUnderline(below?.text ?? "") &&
		!(isHeading(text) || isUnderline(text) || NOT_A_TITLE.test(text))
	);
}

function isFull({ start, end }: Passage, nextEnd: number, afterBreak: boolean): boolean {
	return (afterBreak && end - start >= ENOUGH) || nextEnd - start > TOO_MUCH;
}

/** After the last sentence that fits, else after the last word. */
function cutPoint(text: string, start: number): number {
	const from = start + TOO_MUCH / 2;
	const room = text.slice(from, start + TOO_MUCH);
	const [upToCut] = /^.*(?:[.!?] |[。！？])/s.exec(room) ?? /^.*[\s，、]/s.exec(room) ?? [];

	return from + (upToCut ?? room.replace(/[\ud800-\udbff]$/, "")).length;
}
