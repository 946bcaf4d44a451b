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

interface Candidate {
	readonly family: Family;
	weight: number;
	worth: number;
}

/** The words that best tell some texts from the rest of the selection. */
export function keywordsOf(
	samples: readonly Sample[],
	selection: Selection,
	{ most, leastFrequency }: { most: number; leastFrequency: number },
): Keyword[] {
	const candidates = weigh(samples, selection);

	for (const candidate of candidates) {
		let frequency = 0;

		for (const term of candidate.family.terms) frequency += selection.frequencyOf(term);
		if (frequency >= leastFrequency)
			candidate.worth = candidate.weight * selection.rarityOf(frequency);
	}

	const worths = Float64Array.from(candidates, ({ worth }) => worth).sort();
	const least = worths.at(-most) || Number.MIN_VALUE;
	const best = candidates
		.filter(({ worth }) => worth >= least)
		.sort((a, b) => b.worth - a.worth)
		.slice(0, most);
	const total = best.reduce((sum, { weight }) => sum + weight, 0);

	return best.map(({ family, weight }) => ({
		terms: selection.inUse(family.terms),
		share: weight / total,
	}));
}

/** How much of the samples each family of words makes up. */
function weigh(samples: readonly Sample[], { corpus: { vocabulary } }: Selection): Candidate[] {
	const candidates = new Map<Family, Candidate>();

	for (const { tokens, weight } of samples) {
		const length = Math.min(tokens.length, MOST_TOKENS);

		for (let at = 0; at < length; at++) {
			const { family, isStopWord } = vocabulary.at(tokens[at] ?? 0);

			if (isStopWord) continue;

			const candidate = candidates.get(family);

			if (candidate) candidate.weight += weight / length;
			else candidates.set(family, { family, weight: weight / length, worth: 0 });
		}
	}

	return [...candidates.values()];
}
