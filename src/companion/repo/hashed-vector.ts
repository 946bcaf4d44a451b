import { isStopWord, stemOf } from "../../search/stems";
import { isOverlay, tokensOf } from "../../search/words";

/**
 * A text as a sparse vector with a dimension for each 32-bit hash, so that unrelated words almost
 * never share one. It holds the hash of each word and each pair of neighbouring words, as often as
 * they occur, in rising order. The same text gives the same vector on any machine.
 */
export type HashedVector = Uint32Array;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

const REMEMBERED_STEMS = 50_000;
const stems = new Map<string, string>();

export function vectorOf(text: string): HashedVector {
	const words = wordsOf(text);
	const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);

	return Uint32Array.from([...words, ...pairs], fnv1a).sort();
}

/** Visits each dimension once, with a weight that grows ever more slowly with its count. */
export function forEachDimension(
	vector: HashedVector,
	visit: (hash: number, weight: number) => void,
): void {
	for (let start = 0, end = 1; start < vector.length; start = end++) {
		while (end < vector.length && vector[end] === vector[start]) end++;

		visit(vector[start] ?? 0, 1 + Math.log(end - start));
	}
}

/** `readFile`, `read_file` and "reading files" are the same two words. */
function wordsOf(text: string): string[] {
	return tokensOf(text)
		.filter(
			(token, index, all) =>
				token.kind === "part" || (!isOverlay(token) && all[index + 1]?.kind !== "part"),
		)
		.filter(({ text: word }) => !isStopWord(word))
		.map(({ text: word }) => stems.get(word) ?? rememberStem(word));
}

function rememberStem(word: string): string {
	const stem = stemOf(word);

	if (stems.size >= REMEMBERED_STEMS) stems.clear();
	stems.set(word, stem);

	return stem;
}

function fnv1a(text: string): number {
	let hash = FNV_OFFSET;

	for (let index = 0; index < text.length; index++)
		hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);

	return hash >>> 0;
}
