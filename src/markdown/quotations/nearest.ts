import { diffArrays } from "diff";
import { Letters, lowerCase } from "./letters";
import { displayText } from "./plain-text";
import { isUnspaced, tokensIn, wordsOf } from "./scripts";

/** The start of a long quotation is enough to find its place. */
const MOST_CLUES = 80;
const MOST_COMPARED = 400;

/** A word that occurs more often says nothing about where to look. */
const MOST_OCCURRENCES = 2_000;

export interface Nearest {
	/** The source's own words. */
	readonly text: string;
	/** The share of the quotation's words that they have in the same order, from 0 to 1. */
	readonly likeness: number;
}

/** Where the first and the last clue start, among the source's letters. */
interface Stretch {
	readonly first: number;
	readonly last: number;
}

interface Hit {
	readonly index: number;
	readonly clue: number;
}

/** The passage of a source that is most like a quotation's plain text, if they share a word. */
export function nearestPassage(quotation: string, source: Letters): Nearest | undefined {
	const wanted = tokensIn(lowerCase(quotation))
		.slice(0, MOST_COMPARED)
		.map(([token]) => token);
	const length = wanted.join("").length;
	const densest =
		sameButForNumbers(new Letters(quotation), source) ??
		densestStretch(cluesIn(quotation), source, length * 1.3 + 10);

	if (!densest) return undefined;

	const from = source.offsetOf(Math.max(0, densest.first - Math.ceil(length / 2) - 20));
	const around = source.text.slice(from, source.offsetOf(densest.last + length + 20));

	return align(wanted, around);
}

/** "rose 50%" has too few words to be placed by them, but only one "rose" may have a number. */
function sameButForNumbers(quotation: Letters, source: Letters): Stretch | undefined {
	const { run } = quotation;
	const hasNumber = (letters: Letters, index: number): boolean =>
		/\d/.test(letters.gapBefore(index));
	const numbered = Array.from({ length: run.length + 1 }, (_, at) => at).filter((at) =>
		hasNumber(quotation, at),
	);

	if (run === "" || numbered.length === 0) return undefined;

	const first = occurrencesOf(run, source).find((index) =>
		numbered.every((at) => hasNumber(source, index + at)),
	);

	return first === undefined ? undefined : { first, last: first };
}

/** Pairs of words tell one place from another when every single word is common. */
function cluesIn(quotation: string): string[] {
	const words = wordsOf(lowerCase(quotation))
		.filter((word) => !/^\d/.test(word))
		.slice(0, MOST_CLUES / 2);

	const pairs = words.slice(1).map((word, index) => `${words[index]}${word}`);

	return [...new Set([...words, ...pairs])].filter(
		(clue) => clue.length >= (isUnspaced(clue.charAt(0)) ? 2 : 3),
	);
}

/** Where one window holds the most clues, the rarer and the longer counting for more. */
function densestStretch(
	clues: readonly string[],
	source: Letters,
	width: number,
): Stretch | undefined {
	const found = clues.map((clue) => occurrencesOf(clue, source));
	const weights = clues.map((clue, at) => clue.length / Math.log(2 + (found[at]?.length ?? 0)));
	const hits: Hit[] = found
		.flatMap((indexes, clue) => indexes.map((index) => ({ index, clue })))
		.sort((a, b) => a.index - b.index);

	const held = clues.map(() => 0);
	let best: (Stretch & { score: number }) | undefined;
	let score = 0;
	let oldest = 0;

	const hold = ({ clue }: Hit, change: 1 | -1): void => {
		const before = held[clue] ?? 0;

		held[clue] = before + change;
		if (before === 0 || before + change === 0) score += change * (weights[clue] ?? 0);
	};

	for (const hit of hits) {
		let first = hits[oldest] ?? hit;

		hold(hit, 1);
		for (; hit.index - first.index > width; first = hits[++oldest] ?? hit) hold(first, -1);

		if (score > (best?.score ?? 0) + 1e-6) best = { first: first.index, last: hit.index, score };
	}

	return best;
}

function occurrencesOf(clue: string, source: Letters): number[] {
	const indexes: number[] = [];

	for (const index of source.indexesOf(clue)) {
		if (indexes.push(index) > MOST_OCCURRENCES) return [];
	}

	return indexes;
}

/** The words of the text that answer to the quotation's, from its first to its last. */
function align(wanted: readonly string[], text: string): Nearest | undefined {
	const tokens = tokensIn(text).slice(0, MOST_COMPARED * 4);
	const words = tokens.map(([token]) => lowerCase(token));
	const shift = likeliestShift(wanted, words);

	if (shift === undefined) return undefined;

	const slack = Math.ceil(wanted.length / 4) + 1;
	const from = Math.max(0, shift - slack);
	const pairs = commonWords(wanted, words.slice(from, shift + wanted.length + slack));

	if (pairs.length === 0) return undefined;

	const [firstWanted = 0, firstFound = 0] = pairs[0] ?? [];
	const [lastWanted = 0, lastFound = 0] = pairs.at(-1) ?? [];

	const first = tokens[Math.max(0, from + firstFound - firstWanted)];
	const last = tokens[from + lastFound + wanted.length - 1 - lastWanted] ?? tokens.at(-1);

	return {
		text: displayText(text.slice(first?.index, last && last.index + last[0].length)),
		likeness: pairs.length / wanted.length,
	};
}

/** Where among the words the quotation would start, by the vote of each word that they share. */
function likeliestShift(wanted: readonly string[], words: readonly string[]): number | undefined {
	const votes = new Map<number, number>();

	// Any number votes for any other, since that is what is most often changed.
	const shapeOf = (word: string): string => (/^\d/.test(word) ? "0" : word);
	const shapes = words.map(shapeOf);

	wanted.map(shapeOf).forEach((word, position) => {
		for (let at = shapes.indexOf(word); at !== -1; at = shapes.indexOf(word, at + 1)) {
			votes.set(at - position, (votes.get(at - position) ?? 0) + word.length);
		}
	});

	return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The positions, in each list, of the longest series of words that both have. */
function commonWords(a: readonly string[], b: readonly string[]): [number, number][] {
	const pairs: [number, number][] = [];
	let inA = 0;
	let inB = 0;

	for (const { added, removed, count } of diffArrays([...a], [...b])) {
		if (!added && !removed) for (let at = 0; at < count; at++) pairs.push([inA + at, inB + at]);
		if (!added) inA += count;
		if (!removed) inB += count;
	}

	return pairs;
}
