import { splitFrontmatter } from "../markdown/frontmatter";
import { blockLinesOf, type BlockLine } from "../markdown/lines";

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

const HEADING = /^ {0,3}#{1,6}[ \t]+\S/;

/** Covers the note's body, in order, but for blank lines. */
export function* passagesOf(text: string): Generator<Passage> {
	const { bodyStart = 0, bodyLine = 1 } = splitFrontmatter(text) ?? {};
	let open: Passage | undefined;
	let heading = -1;
	let afterBreak = false;
	let hasBody = false;

	for (const line of blockLinesOf(text, bodyStart)) {
		const end = line.start + line.text.length;

		if (line.text.trim() === "") {
			afterBreak = line.block === undefined;
			continue;
		}

		if (isHeading(line)) heading = line.start;

		if (open && hasBody && (heading === line.start || isFull(open, end, afterBreak))) {
			yield open;
			open = undefined;
		}

		open = { ...(open ?? { start: line.start, line: bodyLine + line.number - 1 }), end, heading };
		afterBreak = false;
		hasBody = heading !== line.start;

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

	return line
		.replace(/^ *#+/, "")
		.trim()
		.replace(/[ \t]#+$/, "")
		.trimEnd();
}

/** The line of a passage's own heading, or else its first. */
export function lineOf(text: string, { start, heading, line }: Passage): number {
	return line + text.slice(start, Math.max(start, heading)).split("\n").length - 1;
}

/** Where a passage's own words start, after any heading. With none, its heading stands for them. */
export function bodyStartOf(text: string, { start, end, heading }: Passage): number {
	const headingLength = heading < start ? -1 : text.slice(heading, end).indexOf("\n");

	return headingLength === -1 ? start : heading + headingLength + 1;
}

function isHeading({ block, text }: BlockLine): boolean {
	return block === undefined && HEADING.test(text);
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
