import type { Concept } from "./concepts";
import { tokensIn, type IndexedNote } from "./indexed-note";
import type { Selection } from "./selection";
import { GAP } from "./vocabulary";
import { isOverlay } from "./words";

/** In multiples of the words' rarity: for being in a name at all, and more for being all of it. */
const IN_NAME = 0.25;
const WHOLE_NAME = 1.5;

/** Keeps a whole tag below any part of a title. */
const TAG_SHARE = 0.2;

/**
 * Rewards a note for a title, alias or tag that the query fills, and that fills the query. A page
 * is first for its own name, however often others mention it.
 */
export function nameScorer(
	concepts: readonly Concept[],
	{ corpus: { vocabulary } }: Selection,
): (note: IndexedNote) => number {
	const words = concepts.filter(({ token }) => !isOverlay(token));
	const byId = new Map(words.flatMap((word) => word.terms.map(({ id }) => [id, word] as const)));
	const whole = rarityOf(words);

	const bestOf = (names: Int32Array): number => {
		let found: Concept[] = [];
		let others = 0;
		let best = 0;

		for (const code of names) {
			const word = byId.get(code);

			if (code === GAP) {
				if (found.length > 0) best = Math.max(best, scoreOf(found, others, whole));
				[found, others] = [[], 0];
			} else if (word) {
				if (!found.includes(word)) found.push(word);
			} else if (code > 0 && !vocabulary.at(code).isStopWord) {
				others++;
			}
		}

		return best;
	};

	return (note) =>
		Math.max(bestOf(tokensIn(note, "names")), TAG_SHARE * bestOf(tokensIn(note, "tags")));
}

/** The notes that the query could name: those with its rarest word in a title or alias. */
export function namesakesOf(concepts: readonly Concept[], selection: Selection): readonly number[] {
	const [rarest] = [...concepts].sort((a, b) => b.rarity - a.rarity);

	return selection.occurrencesOf(rarest?.terms ?? [], ["names"]).slots;
}

export function isNamedBy(note: IndexedNote, concepts: readonly Concept[]): boolean {
	const names = tokensIn(note, "names");

	return concepts.some(({ terms }) => terms.some(({ id }) => names.includes(id)));
}

function scoreOf(found: readonly Concept[], otherWords: number, wholeQuery: number): number {
	const rarity = rarityOf(found);
	const shareOfName = found.length / (found.length + otherWords);

	return rarity * (rarity / wholeQuery) * (IN_NAME + WHOLE_NAME * shareOfName ** 2);
}

function rarityOf(concepts: readonly Concept[]): number {
	return concepts.reduce((sum, { rarity }) => sum + rarity, 0);
}
