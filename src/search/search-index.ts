import type { Tracker } from "../manifest/tracker";
import { SparksError } from "../vault/errors";
import type { Host } from "../vault/host";
import { inBatches, pacer, Queue } from "../vault/scheduling";
import { Corpus } from "./corpus";
import { Feed, scopeOf } from "./feed";
import { analyse, type IndexedNote, type NoteToIndex, type Scope } from "./indexed-note";
import { NoteTexts } from "./note-texts";
import { SavedNotes } from "./saved-notes";
import { Selection } from "./selection";

const READ_AHEAD = 32;

/** Lets the app, and the first lint, have the start to themselves. */
const WARM_UP_DELAY_MS = 3_000;
const SAVE_DELAY_MS = 10_000;

/** So many notes are indexed in a fraction of a second. */
const FEW_NOTES = 200;

type Pace = () => Promise<void>;

/**
 * Keeps the corpus in step with the manifest, and saved on the device. A scope costs nothing until
 * it is first searched. All its work is done in slices, one job at a time.
 */
export class SearchIndex {
	readonly #corpus = new Corpus();
	readonly #queue = new Queue();
	/** Apart from searches, which need not wait: a note never changes once it is indexed. */
	readonly #saves = new Queue();
	readonly #opened = new Map<Scope, SavedNotes>();
	/** Paths that the manifest has news of. */
	readonly #behind = new Set<string>();
	readonly #unsaved = new Set<Scope>();
	readonly #feed: Feed;
	readonly #texts: NoteTexts;
	#cancelSave: (() => void) | undefined;
	#cancelWarmUp: (() => void) | undefined;
	#isBuilding = false;
	#closed = false;

	constructor(
		private readonly host: Host,
		private readonly tracker: Tracker,
	) {
		this.#feed = new Feed(tracker);
		this.#texts = new NoteTexts(tracker.texts, host.files);

		tracker.subscribe((changes) => {
			if (this.#opened.size > 0) for (const { path } of changes) this.#behind.add(path);
		});
	}

	/** Runs a task on those scopes once they are current. They hold still until it ends. */
	using<T>(scopes: readonly Scope[], task: (selection: Selection) => Promise<T> | T): Promise<T> {
		return this.#queue.run(async () => {
			const pace = this.#pacer();

			this.#isBuilding = !scopes.every((scope) => this.isQuickFor(scope));

			try {
				for (const scope of scopes) await this.#open(scope, pace);
				await this.#catchUp(pace);
			} finally {
				this.#isBuilding = false;
				this.host.work?.end("search");
				this.#saveSoon();
			}

			return task(new Selection(this.#corpus, scopes));
		});
	}

	/** Whether a task on this scope would start without a long wait for indexing. */
	isQuickFor(scope: Scope): boolean {
		let due = this.#behind.size;

		for (const record of this.#opened.has(scope) ? [] : this.tracker.manifest.files.all()) {
			if (scopeOf(record) === scope && ++due > FEW_NOTES) break;
		}

		return !this.#isBuilding && due <= FEW_NOTES;
	}

	/** While a long indexing is under way, resolves at its end. */
	get building(): Promise<void> | undefined {
		return this.#isBuilding ? this.#queue.drained() : undefined;
	}

	/** Gets the pages ready, before a step that must not take long. */
	warmUp(): Promise<void> {
		return this.using(["pages"], () => undefined);
	}

	warmUpSoon(): void {
		if (this.#closed) return;

		this.#cancelWarmUp = this.host.clock.after(WARM_UP_DELAY_MS, () => {
			// The first search would meet the same failure, and can tell its caller.
			this.warmUp().catch(() => undefined);
		});
	}

	textOf({ path }: Pick<IndexedNote, "path">): Promise<string> {
		return this.#texts.of(this.tracker.manifest.files.get(path));
	}

	/** Cuts short any indexing. What was complete can still be saved. */
	async stop(): Promise<void> {
		this.#closed = true;
		this.#cancelSave?.();
		this.#cancelWarmUp?.();
		await this.#queue.drained();
	}

	save(): Promise<void> {
		return this.#saves.run(async () => {
			const pace = pacer(this.host.clock);

			for (const [scope, store] of this.#opened) {
				if (this.#unsaved.delete(scope)) await store.save(this.#corpus.notesIn(scope), pace);
			}
		});
	}

	/** Takes from the saved notes what is still true, and leaves the rest to `catchUp`. */
	async #open(scope: Scope, pace: Pace): Promise<void> {
		if (this.#opened.has(scope)) return;

		const store = new SavedNotes(this.host.cache, scope, this.#corpus.vocabulary);
		const saved = await store.load(pace);
		const stillTrue = new Map<string, IndexedNote>();

		this.#opened.set(scope, store);

		for (const note of saved) {
			// A note whose scope has just changed may still be here under the old one.
			if (this.#isTrue(note) && !this.#corpus.get(note.path)) stillTrue.set(note.path, note);
		}

		await this.#corpus.add([...stillTrue.values()], pace);
		if (stillTrue.size < saved.length) this.#unsaved.add(scope);

		for (const record of this.tracker.manifest.files.all()) {
			if (scopeOf(record) === scope && !this.#corpus.get(record.path))
				this.#behind.add(record.path);
		}
	}

	async #catchUp(pace: Pace): Promise<void> {
		const paths = [...this.#behind];
		const fresh: IndexedNote[] = [];
		let done = 0;

		this.#behind.clear();

		for (const batch of inBatches(paths, READ_AHEAD)) {
			this.host.work?.report("search", done, paths.length);
			done += batch.length;

			for (const note of await Promise.all(batch.map((path) => this.#readIfDue(path)))) {
				if (note) fresh.push(await analyse(note, this.#corpus.vocabulary, pace));
				await pace();
			}
		}

		await this.#corpus.add(fresh, pace);
		for (const note of fresh) this.#unsaved.add(note.scope);
	}

	/** Removes the note at a path unless it is still true, and reads what should be there. */
	async #readIfDue(path: string): Promise<NoteToIndex | undefined> {
		const old = this.#corpus.get(path);
		const record = this.tracker.manifest.files.get(path);
		const scope = scopeOf(record);

		if (old && this.#isTrue(old)) return undefined;
		if (old) this.#unsaved.add(old.scope);
		this.#corpus.remove(path);

		if (!record || !scope || !this.#opened.has(scope)) return undefined;

		return { ...this.#feed.describe(record, scope), text: await this.#texts.of(record) };
	}

	#isTrue({ path, scope, stamp }: IndexedNote): boolean {
		const record = this.tracker.manifest.files.get(path);

		return (
			record !== undefined && scopeOf(record) === scope && this.#feed.stampOf(record) === stamp
		);
	}

	#pacer(): Pace {
		const pace = pacer(this.host.clock);

		return async () => {
			await pace();
			if (this.#closed) throw new SparksError("busy", "Sparks is shutting down. Try again.");
		};
	}

	#saveSoon(): void {
		if (this.#closed || this.#unsaved.size === 0) return;

		this.#cancelSave ??= this.host.clock.after(SAVE_DELAY_MS, () => {
			this.#cancelSave = undefined;
			void this.save();
		});
	}
}
