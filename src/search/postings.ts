import SearchableMap from "minisearch/SearchableMap";
import { SCOPES, tokensIn, ZONES, type IndexedNote, type Scope, type Zone } from "./indexed-note";
import { PackedPostings, runOf, type CountVisitor } from "./packed-postings";
import { GAP, type Term, type Vocabulary } from "./vocabulary";
import { isUnspaced } from "./words";

/**
 * The inverted index: how often a word occurs in each zone of each note. Scopes are kept apart, so
 * that indexing the sources never changes how the pages rank.
 *
 * Notes that came in a crowd are packed, and those that came alone are loose. Either way, to add or
 * remove a note costs what its own words do, however many others have them.
 */
export class Postings {
	/** Slots are numbered from zero, and never used again. */
	slotCount = 0;

	readonly #slots = new Map<string, number>();
	#packs: { readonly scope: Scope; readonly pack: PackedPostings }[] = [];
	/** By `looseKey`, and then by slot. */
	readonly #loose = new Map<number, Map<number, number>>();
	/** MiniSearch's radix tree. It only grows, so a word in it may be in no note any more. */
	readonly #tree = new SearchableMap<true>();
	#listedWords = GAP + 1;

	constructor(private readonly vocabulary: Vocabulary) {}

	slotOf(path: string): number | undefined {
		return this.#slots.get(path);
	}

	add(note: IndexedNote): void {
		const slot = this.#takeSlot(note);

		for (const key of looseKeysOf(note)) {
			const counts = this.#loose.get(key) ?? new Map<number, number>();

			this.#loose.set(key, counts.set(slot, (counts.get(slot) ?? 0) + 1));
		}
	}

	/** As `add` for each, and far quicker for many. Nothing else may be done until it ends. */
	async addPacked(
		scope: Scope,
		notes: readonly IndexedNote[],
		pace: () => Promise<void>,
	): Promise<void> {
		const sizes = { firstSlot: this.slotCount, wordCount: this.vocabulary.size };

		this.#packs.push({ scope, pack: await PackedPostings.of(notes, sizes, pace) });
		for (const note of notes) this.#takeSlot(note);
	}

	remove(note: IndexedNote, slot: number): void {
		this.#slots.delete(note.path);

		if (this.#packs.some(({ pack }) => pack.remove(slot))) {
			this.#packs = this.#packs.filter(({ pack }) => !pack.isEmpty);

			return;
		}

		for (const key of looseKeysOf(note)) {
			const counts = this.#loose.get(key);

			if (counts?.delete(slot) && counts.size === 0) this.#loose.delete(key);
		}
	}

	eachCount({ id }: Term, scope: Scope, zone: Zone, visit: CountVisitor): void {
		const run = runOf(id, ZONES.indexOf(zone));

		for (const each of this.#packs) if (each.scope === scope) each.pack.eachCount(run, visit);

		this.#loose.get(looseKey(run, scope))?.forEach(visit);
	}

	/**
	 * Makes the vocabulary's new words known to prefix and fuzzy search. Scripts without spaces need
	 * neither, and thousands of Chinese characters on one node would make the tree very slow.
	 */
	async listNewWords(pace: () => Promise<void>): Promise<void> {
		while (this.#listedWords < this.vocabulary.size) {
			const { text } = this.vocabulary.at(this.#listedWords++);

			if (!isUnspaced(text)) this.#tree.set(text, true);
			if (this.#listedWords % 256 === 0) await pace();
		}
	}

	wordsStartingWith(prefix: string): string[] {
		return [...this.#tree.atPrefix(prefix).keys()];
	}

	wordsNear(word: string, edits: number): string[] {
		return [...this.#tree.fuzzyGet(word, edits).keys()];
	}

	#takeSlot({ path }: IndexedNote): number {
		this.#slots.set(path, this.slotCount);

		return this.slotCount++;
	}
}

function looseKey(run: number, scope: Scope): number {
	return run * SCOPES.length + SCOPES.indexOf(scope);
}

/** One for each token. */
function* looseKeysOf(note: IndexedNote): Generator<number> {
	for (const [index, zone] of ZONES.entries()) {
		for (const code of tokensIn(note, zone)) {
			if (code !== GAP) yield looseKey(runOf(Math.abs(code), index), note.scope);
		}
	}
}
