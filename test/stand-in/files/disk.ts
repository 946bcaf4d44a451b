import type { Stat } from "obsidian";

/** The storage under an adapter. The root is "". Failures carry Node's error codes. */
export interface Disk {
	/** Set when the files are really there. */
	readonly basePath?: string;
	stat(path: string): Stat | null;
	/** The names in a folder. */
	list(path: string): string[];
	read(path: string): Uint8Array;
	/** Makes no folders. */
	write(path: string, bytes: Uint8Array, mtime?: number): void;
	/** Makes any missing parents too. */
	mkdir(path: string): void;
	remove(path: string): void;
	move(from: string, to: string): void;
	/** Reports paths that may have changed. Gives a function that stops it. */
	watch(listener: (path: string) => void): () => void;
}

export function diskError(code: string, problem: string, path: string): Error {
	return Object.assign(new Error(`${code}: ${problem}, '${path}'`), { code });
}
