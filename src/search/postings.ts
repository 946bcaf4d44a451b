import MiniSearch from "minisearch";
import { Dictionary } from "./dictionary";
import { SCOPES, tokensIn, ZONES, type IndexedNote, type Scope, type Zone } from "./indexed-note";
import { PackedPostings } from "./packed-postings";
import { GAP, type Vocabulary } from "./vocabulary";

/** How often a word occurs in each note that has it, by the note's slot. */
export type Counts = ReadonlyMap<number, number>;

const FIELDS = SCOPES.flatMap((scope) => ZONES.map((zone) => `${scope}.${zone}`));

const NO_TOKENS = new Int32Array();

/**
 * The inverted index: MiniSearch, with a field for each zone of each scope, so that indexing the
 * sources never changes how the pages rank.
 *
 * It hands out its counts rather than its scores. MiniSearch scores each field and each form of a
 * word alone and adds them up, which ranks worse than weighing the counts first, and it builds
 * several objects for every match.
 */
export class Postings extends MiniSearch<IndexedNote> {
	readonly #dictionary = new Dictionary((word) => this.#unpack(word));
	readonly #packs: { readonly scope: Scope; readonly pack: PackedPostings }[] = [];

	constructor(private readonly vocabulary: Vocabulary) {
		super({
			idField: "path",
			fields: FIELDS,
			extractField: (note, field) =>
				field === "path" ? note.path : wordsIn(note, field, vocabulary),
			// A field is a list of words already, and passes through these unchanged.
			stringifyField: (words: string) => words,
			tokenize: (words) => words as unknown as string[],
			processTerm: (word) => word,
			autoVacuum: false,
		});

		// The package declares the tree's class twice, so the compiler takes them for two.
		this._index = this.#dictionary as unknown as typeof this._index;
	}

	/** Slots are numbered from zero, and never used again. */
	get slotCount(): number {
		return this._nextId;
	}

	slotOf(path: string): number | undefined {
		return this._idToShortId.get(path);
	}

	/** As `add` for each, and far quicker for many. Nothing else may be done until it ends. */
	async addPacked(
		scope: Scope,
		notes: readonly IndexedNote[],
		pace: () => Promise<void>,
	): Promise<void> {
		const wordCount = this.vocabulary.size;
		const pack = await PackedPostings.of(notes, { firstSlot: this.slotCount, wordCount }, pace);

		for (let id = 0; id < wordCount; id++) {
			if (pack.has(id)) this.#dictionary.list(this.vocabulary.at(id).text);
			if (id % 256 === 0) await pace();
		}

		for (const note of notes) {
			this.add({ ...note, tokens: NO_TOKENS });
			await pace();
		}

		this.#packs.push({ scope, pack });
	}

	countsOf(word: string, scope: Scope, zone: Zone): Counts | undefined {
		return this.#dictionary.get(word)?.get(firstFieldOf(scope) + ZONES.indexOf(zone));
	}

	wordsStartingWith(prefix: string): string[] {
		return [...this.#dictionary.atPrefix(prefix).keys()];
	}

	wordsNear(word: string, edits: number): string[] {
		return [...this.#dictionary.fuzzyGet(word, edits).keys()];
	}

	#unpack(word: string): void {
		const { id = GAP } = this.vocabulary.find(word) ?? {};

		for (const { scope, pack } of this.#packs) {
			pack.take(id, (zone, slots, counts) => {
				const postings = this.#dictionary.fetch(word);
				const field = firstFieldOf(scope) + zone;
				const bySlot = postings.get(field) ?? new Map<number, number>();

				slots.forEach((slot, index) => bySlot.set(slot, counts[index] ?? 0));
				postings.set(field, bySlot);
			});
		}
	}
}

function firstFieldOf(scope: Scope): number {
	return SCOPES.indexOf(scope) * ZONES.length;
}

function wordsIn(note: IndexedNote, field: string, vocabulary: Vocabulary): string[] | undefined {
	const zone = ZONES[FIELDS.indexOf(field) - firstFieldOf(note.scope)];

	return zone && Array.from(tokensIn(note, zone), (code) => vocabulary.at(code).text);
}
