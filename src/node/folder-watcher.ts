import { readdirSync, watch, type FSWatcher } from "node:fs";
import { basename, join, sep } from "node:path";
import { clearInterval, setImmediate, setInterval } from "node:timers";
import type { Watcher } from "../vault/host";
import { isHidden } from "../vault/paths";
import { entryAt, isWithin, toVaultPath } from "./disk-paths";
import { isMissing } from "./system-errors";

/**
 * macOS and Windows watch a whole tree with one handle, and on Windows a handle on each folder
 * would stop its parent from being renamed. Node's imitation of this on Linux watches every file.
 */
const WATCHES_TREES = process.platform === "darwin" || process.platform === "win32";

/** The kernel drops events when its queue is full, and Node does not say so. */
const SUSPICIOUS_BURST = 1_000;

const RETRY_MILLISECONDS = 2_000;

/** It never keeps the process alive. `root` is a real path. */
export function folderWatcher(root: string): Watcher {
	return {
		watch(listener) {
			const tree = new WatchedTree(root, listener);

			return () => tree.close();
		},
	};
}

class WatchedTree {
	readonly #watchers = new Map<string, FSWatcher>();
	/** Folders that could not be watched, as when the system has run out of watches. */
	readonly #blindSpots = new Set<string>();
	readonly #retries = setInterval(() => this.#retryBlindSpots(), RETRY_MILLISECONDS).unref();
	#burst = 0;

	constructor(
		private readonly root: string,
		private readonly listener: (path: string) => void,
	) {
		this.#watch(root);
	}

	close(): void {
		clearInterval(this.#retries);
		this.#unwatch(this.root);
	}

	#watch(folder: string): void {
		try {
			const options = { persistent: false, recursive: WATCHES_TREES };
			const watcher = watch(folder, options, (event, name) => this.#onEvent(folder, event, name));

			this.#watchers.set(folder, watcher);
			watcher.on("error", () => this.#onFailure(folder));
			if (WATCHES_TREES) return;

			for (const child of readdirSync(folder, { withFileTypes: true })) {
				if (child.isDirectory() && !isHidden(child.name)) this.#watch(join(folder, child.name));
			}
		} catch (error) {
			// When a missing folder comes back, its parent says so. The root has no parent here.
			if (folder === this.root || !isMissing(error)) this.#blindSpots.add(folder);
		}
	}

	#unwatch(folder: string): void {
		this.#blindSpots.delete(folder);
		if (!this.#watchers.has(folder)) return;

		for (const [path, watcher] of this.#watchers) {
			if (!isWithin(folder, path)) continue;

			watcher.close();
			this.#watchers.delete(path);
		}
	}

	/** Reports only after watching, so that what lands in a new folder is seen one way or the other. */
	#refresh(absolute: string): void {
		this.#unwatch(absolute);
		if (absolute === this.root || (!WATCHES_TREES && isFolder(absolute))) this.#watch(absolute);

		this.listener(toVaultPath(this.root, absolute));
	}

	#onEvent(folder: string, event: string, name: string | null): void {
		this.#countEvent();

		// A folder's own removal comes under its own name. For the root, nothing else tells of it.
		const mayBeRoot = folder === this.root && event === "rename" && name === basename(folder);

		if (name === null || mayBeRoot) this.#refresh(this.root);
		else if (name.split(sep).some(isHidden)) return;
		else if (event === "rename") this.#refresh(join(folder, name));
		else this.listener(toVaultPath(this.root, join(folder, name)));
	}

	#countEvent(): void {
		if (this.#burst++ > 0) return;

		setImmediate(() => {
			const mayHaveOverflowed = this.#burst >= SUSPICIOUS_BURST;

			this.#burst = 0;
			if (mayHaveOverflowed && this.#watchers.size > 0) this.#refresh(this.root);
		});
	}

	#onFailure(folder: string): void {
		this.#unwatch(folder);
		this.#blindSpots.add(folder);
		this.listener("");
	}

	#retryBlindSpots(): void {
		for (const folder of [...this.#blindSpots]) this.#refresh(folder);
	}
}

function isFolder(absolute: string): boolean {
	try {
		return entryAt(absolute)?.isDirectory() ?? false;
	} catch {
		return false;
	}
}
