import type { Version } from "../../../changes/history/kept-edit";
import type { ContentChange } from "../../../manifest/baselines";
import type { FileRecord } from "../../../manifest/file-table";
import type { Tracker } from "../../../manifest/tracker";
import type { Role } from "../../../vault/layout";

/** One checkout may fill a quarter of the history with old text, and no more. */
const MOST_OLD_BYTES = 25 * 1024 * 1024;

/** The manifest keeps the last seen text of just these. */
const WATCHED: readonly Role[] = ["page", "index", "log", "tasks", "source", "archive"];

/** A file that differs from this host's manifest. Another host may know why. */
export interface Sighting {
	readonly path: string;
	/** What this host knew, and when that had been written. */
	readonly before: Promise<Version | undefined>;
	readonly beforeTime: number;
	/** The hash that it has seen since. */
	readonly after: string | undefined;
	/** It changed while this host was not running. */
	readonly whileAway: boolean;
}

export function isWatched(role: Role): boolean {
	return WATCHED.includes(role);
}

/** A file that is too large to read has only a fingerprint. */
export function hashOf(
	file: Partial<Pick<FileRecord, "hash" | "fingerprint">>,
): string | undefined {
	return file.hash ?? file.fingerprint ?? undefined;
}

/** The sightings that nothing has explained yet, one for each file. */
export class Sightings {
	readonly #pending = new Map<string, Sighting>();
	/** Files that exist but were not read, such as ignored ones. Their first hash is no creation. */
	readonly #unread: Set<string>;
	#oldBytes = 0;

	constructor(private readonly tracker: Tracker) {
		const unread = tracker.manifest.files.all().filter(({ hash }) => !hash);

		this.#unread = new Set(unread.map(({ path }) => path));
	}

	get all(): Sighting[] {
		return [...this.#pending.values()];
	}

	/** Those of the manifest's changes that history follows. It must be shown them all. */
	sift(changes: readonly ContentChange[]): ContentChange[] {
		return changes.filter(({ path, before, after }) => {
			const wasUnread = this.#unread.delete(path);
			const file = after ?? before;

			if (after && !after.hash) this.#unread.add(path);
			if (wasUnread || !file || !isWatched(file.role) || !hashOf(file)) return false;

			return !before || !after || hashOf(before) !== hashOf(after);
		});
	}

	/** Asks for each old text at once, since the manifest lets go of it when it is next saved. */
	add(changes: readonly ContentChange[], whileAway: boolean): void {
		const deletedFirst = [...changes].sort((a, b) => Number(!!a.after) - Number(!!b.after));

		for (const { path, before, after } of deletedFirst) {
			const earlier = this.#pending.get(path) ?? this.#sightingOf(path, before, whileAway);

			this.#pending.set(path, { ...earlier, after: after && hashOf(after) });
		}
	}

	/** For those that an earlier process could not record. Theirs is the older text. */
	inherit(sightings: readonly Sighting[]): void {
		for (const sighting of sightings) {
			const file = this.tracker.manifest.files.get(sighting.path);

			this.#pending.set(sighting.path, { ...sighting, after: file && hashOf(file) });
		}
	}

	/** Removes a file's sighting. Without one, the answer is what the manifest knows of the file. */
	take(path: string): Sighting {
		const sighting =
			this.#pending.get(path) ??
			this.#sightingOf(path, this.tracker.manifest.files.get(path), false);

		this.settle([sighting]);

		return sighting;
	}

	isPending(sighting: Sighting): boolean {
		return this.#pending.get(sighting.path) === sighting;
	}

	/** A file that has been sighted again meanwhile stays. */
	settle(sightings: readonly Sighting[]): void {
		for (const sighting of sightings) {
			if (this.isPending(sighting)) this.#pending.delete(sighting.path);
		}

		if (this.#pending.size === 0) this.#oldBytes = 0;
	}

	#sightingOf(path: string, known: FileRecord | undefined, whileAway: boolean): Sighting {
		const after = known && hashOf(known);

		return { path, before: this.#oldText(known), beforeTime: known?.mtime ?? 0, after, whileAway };
	}

	async #oldText(file: FileRecord | undefined): Promise<Version | undefined> {
		if (!file?.hash) return undefined;

		const { hash, size } = file;

		if (this.#oldBytes + size > MOST_OLD_BYTES) return { hash };

		this.#oldBytes += size;

		return { hash, bytes: await this.tracker.texts.get(hash) };
	}
}
