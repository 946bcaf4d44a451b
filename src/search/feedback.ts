import type { Concept } from "./concepts";
import type { Hit } from "./indexed-note";
import { keywordsOf } from "./keywords";
import type { Selection, Weighted } from "./selection";

export const FEEDBACK_NOTES = 5;

const FEEDBACK_WORDS = 20;

/** All the borrowed words together, as a share of the query's own. */
const WEIGHT = 0.5;

/** A query of a word or two is mostly a page's name, which borrowed words only blur. */
export function isTopical(concepts: readonly Concept[]): boolean {
	return wordCount(concepts) >= 3;
}

/**
 * Words borrowed from the best notes, after Lavrenko and Croft's relevance model. They lift a match
 * that treats the same subject in other words. They never make a note a match.
 */
export function feedbackFrom(
	best: readonly Hit[],
	concepts: readonly Concept[],
	selection: Selection,
): Weighted[] {
	const highest = best[0]?.score || 1;
	// Steep, so that a clear winner is not outvoted by the notes behind it.
	const samples = best.map(({ note, score }) => ({
		tokens: note.tokens,
		weight: (score / highest) ** 4,
	}));

	return keywordsOf(samples, selection, { most: FEEDBACK_WORDS, leastFrequency: 2 }).map(
		({ terms, share }) => ({
			...selection.occurrencesOf(terms),
			weight: WEIGHT * wordCount(concepts) * share,
		}),
	);
}

function wordCount(concepts: readonly Concept[]): number {
	return concepts.filter(({ token }) => token.kind === "word").length;
}
