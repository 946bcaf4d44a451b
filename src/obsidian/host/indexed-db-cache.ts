import { createStore, delMany, getMany, keys, setMany, type UseStore } from "idb-keyval";
import type { App } from "obsidian";
import type { Cache } from "../../vault/host";
import { localId } from "../local-id";

/** Every vault shares one origin, so each has a database of its own, under a random name. */
export class IndexedDbCache implements Cache {
	readonly #name: string;
	#opened: UseStore | undefined;

	constructor(app: App) {
		this.#name = `sparks-${localId(app, "sparks-cache")}`;
	}

	async get(names: readonly string[]): Promise<(Uint8Array | undefined)[]> {
		return await getMany<Uint8Array | undefined>([...names], this.#store());
	}

	async put(entries: ReadonlyMap<string, Uint8Array>): Promise<void> {
		await setMany([...entries], this.#store());
	}

	async delete(names: readonly string[]): Promise<void> {
		await delMany([...names], this.#store());
	}

	async keys(): Promise<string[]> {
		return await keys<string>(this.#store());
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
