import { linesOf, type Line } from "../../markdown/lines";
import type { Analysis } from "./file-memo";
import { vectorOf, type HashedVector } from "./hashed-vector";
import { excerptsOf, isMinified } from "./source-file";

/** A stretch of a file: about a function, or a few short ones. */
export interface Chunk {
	readonly line: number;
	readonly endLine: number;
	readonly vector: HashedVector;
}

/** In lines. A chunk ends at a gap before an unindented line, then at any gap, and then anywhere. */
const ENOUGH = 8;
const PLENTY = 25;
const TOO_MANY = 60;

export const chunkAnalysis: Analysis<Chunk[]> = { name: "vectors", version: 1, of: chunksOf };

/** The file's path counts among the words of each. */
async function chunksOf(text: string, path: string): Promise<Chunk[]> {
	if (isMinified(text)) return [];

	const excerpt = await excerptsOf(text);

	return stretchesOf(text).map(({ first, last }) => ({
		line: first.number,
		endLine: last.number,
		vector: vectorOf(`${path}\n${excerpt(first.start, last.next)}`),
	}));
}

function stretchesOf(text: string): { first: Line; last: Line }[] {
	const stretches: { first: Line; last: Line }[] = [];

	for (const line of linesOf(text)) {
		const open = stretches.at(-1);

		if (line.text.trim() === "") continue;

		if (open && !startsAnother(line, open.first, open.last)) open.last = line;
		else stretches.push({ first: line, last: line });
	}

	return stretches;
}

function startsAnother({ number, text }: Line, first: Line, last: Line): boolean {
	const length = number - first.number;
	const afterGap = number > last.number + 1;

	return length >= TOO_MANY || (afterGap && length >= (/^\S/.test(text) ? ENOUGH : PLENTY));
}
