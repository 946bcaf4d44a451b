/** A stretch of a text, by offsets. The end is exclusive. */
export interface Extent {
	readonly start: number;
	readonly end: number;
}

/** Text that takes the place of a stretch. */
export interface Splice extends Extent {
	readonly text: string;
}

export function insertion(at: number, text: string): Splice {
	return { start: at, end: at, text };
}

/** The splices must not overlap. Insertions at one offset keep the order given. */
export function applySplices(text: string, splices: readonly Splice[]): string {
	let result = "";
	let done = 0;

	for (const splice of [...splices].sort((a, b) => a.start - b.start || a.end - b.end)) {
		result += text.slice(done, splice.start) + splice.text;
		done = splice.end;
	}

	return result + text.slice(done);
}

/** The whole lines that a stretch touches, with the last one's ending. */
export function linesAround(text: string, { start, end }: Extent): Extent {
	return {
		start: start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1,
		end: text.indexOf("\n", Math.max(start, end - 1)) + 1 || text.length,
	};
}

/** The white space that opens the line at an offset. */
export function indentAt(text: string, offset: number): string {
	const { start } = linesAround(text, { start: offset, end: offset });

	return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}
