import type { DataWriteOptions, ListedFiles, Stat } from "obsidian";
import { nextTask } from "../core/next-task";
import { unimplemented } from "../core/unimplemented";
import { type Disk, diskError } from "./disk";
import { childOf, nameOf, parentOf } from "./paths";

export interface Faults {
	caseInsensitive?: boolean;
	windowsNames?: boolean;
	/** Asked before each write, rename and removal. A torn write leaves its first half, and fails. */
	onWrite?: (path: string) => "fail" | "tear" | undefined | void;
}

/** How the vault hears of the adapter's own changes. */
interface Observer {
	written(path: string): void;
	moved(from: string, to: string): void;
}

const WINDOWS_REFUSES = /[*"<>:|?]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

const encode = (text: string) => new TextEncoder().encode(text);
/** Drops a BOM, and garbles what is not UTF-8. */
const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export class Adapter {
	observer?: Observer;
	#queue: Promise<unknown> = Promise.resolve();
	#halted = false;

	constructor(
		readonly disk: Disk,
		readonly faults: Faults,
	) {}

	getName(): string {
		return this.disk.basePath?.split(/[\\/]/).pop() ?? "Vault";
	}

	exists(path: string, sensitive = false): Promise<boolean> {
		return this.#at(path, (found) => this.disk.stat(sensitive ? path : found) !== null);
	}

	stat(path: string): Promise<Stat | null> {
		return this.#at(path, (found) => this.disk.stat(found));
	}

	list(path: string): Promise<ListedFiles> {
		return this.#at(path, (folder) => {
			const paths = this.disk.list(folder).map((name) => childOf(folder, name));
			const ofType = (type: string) =>
				paths.filter((child) => this.disk.stat(child)?.type === type);

			return { files: ofType("file"), folders: ofType("folder") };
		});
	}

	read(path: string): Promise<string> {
		return this.#at(path, (found) => decode(this.disk.read(found)));
	}

	readBinary(path: string): Promise<ArrayBuffer> {
		return this.#at(path, (found) => new Uint8Array(this.disk.read(found)).buffer);
	}

	write(path: string, text: string, options?: DataWriteOptions): Promise<void> {
		return this.#at(path, (found) => this.#write(found, encode(text), options));
	}

	writeBinary(path: string, data: ArrayBuffer, options?: DataWriteOptions): Promise<void> {
		return this.#at(path, (found) => this.#write(found, new Uint8Array(data), options));
	}

	append(path: string, text: string, options?: DataWriteOptions): Promise<void> {
		return this.appendBinary(path, encode(text).buffer, options);
	}

	appendBinary(path: string, data: ArrayBuffer, options?: DataWriteOptions): Promise<void> {
		return this.#at(path, (found) => {
			const old = this.disk.stat(found) ? this.disk.read(found) : new Uint8Array();
			const bytes = new Uint8Array(old.length + data.byteLength);
			bytes.set(old);
			bytes.set(new Uint8Array(data), old.length);

			this.#write(found, bytes, options, old.length);
		});
	}

	/** Atomic among this adapter's calls. Another program can still write between the two steps. */
	process(
		path: string,
		change: (text: string) => string,
		options?: DataWriteOptions,
	): Promise<string> {
		return this.#at(path, async (found) => {
			const before = decode(this.disk.read(found));
			const after = change(before);
			if (after === before) return after;

			await this.#turn();
			this.#write(found, encode(after), options);

			return after;
		});
	}

	mkdir(path: string): Promise<void> {
		return this.#at(path, (found) => {
			this.#checkName(found);
			this.disk.mkdir(found);
			this.observer?.written(found);
		});
	}

	remove(path: string): Promise<void> {
		return this.#at(path, (found) => {
			if (this.disk.stat(found)?.type === "folder")
				throw diskError("EISDIR", "is a directory", path);
			this.#remove(found);
		});
	}

	rmdir(path: string, recursive: boolean): Promise<void> {
		return this.#at(path, (found) => {
			if (this.disk.list(found).length > 0 && !recursive)
				throw diskError("ENOTEMPTY", "directory not empty", path);
			this.#remove(found);
		});
	}

	rename(from: string, to: string): Promise<void> {
		return this.#at(from, (source) => {
			const taken = this.#locate(to);
			if (taken !== source && this.disk.stat(taken))
				throw new Error("Destination file already exists!");

			this.#move(source, childOf(parentOf(taken), nameOf(to)));
		});
	}

	copy(from: string, to: string): Promise<void> {
		return this.#at(to, (target) => {
			if (this.disk.stat(target)) throw diskError("EEXIST", "file already exists", to);
			this.#write(target, this.disk.read(this.#locate(from)));
		});
	}

	/** This machine has no system trash. */
	async trashSystem(): Promise<boolean> {
		return false;
	}

	trashLocal(path: string): Promise<void> {
		return this.#at(path, (found) => {
			let target = `.trash/${nameOf(found)}`;
			for (let copy = 2; this.disk.stat(target); copy++) {
				target = `.trash/${nameOf(found).replace(/(\.[^.]*)?$/, ` ${copy}$1`)}`;
			}

			this.disk.mkdir(".trash");
			this.#move(found, target);
		});
	}

	/** Runs a step after all that were asked for before it. */
	enqueue<T>(step: () => T | Promise<T>): Promise<T> {
		const result = this.#queue.then(() => this.#turn()).then(step);
		this.#queue = result.catch(() => {});

		return result;
	}

	/** Waits until a few turns of the event loop bring no more work, or for a second at most. */
	async drain(): Promise<void> {
		const deadline = performance.now() + 1000;

		for (let seen; seen !== this.#queue && !this.#halted && performance.now() < deadline;) {
			seen = this.#queue;
			await seen;
			for (let turn = 0; turn < 5; turn++) await nextTask();
		}
	}

	/** From now on no call has an effect or an answer, as when the process has died. */
	halt(): void {
		this.#halted = true;
	}

	async #turn(): Promise<void> {
		await nextTask();
		if (this.#halted) await new Promise(() => {});
	}

	#at<T>(path: string, step: (found: string) => T | Promise<T>): Promise<T> {
		return this.enqueue(() => step(this.#locate(path)));
	}

	/** Spells a path as the disk does. */
	#locate(path: string): string {
		if (path === "/" || path === "") return "";
		if (!this.faults.caseInsensitive) return path;

		const folder = this.#locate(parentOf(path));
		const names = this.disk.stat(folder)?.type === "folder" ? this.disk.list(folder) : [];
		const wanted = nameOf(path);

		return childOf(
			folder,
			names.find((name) => name.toLowerCase() === wanted.toLowerCase()) ?? wanted,
		);
	}

	#write(path: string, bytes: Uint8Array, options?: DataWriteOptions, kept = 0): void {
		this.#checkName(path);

		const fault = this.faults.onWrite?.(path);
		if (fault === "tear") this.disk.write(path, bytes.subarray(0, (kept + bytes.length) >> 1));
		if (fault === "tear" || fault === "fail") throw diskError("EIO", "i/o error", path);

		this.disk.write(path, bytes, options?.mtime);
		this.observer?.written(path);
	}

	#remove(path: string): void {
		if (this.faults.onWrite?.(path) === "fail") throw diskError("EIO", "i/o error", path);

		this.disk.remove(path);
		this.observer?.written(path);
	}

	#move(from: string, to: string): void {
		this.#checkName(to);
		if (this.faults.onWrite?.(to) === "fail") throw diskError("EIO", "i/o error", to);

		this.disk.move(from, to);
		this.observer?.moved(from, to);
	}

	#checkName(path: string): void {
		if (this.faults.windowsNames && WINDOWS_REFUSES.test(path)) {
			throw diskError("EINVAL", "Windows does not allow this name", path);
		}
	}
}

export class FileSystemAdapter extends Adapter {
	getBasePath(): string {
		return this.disk.basePath!;
	}

	getFullPath(path: string): string {
		return `${this.getBasePath()}/${path}`;
	}
}

export class CapacitorAdapter extends Adapter {}

unimplemented(Adapter, "getResourcePath getFilePath getFullPath");
