import type { Change } from "../../changes/edit";
import type { ContentChange } from "../../manifest/baselines";
import { sha256 } from "../../vault/bytes";
import type { HeldLock, PersonEdit } from "../../vault/host";
import { isHidden } from "../../vault/paths";
import { Queue } from "../../vault/scheduling";
import type { Wiki } from "../wiki";
import { isWatched } from "./outside/sightings";
import { Unexplained } from "./outside/unexplained";

/** Lets a burst of writes end, and the plugin say which of them are the person's. */
const DELAY_MS = 250;
const RETRY_MS = 5_000;

/** Decides when the writes that Sparks did not make go into the history. */
export class Recorder {
	readonly #unexplained: Unexplained;
	readonly #attempts = new Queue();
	readonly #isFirstIndexing: boolean;
	/** The hashes that the change in hand gives each of its files: written, and rolled back. */
	readonly #ownWrites = new Map<string, readonly (string | null | undefined)[]>();
	/** What the person did before the profile and the manifest were current. */
	readonly #earlyEdits: PersonEdit[] = [];
	#phase: "starting" | "running" | "closed" = "starting";
	#cancelAttempt: (() => void) | undefined;
	#stopWatchingPerson: (() => void) | undefined;

	/** It must be made before the first sweep. */
	constructor(
		private readonly wiki: Wiki,
		private readonly onRecorded: () => void,
	) {
		this.#unexplained = new Unexplained(wiki);
		this.#isFirstIndexing = wiki.manifest.files.size === 0;

		wiki.tracker.subscribe((changes) => this.#notice(changes));

		this.#stopWatchingPerson = wiki.host.person?.watch((edit) => this.#hear(edit));
	}

	/** Call it once the first sweep is over. */
	async start(): Promise<void> {
		await this.#unexplained.inherit();
		if (this.wiki.host.person) await this.#unexplained.personTexts.dropOld().catch(() => undefined);

		this.#phase = "running";

		for (const edit of this.#earlyEdits.splice(0)) this.#hear(edit);
		if (!this.#unexplained.isEmpty) this.#attemptIn(DELAY_MS);
	}

	/** Records what it can without waiting for the lock. Never rejects. Answers whether that was all. */
	catchUp(): Promise<boolean> {
		return this.#attempts.run(async () => {
			const isDone = await this.#attempt().catch(() => false);

			await this.#unexplained.bequeath();
			if (!isDone) this.#attemptIn(RETRY_MS);

			return isDone;
		});
	}

	/** For a caller that holds the lock. */
	async recordAll(lock: HeldLock): Promise<void> {
		await this.#unexplained.dropExplained();
		if (!this.#unexplained.isEmpty) await this.#unexplained.record(lock);
	}

	/** A write on disk that came just before one of ours goes into the history ahead of it. */
	async beforeChange({ edits }: Change, lock: HeldLock): Promise<void> {
		const { layout, manifest, tracker } = this.wiki;
		const watched = edits.filter(({ path }) => isWatched(layout.roleOf(path)));
		const unseen: string[] = [];

		for (const { path, before } of watched) {
			if ((before && (await sha256(before))) !== manifest.files.get(path)?.hash) unseen.push(path);
		}

		if (unseen.length > 0) await tracker.reread(unseen);

		await this.recordAll(lock);

		for (const { path, before, after } of watched) {
			this.#ownWrites.set(path, [after && (await sha256(after)), before && (await sha256(before))]);
		}
	}

	afterChange(): void {
		this.#ownWrites.clear();
	}

	async close(): Promise<void> {
		this.#phase = "closed";
		this.#cancelAttempt?.();
		this.wiki.tracker.stop();

		// The manifest is about to be saved, with whatever an update that is under way finds.
		await this.wiki.tracker.whileSteady(() => Promise.resolve());
		await this.catchUp();
		this.#stopWatchingPerson?.();
	}

	async #attempt(): Promise<boolean> {
		await this.#unexplained.dropExplained();

		if (this.#unexplained.isEmpty) return true;
		if (!(await this.wiki.writer.ifFree((lock) => this.#unexplained.record(lock)))) return false;

		this.onRecorded();

		return true;
	}

	#hear(edit: PersonEdit): void {
		// Obsidian opens notes that no listing has, such as those of the self-check.
		if (isHidden(edit.path)) return;

		if (this.#phase === "starting") {
			if (!this.#isFirstIndexing) this.#earlyEdits.push(edit);

			return;
		}

		// If it cannot be noted as theirs, it is at least recorded as outside.
		this.#unexplained.takeIn(edit).catch(() => undefined);
		this.#attemptIn(DELAY_MS);
	}

	#notice(all: readonly ContentChange[]): void {
		const { sightings } = this.#unexplained;
		const isStarting = this.#phase === "starting";

		const changes = sightings
			.sift(all)
			.filter(({ path, after }) => !this.#ownWrites.get(path)?.includes(after?.hash));

		if (changes.length === 0 || !this.wiki.exists || (isStarting && this.#isFirstIndexing)) return;

		sightings.add(changes, isStarting);
		this.#attemptIn(DELAY_MS);
	}

	#attemptIn(delay: number): void {
		if (this.#phase !== "running") return;

		this.#cancelAttempt ??= this.wiki.host.clock.after(delay, () => {
			this.#cancelAttempt = undefined;
			void this.catchUp();
		});
	}
}
