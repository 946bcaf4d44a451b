import SearchableMap from "minisearch/SearchableMap";
import { isUnspaced } from "./words";

/** A word's counts, by field and then by slot, as MiniSearch keeps them. */
export type WordPostings = Map<number, Map<number, number>>;

const ELSEWHERE: WordPostings = new Map();

/**
 * MiniSearch's radix tree, kept for prefix and fuzzy search, behind a hash table. The tree scans a
 * node's branches one by one, which is slow for every word and very slow for thousands of Chinese
 * characters. Those need neither kind of search, so they stay out of it.
 */
export class Dictionary extends SearchableMap<WordPostings> {
	readonly #postings = new Map<string, WordPostings>();

	/** @param unpack Called before each look at a word, to bring in what is still packed of it. */
	constructor(private readonly unpack: (word: string) => void) {
		super();
	}

	override get(word: string): WordPostings | undefined {
		this.unpack(word);

		return this.#postings.get(word);
	}

	override has(word: string): boolean {
		return this.get(word) !== undefined;
	}

	override fetch(word: string): WordPostings {
		let postings = this.get(word);

		if (!postings) {
			this.#postings.set(word, (postings = new Map() as WordPostings));
			this.list(word);
		}

		return postings;
	}

	override delete(word: string): void {
		this.#postings.delete(word);
		if (!isUnspaced(word)) super.delete(word);
	}

	/** Makes a word known to prefix and fuzzy search. */
	list(word: string): void {
		if (!isUnspaced(word)) this.set(word, ELSEWHERE);
	}
}
