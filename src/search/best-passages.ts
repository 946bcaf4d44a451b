import { closenessScorer } from "./closeness";
import { conceptFinder, type Concept } from "./concepts";
import { passagesIn, type IndexedNote, type IndexedPassage } from "./indexed-note";
import { saturate } from "./selection";

export interface ScoredPassage {
	readonly passage: IndexedPassage;
	/** Zero when it holds nothing that was asked for. */
	readonly score: number;
}

/** Ranks a note's passages from its tokens alone. Equal ones stay in the note's order. */
export function passageRanker(
	concepts: readonly Concept[],
): (note: IndexedNote) => ScoredPassage[] {
	const indexOf = conceptFinder(concepts);
	const closeness = closenessScorer(concepts);

	const scoreOf = (tokens: Int32Array): number => {
		const counts = concepts.map(() => 0);

		for (let at = 0; at < tokens.length; at++) {
			const index = indexOf(Math.abs(tokens[at] ?? 0));

			if (index !== -1) counts[index] = (counts[index] ?? 0) + 1;
		}

		// Repeats count for little, so that a passage with more of the query wins.
		const score = concepts.reduce(
			(sum, { rarity }, index) => sum + rarity * saturate(2 * (counts[index] ?? 0)),
			0,
		);

		return score > 0 ? score + closeness(tokens, 2) : 0;
	};

	return (note) =>
		passagesIn(note)
			.map((passage) => ({
				passage,
				score: scoreOf(passage.tokens) * (passage.isLinkList ? 0.4 : 1),
			}))
			.sort((a, b) => b.score - a.score);
}
