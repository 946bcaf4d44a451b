import * as fs from "node:fs";
import { join } from "node:path";
import type { Stat } from "obsidian";
import type { Disk } from "../files/disk";
import { childOf, isHidden } from "../files/paths";

export class FolderDisk implements Disk {
	readonly basePath: string;

	constructor(folder: string) {
		this.basePath = fs.realpathSync(folder);
		if (this.stat("")?.type !== "folder") throw new Error(`${folder} is not a folder.`);
	}

	stat(path: string): Stat | null {
		try {
			const stat = fs.statSync(this.#full(path));
			const type = stat.isDirectory() ? "folder" : "file";

			return {
				type,
				ctime: Math.round(stat.birthtimeMs),
				mtime: Math.round(stat.mtimeMs),
				size: stat.size,
			};
		} catch (error) {
			if (["ENOENT", "ENOTDIR", "ELOOP"].includes((error as NodeJS.ErrnoException).code!))
				return null;
			throw error;
		}
	}

	list(path: string): string[] {
		return fs.readdirSync(this.#full(path));
	}

	read(path: string): Uint8Array {
		return fs.readFileSync(this.#full(path));
	}

	write(path: string, bytes: Uint8Array, mtime?: number): void {
		fs.writeFileSync(this.#full(path), bytes);
		if (mtime !== undefined) fs.utimesSync(this.#full(path), new Date(), new Date(mtime));
	}

	mkdir(path: string): void {
		fs.mkdirSync(this.#full(path), { recursive: true });
	}

	remove(path: string): void {
		fs.rmSync(this.#full(path), { recursive: true });
	}

	move(from: string, to: string): void {
		fs.renameSync(this.#full(from), this.#full(to));
	}

	/** Watches folder by folder: on Linux, Node's recursive watcher takes a handle for every file. */
	watch(listener: (path: string) => void): () => void {
		const watchers = new Map<string, fs.FSWatcher>();

		const watchTree = (path: string) => {
			watchers.get(path)?.close();
			if (isHidden(path) || this.stat(path)?.type !== "folder") return;

			const watcher = fs.watch(this.#full(path), (_, name) => changed(childOf(path, name ?? "")));
			watchers.set(
				path,
				watcher.on("error", () => watcher.close()),
			);
			for (const name of this.list(path)) watchTree(childOf(path, name));
		};

		const changed = (path: string) => {
			try {
				watchTree(path);
			} catch (error) {
				// A folder can go again before it is watched.
				if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
			}
			listener(path);
		};

		watchTree("");

		return () => watchers.forEach((watcher) => watcher.close());
	}

	#full(path: string): string {
		return join(this.basePath, path);
	}
}
