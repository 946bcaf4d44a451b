import { linesOf } from "../../markdown/lines";
import { clip } from "../../vault/wording";
import type { Chunk } from "./chunks";
import { forEachDimension, vectorOf, type HashedVector } from "./hashed-vector";
import { excerptsOf, readSource } from "./source-file";

export interface Likeness {
	readonly file: string;
	readonly chunk: Chunk;
	/** The cosine, above 0 and at most 1. */
	readonly score: number;
}

export interface SimilarHit {
	readonly file: string;
	readonly line: number;
	readonly end_line: number;
	readonly score: number;
	/** The line that shares the most with the query. */
	readonly snippet: string;
}

/**
 * Every chunk that shares a word with the query, the likest first. Rarity weighs only the query's
 * side, so that a file's vectors stay true whatever happens to the other files.
 */
export function rankChunks(
	query: string,
	files: readonly (readonly [string, readonly Chunk[]])[],
): Likeness[] {
	const all = files.flatMap(([file, chunks]) => chunks.map((chunk) => ({ file, chunk })));
	const weights = weigh(
		vectorOf(query),
		all.map(({ chunk }) => chunk.vector),
	);

	return all
		.map((each) => ({ ...each, score: cosine(weights, each.chunk.vector) }))
		.filter(({ score }) => score > 0)
		.sort((a, b) => b.score - a.score);
}

/** The file is read again, since no code is kept in the cache of vectors. */
export async function showLikeness(
	root: string,
	query: string,
	{ file, chunk, score }: Likeness,
): Promise<SimilarHit> {
	const text = readSource(root, file) ?? "";
	const excerpt = await excerptsOf(text);
	const wanted = new Set(vectorOf(query));

	const [best] = [...linesOf(text)]
		.slice(chunk.line - 1, chunk.endLine)
		.map(({ start, next }) => excerpt(start, next).trim())
		.map((line) => ({
			line,
			shared: new Set(vectorOf(line).filter((hash) => wanted.has(hash))).size,
		}))
		.sort((a, b) => b.shared - a.shared);

	return {
		file,
		line: chunk.line,
		end_line: chunk.endLine,
		score: Number(score.toPrecision(3)),
		snippet: clip(best?.line ?? ""),
	};
}

/** The query's weights by hash, scaled to a length of one. */
function weigh(query: HashedVector, vectors: readonly HashedVector[]): Map<number, number> {
	const holders = new Map(Array.from(query, (hash) => [hash, 0]));
	const weights = new Map<number, number>();

	for (const vector of vectors) {
		forEachDimension(vector, (hash) => {
			const count = holders.get(hash);

			if (count !== undefined) holders.set(hash, count + 1);
		});
	}

	forEachDimension(query, (hash, weight) => {
		const count = holders.get(hash) ?? 0;

		if (count > 0) weights.set(hash, weight * Math.log(1 + vectors.length / count));
	});

	const length = Math.hypot(...weights.values());

	return new Map([...weights].map(([hash, weight]) => [hash, weight / length]));
}

function cosine(weights: ReadonlyMap<number, number>, vector: HashedVector): number {
	let product = 0;
	let squares = 0;

	forEachDimension(vector, (hash, weight) => {
		product += weight * (weights.get(hash) ?? 0);
		squares += weight * weight;
	});

	return product && product / Math.sqrt(squares);
}
