import { diffArrays } from "diff";
import { commonEnds } from "../../../markdown/common-ends";

/** A line of the later text, of the earlier one, or of both. */
export interface LineRow {
	/** From 1, in the later text. A line that has gone has none. */
	readonly line?: number;
	readonly before?: string;
	readonly after?: string;
}

/** Lines that did not change, and are too far from any that did to be worth reading. */
export interface FoldRow {
	readonly folded: readonly LineRow[];
}

export type DiffRow = LineRow | FoldRow;

const CONTEXT = 2;

/** Where more lines differ, all between the first and the last is shown as replaced. */
const MOST_DIFFERENCES = 1000;

/** How far ahead a line's new wording is sought, and in how large a block. Both bound the work. */
const REACH = 12;
const LARGEST_PAIRED = 300;

/** Lines are compared by their starts. */
const SAMPLE = 400;
const LEAST_LIKENESS = 0.5;

/** Every line of both texts, in order. Empty when they differ only in their line endings. */
export function diffRows(before: string, after: string): DiffRow[] {
	const blocks = blocksOf(linesIn(before), linesIn(after));
	let line = 0;

	if (blocks.every((block) => "same" in block)) return [];

	const numbered = (row: LineRow): LineRow =>
		row.after === undefined ? row : { ...row, line: ++line };

	return blocks.flatMap((block, index): DiffRow[] => {
		if (!("same" in block)) return pairLines(block).map(numbered);

		const rows = block.same.map((text) => numbered({ before: text, after: text }));

		return fold(rows, index === 0 ? 0 : CONTEXT, index === blocks.length - 1 ? 0 : CONTEXT);
	});
}

interface Replacement {
	readonly removed: readonly string[];
	readonly added: readonly string[];
}

type Block = Replacement | { readonly same: readonly string[] };

function linesIn(text: string): string[] {
	const lines = text.split(/\r\n?|\n/);

	return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function blocksOf(before: string[], after: string[]): Block[] {
	const changes = diffArrays(before, after, { maxEditLength: MOST_DIFFERENCES });
	if (!changes) return roughBlocks(before, after);

	return changes.flatMap(({ value, added, removed }, index): Block[] => {
		const next = changes[index + 1];

		if (removed) return [{ removed: value, added: next?.added ? next.value : [] }];
		if (added) return changes[index - 1]?.removed ? [] : [{ removed: [], added: value }];

		return [{ same: value }];
	});
}

function roughBlocks(before: string[], after: string[]): Block[] {
	const { head, tail } = commonEnds(before, after);

	return [
		{ same: after.slice(0, head) },
		{
			removed: before.slice(head, before.length - tail),
			added: after.slice(head, after.length - tail),
		},
		{ same: after.slice(after.length - tail) },
	];
}

/** A line that was reworded shares a row with its new wording, so that its words can be compared. */
function pairLines({ removed, added }: Replacement): LineRow[] {
	const reach = removed.length > LARGEST_PAIRED ? 0 : REACH;
	const isSwap = removed.length === 1 && added.length === 1;
	const rows: LineRow[] = [];
	let next = 0;

	for (const before of removed) {
		const ahead = added.slice(next, next + reach);
		const skipped = isSwap ? 0 : ahead.findIndex((after) => areAlike(before, after));

		if (skipped === -1) {
			rows.push({ before });
			continue;
		}

		rows.push(...ahead.slice(0, skipped).map((after) => ({ after })));
		rows.push({ before, after: ahead[skipped] });
		next += skipped + 1;
	}

	return rows.concat(added.slice(next).map((after) => ({ after })));
}

/** By runs of three characters, since not every language puts spaces between its words. */
function areAlike(one: string, other: string): boolean {
	const [ours, theirs] = [trigramsOf(one), trigramsOf(other)];
	const shared = [...ours].filter((trigram) => theirs.has(trigram)).length;

	return shared > 0 && 2 * shared >= LEAST_LIKENESS * (ours.size + theirs.size);
}

function trigramsOf(text: string): Set<string> {
	const length = Math.min(text.length, SAMPLE) - 2;

	return new Set(Array.from({ length }, (_, at) => text.slice(at, at + 3)));
}

function fold(rows: readonly LineRow[], head: number, tail: number): DiffRow[] {
	const end = rows.length - tail;

	// A fold takes a row itself.
	if (end - head < 2) return [...rows];

	return [...rows.slice(0, head), { folded: rows.slice(head, end) }, ...rows.slice(end)];
}
