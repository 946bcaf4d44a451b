import { distance } from "fastest-levenshtein";
import { lowerCase } from "./letters";
import { tokensIn, wordsOf } from "./scripts";

/** In a shorter phrase, one other word makes another phrase. */
const LEAST_WORDS = 5;
const WORDS_PER_SLIP = 10;

/**
 * Whether some words are so nearly those of a source that they were meant as a quotation: they
 * differ only in a number, or in one word of ten. Other capitals and commas alone mislead nobody.
 */
export function isNearMiss(words: string, nearest: string): boolean {
	const [ours = [], theirs = []] = [words, nearest].map((text) =>
		tokensIn(lowerCase(text)).map(([token]) => token),
	);

	const slips = wordDistance(ours, theirs);
	const shapeOf = (tokens: readonly string[]): string => tokens.join(" ").replace(/[\d.,]+/g, "0");

	if (slips === 0) return false;
	if (shapeOf(ours) === shapeOf(theirs)) return true;

	return wordsOf(words).length >= LEAST_WORDS && slips <= Math.max(1, ours.length / WORDS_PER_SLIP);
}

function wordDistance(a: readonly string[], b: readonly string[]): number {
	const codes = new Map([...a, ...b].map((word, index) => [word, String.fromCharCode(index)]));
	const spell = (words: readonly string[]): string => words.map((word) => codes.get(word)).join("");

	return distance(spell(a), spell(b));
}
