import type { FileEntry, Host } from "../vault/host";
import type { Layout, Role } from "../vault/layout";
import { isNote } from "../vault/paths";
import { Baselines, type ContentChange } from "./baselines";
import { isTextFile, readContent, type FileContent } from "./file-content";
import type { FileRecord, Standing } from "./file-table";
import type { Manifest } from "./manifest";
import { factsOf } from "./note-facts";
import type { SeenTexts } from "./seen-texts";
import type { Survey } from "./survey";

const READ_AHEAD_FILES = 32;
const READ_AHEAD_BYTES = 16 * 1024 * 1024;

/** Past this many files, linting all again is cheaper than working out which are affected. */
const MANY_FILES = 1_000;

/** The roles whose last seen text is worth keeping. */
const REMEMBERED: readonly Role[] = ["page", "source", "archive", "index", "log", "tasks"];

export interface IndexingRun {
	readonly layout: Layout;
	readonly pace: () => Promise<void>;
	/** Files left unread are marked so, and the next run takes them up. */
	readonly shouldStop: () => boolean;
	readonly onProgress: (done: number, total: number) => void;
}

/** Brings the manifest in line with a survey of the disk. */
export class Indexer {
	readonly #baselines: Baselines;

	constructor(
		private readonly host: Host,
		private readonly manifest: Manifest,
		private readonly texts: SeenTexts,
	) {
		this.#baselines = new Baselines(manifest, texts);
	}

	/** Answers with the files whose content is new, different or gone. */
	apply(survey: Survey, run: IndexingRun): Promise<ContentChange[]> {
		if (survey.suspects.length + survey.gone.length > MANY_FILES) this.manifest.touchAll();

		return this.manifest.db.batch(async () => {
			await this.#updateNames(survey, run);

			const changes = [
				...survey.gone.map((before) => ({ path: before.path, before, after: undefined })),
				...(await this.#readAll(survey.suspects, run)),
			];

			// Reading may have found that a listed file is gone.
			await this.manifest.settleLinks(run.pace);
			await this.#baselines.follow(changes, run.pace);

			for (const { before } of changes) if (before?.hash) this.texts.release(before.hash);

			return changes;
		});
	}

	/** Gives each file its role under another profile, and marks it to be read again. */
	reassignRoles({ layout, pace }: IndexingRun): Promise<void> {
		this.manifest.touchAll();
		this.manifest.setLinkPrefixes(layout.profile.link_prefixes);

		return this.manifest.db.batch(async () => {
			for (const record of this.manifest.files.all()) {
				this.manifest.restamp({ ...record, role: layout.roleOf(record.path), standing: "unread" });
				await pace();
			}
		});
	}

	/** Every name goes in before any note, so that each link is resolved only once. */
	async #updateNames({ suspects, gone }: Survey, { layout, pace }: IndexingRun): Promise<void> {
		for (const record of gone) {
			this.manifest.removeFile(record, this.host.clock.now());
			await pace();
		}

		for (const { path } of suspects) {
			if (!this.manifest.files.get(path)) this.manifest.addFile(path, layout.roleOf(path));
			await pace();
		}

		await this.manifest.settleLinks(pace);
	}

	async #readAll(entries: readonly FileEntry[], run: IndexingRun): Promise<ContentChange[]> {
		const changes: ContentChange[] = [];
		let done = 0;

		for (const batch of readAhead(entries)) {
			if (run.shouldStop()) break;

			const readAt = this.host.clock.now();
			const contents = await Promise.all(
				batch.map((entry) => readContent(this.host.files, entry, run.layout.roleOf(entry.path))),
			);

			for (const [index, entry] of batch.entries()) {
				const change = await this.#record(entry, contents[index], readAt, run.layout);

				if (change) changes.push(change);
				await run.pace();
			}

			run.onProgress((done += batch.length), entries.length);
		}

		return changes;
	}

	async #record(
		entry: FileEntry,
		content: FileContent | undefined,
		readAt: number,
		layout: Layout,
	): Promise<ContentChange | undefined> {
		const before = this.manifest.files.get(entry.path);

		if (!before) return undefined;

		if (!content) {
			this.manifest.removeFile(before, readAt);

			return { path: entry.path, before, after: undefined };
		}

		const after: FileRecord = {
			...before,
			size: entry.size,
			mtime: entry.mtime,
			hash: content.hash ?? null,
			fingerprint: content.fingerprint ?? null,
			problem: content.problem ?? null,
			standing: standingOf(entry, content, readAt),
		};

		const isIndexed = before.standing === "settled" || before.standing === "racy";
		const isSame = sameContent(before, after);

		if (isIndexed && isSame) {
			if (!sameStamp(before, after)) this.manifest.restamp(after);

			return undefined;
		}

		await this.#index(after, content, layout);

		if (isSame && before.standing === "provisional") return undefined;

		return { path: entry.path, before: before.hash === null ? undefined : before, after };
	}

	async #index(record: FileRecord, { text, bytes }: FileContent, layout: Layout): Promise<void> {
		const { path, role, hash } = record;

		// The inbox is split into entries when it is needed, and nothing else in it matters.
		if (text === undefined || !isNote(path) || role === "inbox") {
			this.manifest.setContent(record, undefined);
		} else {
			const { metadata, provisional } = this.host.metadata.of(path, text);
			const note = { path, role, text, metadata };
			const facts = await factsOf(note, layout);

			this.manifest.setContent(
				provisional ? { ...record, standing: "provisional" } : record,
				facts,
			);
		}

		if (hash && bytes && isTextFile(path) && REMEMBERED.includes(role)) {
			await this.texts.keep(hash, bytes);
		}
	}
}

function standingOf({ mtime }: FileEntry, content: FileContent, readAt: number): Standing {
	if (content.failed) return "unread";

	// A time in whole seconds betrays a disk, such as FAT, that keeps nothing finer.
	const tick = mtime % 1_000 === 0 ? 2_000 : 20;

	return content.bytes && Math.abs(readAt - mtime) <= tick ? "racy" : "settled";
}

function sameContent(a: FileRecord, b: FileRecord): boolean {
	return a.hash === b.hash && a.fingerprint === b.fingerprint && a.problem === b.problem;
}

function sameStamp(a: FileRecord, b: FileRecord): boolean {
	return a.size === b.size && a.mtime === b.mtime && a.standing === b.standing;
}

function* readAhead(entries: readonly FileEntry[]): Generator<FileEntry[]> {
	let batch: FileEntry[] = [];
	let bytes = 0;

	for (const entry of entries) {
		batch.push(entry);
		bytes += entry.size;

		if (batch.length >= READ_AHEAD_FILES || bytes >= READ_AHEAD_BYTES) {
			yield batch;
			batch = [];
			bytes = 0;
		}
	}

	if (batch.length > 0) yield batch;
}
