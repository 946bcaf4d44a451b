import type { Host } from "../vault/host";
import type { Inference } from "../vault/inference/infer-profile";
import type { Profile } from "../vault/profile";
import type { LoadedProfile } from "../vault/profile-loader";
import { pacer, Queue } from "../vault/scheduling";
import type { ContentChange } from "./baselines";
import { Indexer, type IndexingRun } from "./indexer";
import { Manifest } from "./manifest";
import { ProfileKeeper } from "./profile-keeper";
import { Saver } from "./saver";
import { SeenTexts } from "./seen-texts";
import { inheritBaselines, loadImage } from "./snapshot";
import { surveyPaths, surveyVault, type Survey } from "./survey";

/** Lets both halves of a rename, or a burst of saves, arrive together. */
const WATCH_DELAY_MS = 100;

/** Past this many reported paths, one listing is quicker than a look at each. */
const MANY_PATHS = 500;

/** Equals no shape, so the next sound profile has every file read again. */
const MIXED_SHAPES = "mixed";

export interface TrackerEvents {
	onProgress(done: number, total: number): void;
	/** Files have changed, or the profile has. */
	onChange(changes: readonly ContentChange[]): void;
}

/** Keeps the manifest and the profile current. It does one thing at a time. */
export class Tracker {
	readonly texts: SeenTexts;
	readonly saver: Saver;

	readonly #profile: ProfileKeeper;
	readonly #indexer: Indexer;
	readonly #queue = new Queue();
	readonly #listeners: ((changes: readonly ContentChange[]) => void)[] = [];
	#reported = new Set<string>();
	#noticed = new Set<string>();
	#closed = false;
	#stopWatching: (() => void) | undefined;
	#cancelCatchUp: (() => void) | undefined;

