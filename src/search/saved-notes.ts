import type { Cache } from "../vault/host";
import { SealedCache } from "../vault/sealed-cache";
import { SCOPES, type IndexedNote, type Scope } from "./indexed-note";
import { decodeNotes, encodeNotes, SAVED_FORMAT } from "./saved-form";
import type { Vocabulary } from "./vocabulary";

/** A scope of fewer notes is saved whole each time. */
const MANY_NOTES = 200;

/** Once this share of a larger scope differs from what was saved whole, it is saved whole again. */
const MOST_CHANGED = 1 / 16;

/** Up to format 4, each scope was saved in so many shards. */
const FORMER_SHARDS = 32;

type Pace = () => Promise<void>;

/**
 * One scope's notes in the device's cache, in two parts: all of them as they once were, and those
 * that have changed since. A start then looks up each word only once, and an edit saves little.
 */
export class SavedNotes {
	readonly #store: SealedCache;
	/** A note never changes once it is indexed, so these are known by identity. */
	#whole: ReadonlySet<IndexedNote> = new Set();
	#recent: readonly IndexedNote[] = [];

	constructor(
		private readonly cache: Cache,
		private readonly scope: Scope,
		private readonly vocabulary: Vocabulary,
	) {
		this.#store = new SealedCache(cache, SAVED_FORMAT);
	}

	/** Any of them may be out of date, and a path may come twice. */
	async load(pace: Pace): Promise<IndexedNote[]> {
		this.#whole = new Set(await this.#read("whole", pace));
		this.#recent = await this.#read("recent", pace);

		return [...this.#whole, ...this.#recent];
	}

	/** Takes every note of the scope. */
	async save(notes: readonly IndexedNote[], pace: Pace): Promise<void> {
		let recent = notes.filter((note) => !this.#whole.has(note));

		const outdated = this.#whole.size - (notes.length - recent.length);
		const allowed = notes.length < MANY_NOTES ? 0 : notes.length * MOST_CHANGED;

		if (Math.max(recent.length, outdated) > allowed) {
			if (!(await this.#write("whole", notes, pace))) return;
			if (this.#whole.size === 0) await dropFormerShards(this.cache);

			this.#whole = new Set(notes);
			recent = [];
		}

		if (!areSame(recent, this.#recent) && (await this.#write("recent", recent, pace))) {
			this.#recent = recent;
		}
	}

	async #read(part: string, pace: Pace): Promise<IndexedNote[]> {
		const bytes = await this.#store.load(this.#keyOf(part), pace);

		return bytes ? decodeNotes(bytes, this.vocabulary, pace) : [];
	}

	async #write(part: string, notes: readonly IndexedNote[], pace: Pace): Promise<boolean> {
		const bytes = await encodeNotes(notes, this.vocabulary, pace);

		return this.#store.save(this.#keyOf(part), bytes, pace);
	}

	#keyOf(part: string): string {
		return `search-${this.scope}-${part}`;
	}
}

/** Of every scope, since one may never be searched again. Nothing else would remove their words. */
async function dropFormerShards(cache: Cache): Promise<void> {
	const keys = SCOPES.flatMap((scope) =>
		Array.from({ length: FORMER_SHARDS }, (_, number) => `search-${scope}-${number}`),
	);

	await cache.delete(keys).catch(() => undefined);
}

function areSame(a: readonly IndexedNote[], b: readonly IndexedNote[]): boolean {
	return a.length === b.length && a.every((note, index) => note === b[index]);
}
