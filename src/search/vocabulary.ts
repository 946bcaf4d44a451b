import { isStopWord, stemOf } from "./stems";
import { WordNumbers } from "./word-numbers";

/** The words that share a stem. */
export interface Family {
	readonly stem: string;
	readonly terms: Term[];
}

export interface Term {
	readonly id: number;
	readonly text: string;
	readonly family: Family;
	readonly isStopWord: boolean;
}

/** Follows each name, tag and property, so that no phrase spans two. */
export const GAP = 0;

/**
 * Numbers every word that was ever indexed. It only grows, so whether a word is still in use is a
 * question for the statistics.
 */
export class Vocabulary {
	readonly #terms: Term[] = [];
	readonly #ids = new WordNumbers();
	readonly #families = new Map<string, Family>();

	constructor() {
		this.intern("");
	}

	get size(): number {
		return this.#terms.length;
	}

	/** The id of a word, which may be a part of a text. It is made if need be. */
	intern(text: string, start = 0, end = text.length): number {
		return this.#ids.get(text, start, end) ?? this.#add(text.slice(start, end)).id;
	}

	find(text: string): Term | undefined {
		const id = this.#ids.get(text, 0, text.length);

		return id === undefined ? undefined : this.at(id);
	}

	/** Takes a code of `IndexedNote.tokens`, overlay or not. */
	at(code: number): Term {
		return this.#terms[Math.abs(code)] as Term;
	}

	familyOf(word: string): Family | undefined {
		return this.find(word)?.family ?? this.#families.get(stemOf(word));
	}

	#add(slice: string): Term {
		// V8 keeps a whole note alive for the sake of a slice of it. This makes a copy.
		const text = ` ${slice}`.slice(1);
		const stem = stemOf(text);
		const family = this.#families.get(stem) ?? { stem, terms: [] };
		const term = {
			id: this.#terms.length,
			text,
			family,
			isStopWord: text === "" || isStopWord(text),
		};

		family.terms.push(term);
		this.#families.set(stem, family);
		this.#terms.push(term);
		this.#ids.add(text);

		return term;
	}
}
