import { saturate } from "../../search/selection";
import { isStopWord, stemOf } from "../../search/stems";
import { foldWord, isUnspaced, tokensOf } from "../../search/words";
import { pacer } from "../../vault/scheduling";
import type { Memory } from "../memory";
import type { Fact } from "./fact";
import { FactBook, factOf, type Entry } from "./fact-book";
import type { WrittenFact } from "./fact-note";

const KEY_WEIGHT = 2;

/** What a word counts for when it only starts with the one that was asked for. */
const PREFIX_WEIGHT = 0.5;
const SHORTEST_PREFIX = 2;

/** A fact of this many words counts in full, a shorter one for more, and a longer one for less. */
const USUAL_WORDS = 12;

interface Words {
	readonly key: readonly string[];
	readonly value: readonly string[];
}

type Match = readonly [term: number, weight: number];

/** A parsed fact lives as long as its note's text does. */
const WORDS = new WeakMap<WrittenFact, Words>();

/** The facts that share words with the query, best first. With none, those that hold its letters. */
export async function recallFacts(memory: Memory, query: string): Promise<Fact[]> {
	const { entries } = await FactBook.open(memory);
	const pace = pacer(memory.host.clock);
	const terms = termsOf(query);
	const countTerms = termCounter(terms);
	const matches: { entry: Entry; counts: number[] }[] = [];

	for (const [index, entry] of entries.entries()) {
		const counts = countTerms(wordsOf(entry.written));

		if (counts.some(Boolean)) matches.push({ entry, counts });
		if (index % 100 === 0) await pace();
	}

	if (matches.length === 0) {
		const letters = foldWord(query.trim());
		const holdsLetters = (text: string): boolean => foldWord(text).includes(letters);

		return entries
			.filter(({ written }) => holdsLetters(written.key) || holdsLetters(written.value))
			.map(factOf);
	}

	const rarities = raritiesOf(terms, matches, entries.length);

	return matches
		.map(({ entry, counts }) => ({ entry, score: scoreOf(counts, rarities) }))
		.sort((a, b) => b.score - a.score)
		.map(({ entry }) => factOf(entry));
}

/** Function words and lone Chinese characters match too much, and are used only for want of others. */
function termsOf(query: string): string[] {
	const tokens = tokensOf(query);
	const pairs = tokens.filter(({ kind }) => kind === "pair").map(({ text }) => text);

	const telling = tokens.filter(({ kind, text }) =>
		kind === "character" ? !pairs.some((pair) => pair.includes(text)) : !isStopWord(text),
	);

	return [...new Set((telling.length > 0 ? telling : tokens).map(({ text }) => text))];
}

function wordsOf(fact: WrittenFact): Words {
	const wordsIn = (text: string): string[] => tokensOf(text).map((token) => token.text);
	const words = WORDS.get(fact) ?? { key: wordsIn(fact.key), value: wordsIn(fact.value) };

	WORDS.set(fact, words);

	return words;
}

/** Gives, for a fact, how much of each term it holds. */
function termCounter(terms: readonly string[]): (words: Words) => number[] {
	const stems = terms.map(stemOf);
	const known = new Map<string, Match[]>();

	const termsMatching = (word: string): Match[] => {
		const stem = stemOf(word);

		return terms.flatMap((term, index): Match[] => {
			if (stem === stems[index]) return [[index, 1]];

			const isPrefix = term.length >= SHORTEST_PREFIX && !isUnspaced(term) && word.startsWith(term);

			return isPrefix ? [[index, PREFIX_WEIGHT]] : [];
		});
	};

	return ({ key, value }) => {
		const counts = terms.map(() => 0);
		const brevity = 2 / (1 + Math.sqrt((key.length + value.length) / USUAL_WORDS));

		const count = (word: string, worth: number): void => {
			const matching = known.get(word) ?? termsMatching(word);

			known.set(word, matching);
			for (const [term, weight] of matching) counts[term] = (counts[term] ?? 0) + weight * worth;
		};

		for (const word of key) count(word, KEY_WEIGHT * brevity);
		for (const word of value) count(word, brevity);

		return counts;
	};
}

function raritiesOf(
	terms: readonly string[],
	matches: readonly { counts: readonly number[] }[],
	total: number,
): number[] {
	return terms.map((_term, index) => {
		const holders = matches.filter(({ counts }) => counts[index]).length;

		return Math.log(1 + total / (holders + 0.5));
	});
}

/** Facts are short, so holding more of the query matters more than holding a word often. */
function scoreOf(counts: readonly number[], rarities: readonly number[]): number {
	const sum = counts.reduce((all, count, term) => all + saturate(count) * (rarities[term] ?? 0), 0);

	return sum * counts.filter(Boolean).length;
}
