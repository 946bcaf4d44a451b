import { createStore, keys, promisifyRequest, type UseStore } from "idb-keyval";
import type { App } from "obsidian";
import type { Cache } from "../../vault/host";
import { localId } from "../local-id";

/**
 * IndexedDB copies a value in one go, on the main thread. A larger one than this is kept in parts,
 * under `[name, number]`, and its name holds only their count. One transaction writes them all.
 */
const PART_BYTES = 2 * 1024 * 1024;

/** Every vault shares one origin, so each has a database of its own, under a random name. */
export class IndexedDbCache implements Cache {
	readonly #name: string;
	#opened: UseStore | undefined;

	constructor(app: App) {
		this.#name = `sparks-${localId(app, "sparks-cache")}`;
	}

	async get(names: readonly string[]): Promise<(Uint8Array | undefined)[]> {
		return await this.#store()("readonly", (store) =>
			Promise.all(names.map((name) => read(store, name))),
		);
	}

	async put(entries: ReadonlyMap<string, Uint8Array>): Promise<void> {
		const all = [...entries];

		await this.#store()("readwrite", (store) =>
			Promise.all([promisifyRequest(store.transaction), writeAll(store, all)]),
		);
	}

	async delete(names: readonly string[]): Promise<void> {
		await this.#store()("readwrite", (store) => {
			for (const key of [...names, ...names.map(partsOf)]) store.delete(key);

			return promisifyRequest(store.transaction);
		});
	}

	async keys(): Promise<string[]> {
		return (await keys(this.#store())).filter((key) => typeof key === "string");
	}

	async close(): Promise<void> {
		try {
			await this.#opened?.("readonly", (store) => store.transaction.db.close());
		} catch {
			// It never opened, so there is nothing to close.
		}
	}

	#store(): UseStore {
		return (this.#opened ??= createStore(this.#name, "cache"));
	}
}

async function read(store: IDBObjectStore, name: string): Promise<Uint8Array | undefined> {
	const valueAt = <Value>(key: IDBValidKey): Promise<Value | undefined> =>
		promisifyRequest(store.get(key) as IDBRequest<Value | undefined>);

	const stored = await valueAt<Uint8Array | number>(name);

	if (typeof stored !== "number") return stored;

	const whole = new Uint8Array(stored * PART_BYTES);
	let length = 0;

	for (let number = 0; number < stored; number++) {
		const part = await valueAt<Uint8Array>([name, number]);

		if (!part) return undefined;

		whole.set(part, length);
		length += part.length;
	}

	return whole.subarray(0, length);
}

async function writeAll(store: IDBObjectStore, entries: [string, Uint8Array][]): Promise<void> {
	for (const [name, bytes] of entries) {
		if (bytes.length <= PART_BYTES) store.put(bytes, name);
		else await writeInParts(store, name, bytes);
	}
}

async function writeInParts(store: IDBObjectStore, name: string, bytes: Uint8Array): Promise<void> {
	const count = Math.ceil(bytes.length / PART_BYTES);

	store.delete(partsOf(name));
	store.put(count, name);

	for (let number = 0; number < count; number++) {
		const start = number * PART_BYTES;

		// A copy, since a mere view would be stored with all that it is a view of.
		const part = new Uint8Array(bytes.subarray(start, start + PART_BYTES));

		await promisifyRequest(store.put(part, [name, number]));
	}
}

function partsOf(name: string): IDBKeyRange {
	return IDBKeyRange.bound([name, 0], [name, Infinity]);
}
