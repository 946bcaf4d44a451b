import type { Selection } from "./selection";
import type { Family, Term } from "./vocabulary";

/** A longer note is judged by its start. */
const MOST_TOKENS = 2_000;

export interface Sample {
	readonly tokens: Int32Array;
	readonly weight: number;
}

export interface Keyword {
	readonly terms: readonly Term[];
	/** The shares of all the keywords add up to 1. */
	readonly share: number;
}

/** The words that best tell some texts from the rest of the selection. */
export function keywordsOf(
	samples: readonly Sample[],
	selection: Selection,
	{ most, leastFrequency }: { most: number; leastFrequency: number },
): Keyword[] {
	const { vocabulary } = selection.corpus;
	const weights = new Map<Family, number>();

	for (const { tokens, weight } of samples) {
		const start = tokens.subarray(0, MOST_TOKENS);

		for (const code of start) {
			const { family, isStopWord } = vocabulary.at(code);

			if (!isStopWord) weights.set(family, (weights.get(family) ?? 0) + weight / start.length);
		}
	}

	const best = [...weights]
		.map(([family, weight]) => {
			const frequency = family.terms.reduce((sum, term) => sum + selection.frequencyOf(term), 0);

			return {
				family,
				weight,
				worth: frequency >= leastFrequency ? weight * selection.rarityOf(frequency) : 0,
			};
		})
		.filter(({ worth }) => worth > 0)
		.sort((a, b) => b.worth - a.worth)
		.slice(0, most);
	const total = best.reduce((sum, { weight }) => sum + weight, 0);

	return best.map(({ family, weight }) => ({
		terms: selection.inUse(family.terms),
		share: weight / total,
	}));
}
