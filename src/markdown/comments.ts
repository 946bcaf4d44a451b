import { bodyStartOf } from "./frontmatter";
import { blockLinesOf } from "./lines";
import { Lookahead } from "./lookahead";

type Range = readonly [start: number, end: number];
type Opener = "<!--" | "%%";

const OPENER_OR_CODE = /<!--|%%|`+/g;

/** Where a note's comments of these kinds are, in order. One shown as code is not a comment. */
export function commentsIn(text: string, openers: readonly Opener[]): Range[] {
	if (!openers.some((opener) => text.includes(opener))) return [];

	const ahead = new Lookahead(text);
	const comments: Range[] = [];
	let from = bodyStartOf(text);

	for (const line of blockLinesOf(text, from)) {
		if (line.block === "code") continue;

		for (const { 0: mark, index } of line.text.matchAll(OPENER_OR_CODE)) {
			const start = line.start + index;
			const isComment = !mark.startsWith("`");

			if (start < from || (isComment && !openers.includes(mark as Opener))) continue;

			const closer = mark === "<!--" ? "-->" : mark;
			const end = ahead.next(closer, start + mark.length) + closer.length;

			if (end > (isComment ? text.length : line.next)) continue;
			if (isComment) comments.push([start, end]);
			from = end;
		}
	}

	return comments;
}

/** A part of a text, less what lies in any of the gaps, which are in order. */
export function sliceAround(text: string, [start, end]: Range, gaps: readonly Range[]): string {
	let kept = "";
	let from = start;

	for (const [gapStart, gapEnd] of gaps) {
		if (gapEnd <= start || gapStart >= end) continue;

		kept += text.slice(from, gapStart);
		from = gapEnd;
	}

	return kept + text.slice(from, end);
}
