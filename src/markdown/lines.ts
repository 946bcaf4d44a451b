import { Lookahead } from "./lookahead";

export interface Line {
	/** Without its ending. */
	readonly text: string;
	/** Counted from 1, at the offset where the scan began. */
	readonly number: number;
	readonly start: number;
	/** Where the next line starts. */
	readonly next: number;
}

export type BlockKind = "code" | "maths" | "comment";

export interface BlockLine extends Line {
	/** Set on every line of a closed block, its fences included. */
	readonly block: BlockKind | undefined;
	/** Set on a block's first line. With no `block`, it is never closed and counts as plain text. */
	readonly opens: BlockKind | undefined;
}

const OPENER = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(```+|~~~+)|^ {0,3}(<!--|%%|\$\$)/;
const CLOSING_FENCE = /\n[ \t]*(```+|~~~+)[ \t\r]*(?=\n|$)/g;

export function* linesOf(text: string, from = 0): Generator<Line> {
	for (let start = from, number = 1; start < text.length; number++) {
		const newline = text.indexOf("\n", start);
		const end = newline === -1 ? text.length : newline;
		const next = newline === -1 ? end : end + 1;

		yield { text: text.slice(start, text[end - 1] === "\r" ? end - 1 : end), number, start, next };
		start = next;
	}
}

/** The lines, each marked with the fenced block that it is in. Far cheaper than a full parse. */
export function* blockLinesOf(text: string, from = 0): Generator<BlockLine> {
	const ahead = new Lookahead(text);
	const closingFence = closingFenceFinder(text);
	let block: BlockKind | undefined;
	let closer = -1;

	for (const { text: content, number, start, next } of linesOf(text, from)) {
		let opens: BlockKind | undefined;

		if (start > closer) {
			const [opener = "", fence, mark] = OPENER.exec(content) ?? [];

			if (fence && !(fence.startsWith("`") && content.includes("`", opener.length))) {
				opens = "code";
				closer = closingFence(fence, next);
			} else if (mark) {
				opens = mark === "$$" ? "maths" : "comment";
				closer = ahead.next(mark === "<!--" ? "-->" : mark, start + opener.length);

				// Closed at once and followed by more text, it is only a span in an ordinary line.
				if (
					closer < next &&
					text
						.slice(closer + 2, next)
						.replace(">", "")
						.trim()
				)
					opens = undefined;
			}

			if (closer === Infinity) closer = -1;
			block = closer < start ? undefined : opens;
		}

		yield { text: content, number, start, next, block, opens };
	}
}

/** With LF endings, and no blank lines around it. The first line keeps its indent. */
export function tidyLines(text: string): string {
	const unix = text.replace(/\r\n?/g, "\n").trimEnd();

	return unix.slice(unix.lastIndexOf("\n", unix.search(/\S/)) + 1);
}

/** Gives the start of the line that closes a fence, or `Infinity`. Offsets must not go back. */
function closingFenceFinder(text: string): (fence: string, from: number) => number {
	/** The fences still ahead, last first, each with the longest from there on. */
	const stacks = new Map<string, { start: number; length: number; longest: number }[]>();

	return (fence, from) => {
		const character = fence.charAt(0);
		let stack = stacks.get(character);

		if (!stack) {
			let longest = 0;

			stack = Array.from(text.matchAll(CLOSING_FENCE))
				.filter(([, run = ""]) => run.startsWith(character))
				.reverse()
				.map(({ index, 1: run = "" }) => {
					longest = Math.max(longest, run.length);

					return { start: index + 1, length: run.length, longest };
				});
			stacks.set(character, stack);
		}

		for (let top = stack.at(-1); top && top.longest >= fence.length; top = stack.at(-1)) {
			stack.pop();
			if (top.start >= from && top.length >= fence.length) return top.start;
		}

		return Infinity;
	};
}
