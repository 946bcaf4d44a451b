import { conceptFinder, type Concept } from "./concepts";
import { saturate } from "./selection";
import { GAP } from "./vocabulary";

/** In words. */
const REACH = 3;
const WEIGHT = 0.3;

/** A longer note is judged by its start. */
const MOST_TOKENS = 20_000;

/**
 * Rewards a text in which words that are neighbours in the query stand close together, after
 * Metzler and Croft's sequential dependence model.
 */
export function closenessScorer(
	concepts: readonly Concept[],
): (tokens: Int32Array, lengthFactor: number) => number {
	const words = concepts.filter(({ token }) => token.kind === "word");

	if (words.length < 2) return () => 0;

	const placeOf = conceptFinder(words);

	return (tokens, lengthFactor) => {
		const lastSeen = words.map(() => -Infinity);
		const pairs = words.map(() => 0);
		let position = 0;

		for (let at = 0, end = Math.min(tokens.length, MOST_TOKENS); at < end; at++) {
			const code = tokens[at] ?? GAP;

			if (code < 0) continue;

			const place = placeOf(code);

			position += code === GAP ? REACH : 1;
			if (place === -1) continue;

			const afterPrevious = position - (lastSeen[place - 1] ?? -Infinity);
			const afterNext = position - (lastSeen[place + 1] ?? -Infinity);

			if (afterPrevious <= REACH) pairs[place] = (pairs[place] ?? 0) + 1 / afterPrevious;
			if (afterNext <= REACH) pairs[place + 1] = (pairs[place + 1] ?? 0) + 1 / (afterNext + 1);
			lastSeen[place] = position;
		}

		return pairs.reduce((score, count, place) => {
			const rarity = Math.min(words[place - 1]?.rarity ?? 0, words[place]?.rarity ?? 0);

			return score + WEIGHT * rarity * saturate(count * lengthFactor);
		}, 0);
	};
}
