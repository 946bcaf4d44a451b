import { closenessScorer } from "./closeness";
import type { Concept } from "./concepts";
import { tokensOfPassage, type IndexedNote, type IndexedPassage } from "./indexed-note";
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
	const byId = conceptsById(concepts);
	const closeness = closenessScorer(concepts);

	const scoreOf = (tokens: Int32Array): number => {
		const counts = new Map<Concept, number>();
		let score = 0;

		for (const code of tokens) {
			const concept = byId.get(Math.abs(code));

			if (concept) counts.set(concept, (counts.get(concept) ?? 0) + 1);
		}

		// Repeats count for little, so that a passage with more of the query wins.
		for (const [{ rarity }, count] of counts) score += rarity * saturate(2 * count);

		return counts.size > 1 ? score + closeness(tokens, 2) : score;
	};

	return (note) =>
		note.passages
			.map((passage, index) => ({ passage, score: scoreOf(tokensOfPassage(note, index)) }))
			.sort((a, b) => b.score - a.score);
}

function conceptsById(concepts: readonly Concept[]): Map<number, Concept> {
	return new Map(concepts.flatMap((concept) => concept.terms.map(({ id }) => [id, concept])));
}
