import { parseNote } from "../../src/markdown/parse-note";
import { sameBytes } from "../../src/vault/bytes";
import type { Host } from "../../src/vault/host";
import { isHidden, isInside } from "../../src/vault/paths";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export type Content = string | Uint8Array;

/** A clock that moves only when it is told to. */
export class FakeClock {
	time = Date.parse("2026-12-25T12:00:00Z");
	offset = 0;
	#timers = new Set<{ due: number; callback: () => void }>();

	now = () => this.time;
	utcOffset = () => this.offset;
	elapsed = () => performance.now();
	pause = () => Promise.resolve();

	after = (milliseconds: number, callback: () => void) => {
		const timer = { due: this.time + milliseconds, callback };

		this.#timers.add(timer);

		return () => void this.#timers.delete(timer);
	};

	advance(milliseconds: number) {
		this.time += milliseconds;

		for (const timer of [...this.#timers]) {
			if (timer.due <= this.time && this.#timers.delete(timer)) timer.callback();
		}
	}
}

/** One device's disk and cache, which outlive the processes that use them. */
export class MemoryDisk {
	readonly clock = new FakeClock();
	readonly cache = new Map<string, Uint8Array>();
	readonly files = new Map<string, { bytes: Uint8Array; mtime: number }>();
	readonly folders = new Set<string>();
	readonly watchers = new Set<(path: string) => void>();
	lockQueue: Promise<void> = Promise.resolve();

	constructor(files: Record<string, Content> = {}) {
		for (const [path, content] of Object.entries(files)) this.write(path, content);
	}

	/** As an editor or another program would. Each write takes a moment, so that times differ. */
	write(path: string, content: Content) {
		const bytes = typeof content === "string" ? encoder.encode(content) : content;

		this.files.set(path, { bytes, mtime: (this.clock.time += 1) });
		this.#report(path);
	}

	append(path: string, text: string) {
		this.write(path, (this.text(path) ?? "") + text);
	}

	remove(path: string) {
		this.files.delete(path);
		this.#report(path);
	}

	/** A file or a folder. Times stay, and no link is rewritten. */
	rename(from: string, to: string) {
		for (const [path, file] of [...this.files]) {
			if (path !== from && !isInside(path, from)) continue;

			this.files.delete(path);
			this.files.set(to + path.slice(from.length), file);
		}

		this.#report(from);
		this.#report(to);
	}

	/** With any byte order mark. */
	text(path: string): string | undefined {
		const file = this.files.get(path);

		return file && decoder.decode(file.bytes);
	}

	/** All that a person would see in the vault, by path. */
	notes(): Record<string, string> {
		const paths = [...this.files.keys()].filter((path) => !isHidden(path)).sort();

		return Object.fromEntries(paths.map((path) => [path, this.text(path)!]));
	}

	#report(path: string) {
		for (const watcher of this.watchers) watcher(path);
	}
}

export interface MemoryHostOptions {
	deviceId?: string;
	/** Default: true. Without it, every call sweeps. */
	watch?: boolean;
}

/** One process's view of a disk. */
export class MemoryHost implements Host {
	readonly kind = "folder";
	readonly vault = { name: "Test vault", root: "/vault" };
	readonly deviceId: string;
	readonly clock: FakeClock;
	readonly watcher: Host["watcher"];

	/** Runs before each write. It may throw, edit the disk, or call `kill`. */
	beforeWrite: ((path: string, bytes: Uint8Array | undefined) => unknown) | undefined;
	/** Every path whose bytes were asked for. */
	readonly reads: string[] = [];

	#dead = false;
	#releaseLock = () => {};

	constructor(
		readonly disk: MemoryDisk,
		{ deviceId = "device-a", watch = true }: MemoryHostOptions = {},
	) {
		this.deviceId = deviceId;
		this.clock = disk.clock;

		const subscribe = (listener: (path: string) => void) => {
			disk.watchers.add(listener);

			return () => void disk.watchers.delete(listener);
		};

		this.watcher = watch ? { watch: subscribe } : undefined;
	}

	/** From now on this process reaches neither disk nor cache, and its lock has expired. */
	kill() {
		this.#dead = true;
		this.#releaseLock();
	}

	readonly files: Host["files"] = {
		list: (folder) =>
			this.#alive(() =>
				[...this.disk.files.keys()]
					.filter((path) => isInside(path, folder) && !isHidden(path.slice(folder.length)))
					.map((path) => this.#entry(path)!),
			),

		stat: (path) => this.#alive(() => this.#entry(path) ?? this.#folder(path)),
		locate: (path) => this.#alive(() => path),

		read: (path) =>
			this.#alive(() => {
				this.reads.push(path);

				return this.disk.files.get(path)?.bytes;
			}),

		replace: async (path, expected, next) => {
			await this.#alive(() => this.beforeWrite?.(path, next));

			return this.#alive(() => {
				if (!sameBytes(this.disk.files.get(path)?.bytes, expected)) return false;

				if (next) this.disk.write(path, next);
				else this.disk.remove(path);

				return true;
			});
		},

		append: async (path, bytes) => {
			const whole = Buffer.concat([this.disk.files.get(path)?.bytes ?? new Uint8Array(), bytes]);

			await this.#alive(() => this.beforeWrite?.(path, whole));
			await this.#alive(() => this.disk.write(path, whole));
		},

		makeFolder: (path) => this.#alive(() => void this.disk.folders.add(path)),
		saveEditors: () => this.#alive(() => undefined),
	};

	readonly metadata: Host["metadata"] = {
		of: (_path, text) => ({ metadata: parseNote(text), provisional: false }),
		pending: () => 0,
	};

	readonly cache: Host["cache"] = {
		get: (keys) => this.#alive(() => keys.map((key) => structuredClone(this.disk.cache.get(key)))),
		put: (entries) => this.#alive(() => entries.forEach((v, key) => this.disk.cache.set(key, v))),
		delete: (keys) => this.#alive(() => keys.forEach((key) => this.disk.cache.delete(key))),
		keys: () => this.#alive(() => [...this.disk.cache.keys()]),
	};

	readonly lock: Host["lock"] = {
		acquire: async () => {
			await this.#alive(() => undefined);

			const turn = this.disk.lockQueue;
			let release = () => {};

			this.disk.lockQueue = new Promise((resolve) => (release = resolve));
			await turn;
			this.#releaseLock = release;
			if (this.#dead) release();

			return { confirm: () => this.#alive(() => undefined), release: async () => release() };
		},
	};

	async #alive<T>(action: () => T): Promise<Awaited<T>> {
		if (this.#dead) throw new Error("This process was killed.");

		return await action();
	}

	#entry(path: string) {
		const file = this.disk.files.get(path);

		return file && { path, size: file.bytes.length, mtime: file.mtime };
	}

	#folder(path: string) {
		const known = [...this.disk.files.keys(), ...this.disk.folders];

		return known.some((each) => each === path || isInside(each, path)) ? "folder" : undefined;
	}
}