	private constructor(
		private readonly host: Host,
		readonly manifest: Manifest,
		private readonly events: TrackerEvents,
		savedBytes: number,
	) {
		this.texts = new SeenTexts(host.cache);
		this.saver = new Saver({ host, manifest, texts: this.texts, steady: this.#queue }, savedBytes);
		this.#profile = new ProfileKeeper(host, manifest);
		this.#indexer = new Indexer(host, manifest, this.texts);
	}

	/** Opens the saved manifest and starts watching. It is not current until the first sweep. */
	static async open(host: Host, events: TrackerEvents): Promise<Tracker> {
		const pace = pacer(host.clock);
		const image = await loadImage(host.cache, pace);
		const manifest = await Manifest.open(image, pace);
		const tracker = new Tracker(host, manifest, events, image?.length ?? 0);

		if (!image) {
			await inheritBaselines(host.cache, manifest.db, pace);
			await tracker.texts.releaseAll();
		}

		if (host.metadata.pending() === 0) tracker.#retryProvisional();
		tracker.#stopWatching = host.watcher?.watch((path) => tracker.#report(path));

		return tracker;
	}

	get profile(): LoadedProfile {
		return this.#profile.current;
	}

	/** What the profile would be if `Sparks.md` gave just these keys. Nothing changes. */
	inferGiven(given: Partial<Profile>): Promise<Inference> {
		return this.#queue.run(() => this.#profile.inferGiven(given));
	}

	/** Tells the listener, for as long as the tracker lives, of each file whose content changes. */
	subscribe(listener: (changes: readonly ContentChange[]) => void): void {
		this.#listeners.push(listener);
	}

	/** Compares the whole vault with the disk. */
	sweep(): Promise<void> {
		return this.#queue.run(() => this.#update("all"));
	}

	/** Takes in what the watcher has reported, and looks again at the paths given. */
	catchUp(paths: readonly string[] = []): Promise<void> {
		return this.#queue.run(() => this.#update(paths));
	}

	/** For files that are known to have changed, perhaps within one tick of the disk's clock. */
	reread(paths: readonly string[]): Promise<void> {
		for (const path of paths) this.#reported.add(path);

		return this.catchUp();
	}

	/** The paths that were found new, changed or gone since this was last asked. */
	takeNoticed(): string[] {
		const paths = [...this.#noticed];

		this.#noticed = new Set();

		return paths;
	}

	/** Runs a task that spans pauses while the manifest holds still. It must not update it. */
	whileSteady<T>(task: () => Promise<T>): Promise<T> {
		return this.#queue.run(task);
	}

	/** Whether the task in hand is holding up another. A long one should end, and queue its rest. */
	get isWanted(): boolean {
		return this.#queue.hasWaiting;
	}

	/** Cuts short any indexing under way, and takes no further notice of the vault. */
	stop(): void {
		this.#closed = true;
		this.#stopWatching?.();
		this.#cancelCatchUp?.();
		this.saver.stop();
		this.#stopWatching = undefined;
	}

	async close(): Promise<void> {
		this.stop();
		await this.saver.save();
		this.manifest.db.close();
	}

	async #update(scope: readonly string[] | "all"): Promise<void> {
		if (this.#closed) return;

		const reported = this.#reported;
		const profileBefore = this.profile;

		this.#reported = new Set();

		try {
			const survey = await this.#surveyUnderProfile(scope, reported);
			const differs = survey.suspects.length + survey.gone.length > 0;
			const changes = differs ? await this.#indexer.apply(survey, this.#newRun()) : [];

			for (const { path } of changes) this.#noticed.add(path);
			for (const listener of this.#listeners) listener(changes);

			if (changes.length > 0 || this.profile !== profileBefore) this.events.onChange(changes);
		} catch (error) {
			for (const path of reported) this.#reported.add(path);
			throw error;
		} finally {
			this.host.work?.end("index");
			this.saver.saveLater();
		}
	}

	/** The profile may be inferred from the files, so it is settled after listing and before reading. */
	async #surveyUnderProfile(
		scope: readonly string[] | "all",
		reported: Set<string>,
	): Promise<Survey> {
		for (;;) {
			const survey = await this.#survey(scope, reported);

			await this.#profile.follow(survey);

			if (!(await this.#followShape())) return survey;

			// Every file must now be read again, unless this is the first indexing.
			if (scope === "all" && this.manifest.files.size === 0) return survey;

			reported.add("");
		}
	}

	#survey(scope: readonly string[] | "all", reported: ReadonlySet<string>): Promise<Survey> {
		const { files } = this.host;

		if (scope === "all" || reported.has("") || reported.size > MANY_PATHS) {
			return surveyVault(files, this.manifest.files, reported);
		}

		return surveyPaths(files, this.manifest.files, new Set([...reported, ...scope]), reported);
	}

	/** Answers whether the profile now gives the rows another meaning than they were made with. */
	async #followShape(): Promise<boolean> {
		const { layout, problem } = this.profile;
		const shape = shapeOf(layout.profile);

		if (shape === this.manifest.setting("shape")) return false;

		// After a start with a broken profile, files are read under a layout that is only a stand-in.
		if (problem) {
			if (this.manifest.setting("shape") !== MIXED_SHAPES)
				this.manifest.setSetting("shape", MIXED_SHAPES);

			return false;
		}

		await this.#indexer.reassignRoles(this.#newRun());
		this.manifest.setSetting("shape", shape);

		return true;
	}

	#newRun(): IndexingRun {
		return {
			layout: this.profile.layout,
			pace: pacer(this.host.clock),
			shouldStop: () => this.#closed,
			onProgress: (done, total) => {
				this.host.work?.report("index", done, total);
				this.events.onProgress(done, total);
			},
		};
	}

	#retryProvisional(): void {
		for (const { path, standing } of this.manifest.files.all()) {
			if (standing === "provisional") this.#reported.add(path);
		}
	}

	#report(path: string): void {
		this.#reported.add(path);

		this.#cancelCatchUp ??= this.host.clock.after(WATCH_DELAY_MS, () => {
			this.#cancelCatchUp = undefined;
			// The paths stay reported after a failure, so the next call meets it and tells its caller.
			this.catchUp().catch(() => undefined);
		});
	}
}

/** The settings that decide what is stored about a file. */
function shapeOf(profile: Profile): string {
	return JSON.stringify([
		[profile.page_folders, profile.source_folders, profile.memory_folder, profile.ignore],
		[profile.inbox, profile.index, profile.log, profile.ledger, profile.collections_folder],
		[profile.title_keys, profile.source_keys, profile.updated_keys, profile.link_prefixes],
		[profile.rules, profile.collection_sources],
	]);
}
