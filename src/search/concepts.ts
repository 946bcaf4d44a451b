import type { Occurrences, Selection } from "./selection";
import { isStopWord } from "./stems";
import type { Term } from "./vocabulary";
import { isUnspaced, tokensOf, type Token } from "./words";

/** One thing that a query asks for, with every indexed word that counts as that thing. */
export interface Concept extends Occurrences {
	readonly token: Token;
	readonly terms: readonly Term[];
	/** The word that a misspelt one was taken for. */
	readonly correction?: string;
	/** A stop word, or one character of a longer word: too little to make a note a match. */
	readonly isSlight: boolean;
}

export interface Reading {
	/** The last word may go on. */
	readonly prefix?: boolean;
	/** A word that no note holds is taken for the nearest that one does. */
	readonly typos?: boolean;
}

const SHORTEST_FOR_ONE_EDIT = 4;
const SHORTEST_FOR_TWO_EDITS = 8;

export function conceptsOf(text: string, selection: Selection, reading: Reading): Concept[] {
	const tokens = tokensOf(text);
	const lastWord = tokens.findLast(({ kind }) => kind === "word");
	const isRun = tokens.some(({ kind }) => kind === "pair");
	const concepts: Concept[] = [];
	let isWordKnown = false;

	for (const token of tokens) {
		// `JavaScript` should not find Java, unless nothing is called JavaScript.
		if (token.kind === "part" && isWordKnown) continue;

		const isPrefix = reading.prefix && (token === lastWord || token.kind === "compound");
		const known = isPrefix ? completionsOf(token.text, selection) : formsOf(token.text, selection);
		const mayBeTypo = reading.typos && known.length === 0 && token.kind === "word";
		const nearest = mayBeTypo ? nearestWords(token.text, selection) : [];
		const terms = [...new Set([...known, ...nearest.flatMap((word) => formsOf(word, selection))])];

		if (token.kind === "word") isWordKnown = known.length > 0;

		concepts.push({
			token,
			terms,
			correction: nearest[0],
			isSlight: token.kind === "character" ? isRun : !isPrefix && isStopWord(token.text),
			...selection.occurrencesOf(terms),
		});
	}

	return concepts;
}

function formsOf(word: string, selection: Selection): Term[] {
	return selection.inUse(selection.corpus.vocabulary.familyOf(word)?.terms ?? []);
}

function completionsOf(prefix: string, selection: Selection): Term[] {
	const { postings, vocabulary } = selection.corpus;

	return selection.inUse(
		postings.wordsStartingWith(prefix).flatMap((word) => vocabulary.find(word) ?? []),
	);
}

/** The words that are the fewest edits away, commonest first. Numbers are never corrected. */
function nearestWords(word: string, selection: Selection): string[] {
	if (word.length < SHORTEST_FOR_ONE_EDIT || /\d/.test(word) || isUnspaced(word)) return [];
	if (isStopWord(word)) return [];

	const { postings, vocabulary } = selection.corpus;
	const within = (edits: number): string[] => postings.wordsNear(word, edits);
	const used = (words: readonly string[]): Term[] =>
		selection.inUse(words.flatMap((each) => vocabulary.find(each) ?? []));

	const close = used([...within(1), ...swapsOf(word)]);
	const terms = close.length > 0 || word.length < SHORTEST_FOR_TWO_EDITS ? close : used(within(2));

	return terms
		.sort((a, b) => selection.frequencyOf(b) - selection.frequencyOf(a))
		.map(({ text }) => text);
}

/** Two letters in the wrong order are one slip of the hand, though Levenshtein counts two. */
function swapsOf(word: string): string[] {
	return Array.from(
		{ length: word.length - 1 },
		(_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
	);
}

/** Gives the index of the concept that a word's id belongs to, or -1. It runs for every token. */
export function conceptFinder(concepts: readonly Concept[]): (id: number) => number {
	const ids = concepts.map(({ terms }) => terms.map(({ id }) => id));
	const table = new Uint16Array(ids.flat().reduce((most, id) => Math.max(most, id), 0) + 1);

	ids.forEach((list, index) => list.forEach((id) => (table[id] = index + 1)));

	return (id) => (id < table.length ? (table[id] ?? 0) : 0) - 1;
}
