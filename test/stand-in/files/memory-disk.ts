import type { Stat } from "obsidian";
import { type Disk, diskError } from "./disk";
import { nameOf, parentOf } from "./paths";

interface Entry {
	ctime: number;
	mtime: number;
	content: Uint8Array | Map<string, Entry>;
}

export class MemoryDisk implements Disk {
	#root = newEntry(new Map());
	#listeners = new Set<(path: string) => void>();

	stat(path: string): Stat | null {
		const entry = this.#find(path);
		if (!entry) return null;

		const { ctime, mtime, content } = entry;

		return content instanceof Map
			? { type: "folder", ctime, mtime, size: 0 }
			: { type: "file", ctime, mtime, size: content.length };
	}

	list(path: string): string[] {
		return [...this.#folder(path).keys()];
	}

	read(path: string): Uint8Array {
		const { content } = this.#existing(path);
		if (content instanceof Map) throw diskError("EISDIR", "illegal operation on a directory", path);

		return content;
	}

	write(path: string, bytes: Uint8Array, mtime?: number): void {
		const old = this.#find(path);
		if (old?.content instanceof Map)
			throw diskError("EISDIR", "illegal operation on a directory", path);

		this.#put(path, {
			content: new Uint8Array(bytes),
			ctime: old?.ctime ?? Date.now(),
			// Memory is fast enough to write twice in a millisecond.
			mtime: mtime ?? Math.max(Date.now(), (old?.mtime ?? 0) + 1),
		});
	}

	mkdir(path: string): void {
		const type = this.stat(path)?.type;
		if (type === "folder") return;
		if (type === "file") throw diskError("EEXIST", "file already exists", path);

		this.mkdir(parentOf(path));
		this.#put(path, newEntry(new Map()));
	}

	remove(path: string): void {
		this.#existing(path);
		this.#folder(parentOf(path)).delete(nameOf(path));
		this.#report(path);
	}

	move(from: string, to: string): void {
		if (to.startsWith(`${from}/`)) throw diskError("EINVAL", "invalid argument", to);

		this.#put(to, this.#existing(from));
		if (from !== to) this.remove(from);
	}

	watch(listener: (path: string) => void): () => void {
		this.#listeners.add(listener);

		return () => this.#listeners.delete(listener);
	}

	#put(path: string, entry: Entry): void {
		this.#folder(parentOf(path)).set(nameOf(path), entry);
		this.#report(path);
	}

	#report(path: string): void {
		for (const listener of this.#listeners) listener(path);
	}

	#find(path: string): Entry | undefined {
		if (path === "") return this.#root;

		const siblings = this.#find(parentOf(path))?.content;

		return siblings instanceof Map ? siblings.get(nameOf(path)) : undefined;
	}

	#existing(path: string): Entry {
		const entry = this.#find(path);
		if (!entry) throw diskError("ENOENT", "no such file or directory", path);

		return entry;
	}

	#folder(path: string): Map<string, Entry> {
		const { content } = this.#existing(path);
		if (!(content instanceof Map)) throw diskError("ENOTDIR", "not a directory", path);

		return content;
	}
}

function newEntry(content: Entry["content"]): Entry {
	return { ctime: Date.now(), mtime: Date.now(), content };
}
