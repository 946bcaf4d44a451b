import type { FileRecord } from "../manifest/file-table";
import type { Tracker } from "../manifest/tracker";
import { SparksError } from "../vault/errors";
import type { Host } from "../vault/host";
import { inBatches, pacer, Queue } from "../vault/scheduling";
import { SealedCache } from "../vault/sealed-cache";
import { Corpus } from "./corpus";
import { Feed, scopeOf } from "./feed";
import { analyse, type IndexedNote, type Scope } from "./indexed-note";
import { NoteTexts } from "./note-texts";
import { Selection } from "./selection";
import { decodeShard, encodeShard, SHARD_FORMAT, shardFor, shardsOf } from "./shards";

const READ_AHEAD = 32;
const SAVE_DELAY_MS = 10_000;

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
	readonly #opened = new Set<Scope>();
	/** Paths that the manifest has news of. */
	readonly #behind = new Set<string>();
	readonly #unsaved = new Set<string>();
	readonly #feed: Feed;
	readonly #texts: NoteTexts;
	readonly #store: SealedCache;
	#cancelSave: (() => void) | undefined;
	#closed = false;

	constructor(
		private readonly host: Host,
		private readonly tracker: Tracker,
	) {
		this.#feed = new Feed(tracker);
		this.#texts = new NoteTexts(tracker.texts, host.files);
		this.#store = new SealedCache(host.cache, SHARD_FORMAT);

		tracker.subscribe((changes) => {
			if (this.#opened.size > 0) for (const { path } of changes) this.#behind.add(path);
		});
	}

	/** Runs a task on those scopes once they are current. They hold still until it ends. */
	using<T>(scopes: readonly Scope[], task: (selection: Selection) => Promise<T> | T): Promise<T> {
		return this.#queue.run(async () => {
			const pace = this.#pacer();

			try {
				for (const scope of scopes) await this.#open(scope, pace);
				await this.#catchUp(pace);
			} finally {
				this.#saveSoon();
			}

			return task(new Selection(this.#corpus, scopes));
		});
	}

	textOf({ path }: IndexedNote): Promise<string> {
		return this.#texts.of(this.tracker.manifest.files.get(path));
	}

	/** Cuts short any indexing. What was done so far is saved, and the next start goes on from it. */
	async close(): Promise<void> {
		this.#closed = true;
		this.#cancelSave?.();
		await this.#queue.drained();
		await this.#saves.run(() => this.#save());
	}

	/** Takes from the saved shards what is still true, and leaves the rest to `catchUp`. */
	async #open(scope: Scope, pace: Pace): Promise<void> {
		if (this.#opened.has(scope)) return;

		const { files } = this.tracker.manifest;

		this.#opened.add(scope);

		for (const shard of shardsOf(scope)) {
			const bytes = await this.#store.load(shard);

			for (const note of bytes ? await decodeShard(bytes, this.#corpus.vocabulary, pace) : []) {
				if (this.#isTrue(note)) this.#corpus.put(note);
				else this.#unsaved.add(shard);

				await pace();
			}
		}

		for (const record of files.all()) {
			if (scopeOf(record) === scope && this.#corpus.get(record.path)?.scope !== scope)
				this.#behind.add(record.path);
		}
	}

	async #catchUp(pace: Pace): Promise<void> {
		const { files } = this.tracker.manifest;

		for (const paths of inBatches([...this.#behind], READ_AHEAD)) {
			const due = paths.flatMap((path) => {
				this.#behind.delete(path);

				return this.#dropIfUntrue(path) ? [] : (files.get(path) ?? []);
			});

			await this.#index(due, pace);
		}
	}

	/** Answers whether the note is still there. */
	#dropIfUntrue(path: string): boolean {
		const note = this.#corpus.get(path);

		if (!note || this.#isTrue(note)) return note !== undefined;

		this.#corpus.remove(path);
		this.#unsaved.add(shardFor(note));

		return false;
	}

	async #index(records: readonly FileRecord[], pace: Pace): Promise<void> {
		// Described at once, so that the description and the stamp are of the same text.
		const notes = await Promise.all(
			records.map(async (record) => {
				const scope = scopeOf(record);

				if (!scope || !this.#opened.has(scope)) return [];

				return [{ ...this.#feed.describe(record, scope), text: await this.#texts.of(record) }];
			}),
		);

		for (const note of notes.flat()) {
			this.#corpus.put(await analyse(note, this.#corpus.vocabulary, pace));
			this.#unsaved.add(shardFor(note));
			await pace();
		}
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
			void this.#saves.run(() => this.#save());
		});
	}

	async #save(): Promise<void> {
		const pace = pacer(this.host.clock);
		const shards = new Map([...this.#unsaved].map((shard) => [shard, [] as IndexedNote[]]));

		this.#unsaved.clear();

		for (const entry of shards.size > 0 ? this.#corpus.entries : []) {
			if (entry) shards.get(shardFor(entry.note))?.push(entry.note);
		}

		for (const [shard, notes] of shards) {
			await this.#store.save(shard, await encodeShard(notes, this.#corpus.vocabulary, pace));
		}
	}
}
