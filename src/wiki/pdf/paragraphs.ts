import type { TextRun } from "../../vault/host";
import { inColumns } from "./columns";
import { BREAK } from "./hyphens";
import { isUnspacedPair, startsUnspaced, withAccents } from "./letters";
import { linesOf, widthOf, type Line, type Span } from "./lines";

/** Distances are in ems. */
const TAB_GAP = 1.5;
const INDENT = 0.7;
const NARROWEST_PROSE = 10;
const WIDEST_LEADING = 2.5;
const LOOSE_LEADING = 1.9;

/** How far type or leading may vary within a paragraph. */
const TOLERANCE = 1.2;

const LIST_MARK = /^(?:[•◦▪‣●○■]|[-–*] |\d{1,3}[.)] |\[\d{1,3}\] )/;
const SENTENCE_END = /[.!?:。！？][)"”’」]?$/;
const BROKEN_WORD = /\p{L}[-\u2010\u00ad]$/u;

/** The dots that lead to a page number in a table of contents. */
const LEADER = /(?: ?\.){6,} ?/g;

type Row = Span & Omit<Line, "cells">;

/**
 * A page's text, with each paragraph on one line and a blank line after it. Lines that were meant
 * as lines stay so, and a table's cells are parted by tabs. Its `Hyphens` are yet to mend.
 */
export function textOfPage(runs: readonly TextRun[]): string {
	const parts: string[] = [];
	let last: Row | undefined;

	for (const block of blocksOf(inColumns(linesOf(runs)).map(rowOf))) {
		const wraps = wrappingOf(block);

		block.forEach((row, index) => {
			if (!last) parts.push(row.text);
			else if (index === 0 ? goesOnInNextColumn(last, row) : wraps[index - 1]) {
				parts.push(...joined(parts.pop() ?? "", row.text));
			} else {
				parts.push(index === 0 || startsParagraph(last, row) ? "\n\n" : "\n", row.text);
			}

			last = row;
		});
	}

	return withAccents(parts.join(""));
}

function rowOf({ cells, ...line }: Line): Row {
	const texts = cells.map(({ text, start }, index) => {
		const before = cells[index - 1];

		return before ? (start - before.end < TAB_GAP * line.size ? " " : "\t") + text : text;
	});

	return {
		...line,
		text: texts.join("").replace(LEADER, "\t"),
		start: cells[0]?.start ?? 0,
		end: cells.at(-1)?.end ?? 0,
	};
}

/** Rows of one size, each directly beneath the last. */
function blocksOf(rows: readonly Row[]): Row[][] {
	const leadings = rows.map((row, index) => leadingOf(rows[index - 1], row));
	const close = leadings.filter((each) => each <= WIDEST_LEADING).sort((a, b) => a - b);
	const usual = close[Math.floor(close.length / 3)] ?? 0;
	const blocks: Row[][] = [];

	rows.forEach((row, index) => {
		const above = rows[index - 1];

		// One paragraph may be set more loosely than the rest, as Chinese is beside English.
		const loose = above && breaksOff(above, row) ? LOOSE_LEADING : 0;

		if ((leadings[index] ?? Infinity) <= Math.max(usual * TOLERANCE, loose))
			blocks.at(-1)?.push(row);
		else blocks.push([row]);
	});

	return blocks;
}

/** Infinite unless the row could be the next of the same paragraph. */
function leadingOf(above: Row | undefined, row: Row): number {
	const follows = above && isSameType(above, row) && row.level > above.level;

	return follows ? (row.level - above.level) / row.size : Infinity;
}

/** Whether a row looks cut short in the middle of a sentence that the next one goes on with. */
function breaksOff(above: Row, row: Row): boolean {
	return (
		isProse(above) && !endsSentence(above) && above.end + 2 * row.size >= row.end && mayGoOn(row)
	);
}

function endsSentence({ text }: Row): boolean {
	return SENTENCE_END.test(text.slice(-2));
}

function isSameType(a: Row, b: Row): boolean {
	return a.angle === b.angle && Math.max(a.size / b.size, b.size / a.size) < TOLERANCE;
}

/** For each row but the last, whether it ended only because the next word would not fit. */
function wrappingOf(block: readonly Row[]): boolean[] {
	const margin = block.reduce((most, { end }) => Math.max(most, end), -Infinity);

	const wraps = block.slice(1).map((next, index) => {
		const row = block[index] as Row;

		// A browser prints vertical text as a line for each character.
		if (row.text.length === 1 && next.text.length === 1) return isUnspacedPair(row.text, next.text);

		const isFull = row.end + firstWordWidth(next) + row.size >= margin;

		return isFull && isProse(row) && mayGoOn(next) && !startsParagraph(row, next);
	});

	// In a list or in code, some line is the longest, but few come near it.
	return wraps.filter(Boolean).length * 3 >= wraps.length ? wraps : [];
}

function firstWordWidth(row: Row): number {
	const [word = ""] = row.text.split(" ", 1);

	return startsUnspaced(word) ? row.size : (widthOf(row) * word.length) / row.text.length;
}

function isProse(row: Row): boolean {
	return widthOf(row) >= NARROWEST_PROSE * row.size && !row.text.includes("\t");
}

function mayGoOn({ text }: Row): boolean {
	return !LIST_MARK.test(text) && !text.includes("\t");
}

function startsParagraph(above: Row, row: Row): boolean {
	return row.start - above.start > INDENT * row.size && endsSentence(above);
}

function goesOnInNextColumn(last: Row, row: Row): boolean {
	const isBeside = isSameType(last, row) && row.level < last.level && row.start > last.end;

	return isBeside && isProse(last) && mayGoOn(row) && !endsSentence(last);
}

/** The two halves of a line that wrapped, with whatever belongs between them. */
function joined(before: string, after: string): string[] {
	const ending = before.slice(-3);

	if (BROKEN_WORD.test(ending) && /^\p{Ll}/u.test(after))
		return [before.slice(0, -1), BREAK, after];

	const isTight = /\S[-\u2010–—]$/.test(ending) || isUnspacedPair(before, after);

	return [before, isTight ? "" : " ", after];
}
