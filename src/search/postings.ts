import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { SCOPES, tokensIn, ZONES, type IndexedNote, type Scope, type Zone } from "./indexed-note";
import type { Vocabulary } from "./vocabulary";
import { isUnspaced } from "./words";

/** How often a word occurs in each note that has it, by the note's slot. */
export type Counts = ReadonlyMap<number, number>;

const FIELDS = SCOPES.flatMap((scope) => ZONES.map((zone) => `${scope}.${zone}`));

/**
 * The inverted index: MiniSearch, with a field for each zone of each scope, so that indexing the
 * sources never changes how the pages rank.
 *
 * It hands out its counts rather than its scores. MiniSearch scores each field and each form of a
 * word alone and adds them up, which ranks worse than weighing the counts first, and it builds
 * several objects for every match.
 */
export class Postings extends MiniSearch<IndexedNote> {
	constructor(vocabulary: Vocabulary) {
		super({
			idField: "path",
			fields: FIELDS,
			extractField: (note, field) => (field === "path" ? note.path : wordsIn(note, field)),
			// A field is a list of words already, and passes through these unchanged.
			stringifyField: (words: string) => words,
			tokenize: (words) => words as unknown as string[],
			processTerm: (word) => word,
			autoVacuum: false,
		});

		this._index = new Dictionary<Map<number, Map<number, number>>>();

		function wordsIn(note: IndexedNote, field: string): string {
			const [scope, zone] = field.split(".") as [Scope, Zone];
			const words: string[] = [];

			for (const code of scope === note.scope ? tokensIn(note, zone) : []) {
				words.push(vocabulary.at(code).text);
			}

			return words as unknown as string;
		}
	}

	/** Slots are numbered from zero, and never used again. */
	get slotCount(): number {
		return this._nextId;
	}

	slotOf(path: string): number | undefined {
		return this._idToShortId.get(path);
	}

	countsOf(word: string, scope: Scope, zone: Zone): Counts | undefined {
		return this._index.get(word)?.get(SCOPES.indexOf(scope) * ZONES.length + ZONES.indexOf(zone));
	}

	/** About how many notes hold a word: one that has it in two zones counts twice. */
	frequencyOf(word: string, scopes: readonly Scope[]): number {
		let total = 0;

		this._index.get(word)?.forEach((counts, field) => {
			if (scopes.includes(SCOPES[Math.floor(field / ZONES.length)] as Scope)) total += counts.size;
		});

		return total;
	}

	wordsStartingWith(prefix: string): string[] {
		return [...this._index.atPrefix(prefix).keys()];
	}

	wordsNear(word: string, edits: number): string[] {
		return [...this._index.fuzzyGet(word, edits).keys()];
	}
}

/**
 * MiniSearch's radix tree behind a hash table. The tree scans a node's branches one by one, which
 * is slow for every word and very slow for thousands of Chinese characters. Those need no prefix or
 * fuzzy search, so they stay out of it.
 */
class Dictionary<Value> extends SearchableMap<Value> {
	readonly #values = new Map<string, Value>();

	override get(word: string): Value | undefined {
		return this.#values.get(word);
	}

	override has(word: string): boolean {
		return this.#values.has(word);
	}

	override fetch(word: string, initial: () => Value): Value {
		let value = this.#values.get(word);

		if (value === undefined) {
			this.#values.set(word, (value = initial()));
			if (isInTree(word)) this.set(word, value);
		}

		return value;
	}

	override delete(word: string): void {
		this.#values.delete(word);
		if (isInTree(word)) super.delete(word);
	}
}

function isInTree(word: string): boolean {
	return word !== "" && !isUnspaced(word);
}
