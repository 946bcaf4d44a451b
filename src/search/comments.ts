import { splitFrontmatter } from "../markdown/frontmatter";
import { blockLinesOf } from "../markdown/lines";
import { Lookahead } from "../markdown/lookahead";
import type { Range } from "./snippet";

const OPENER_OR_CODE = /<!--|`+/g;

/** Where a note's HTML comments are, in order. One that is shown as code is not a comment. */
export function commentsIn(text: string): Range[] {
	if (!text.includes("<!--")) return [];

	const ahead = new Lookahead(text);
	const comments: Range[] = [];
	let from = splitFrontmatter(text)?.bodyStart ?? 0;

	for (const line of blockLinesOf(text, from)) {
		if (line.block === "code") continue;

		for (const { 0: mark, index } of line.text.matchAll(OPENER_OR_CODE)) {
			const start = line.start + index;

			if (start < from) continue;

			const isComment = mark === "<!--";
			const closer = isComment ? "-->" : mark;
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
