import type { App } from "obsidian";

const VERSION = 1;

interface Stored<Item> {
	readonly version: number;
	readonly items: readonly Item[];
}

/**
 * Texts that this device keeps for this vault, in local storage. It reads them afresh each time,
 * since after an update the old copy of the plugin may still be finishing its work.
 */
export class StoredList<Item extends { readonly id: string; readonly text: string }> {
	/** The list, for as long as the storage will not take it. */
	#unsaved: readonly Item[] | undefined;

	constructor(
		private readonly app: App,
		private readonly key: string,
	) {}

	/** Oldest first. */
	get items(): readonly Item[] {
		const stored = this.#load();
		const items: unknown = stored?.version === VERSION && stored.items;

		return this.#unsaved ?? (Array.isArray(items) ? (items as Item[]).filter(hasText) : []);
	}

	/** Whether all of it would outlive the app. */
	get isSaved(): boolean {
		return this.#unsaved === undefined;
	}

	/** Adds it, or replaces the one with its id. */
	put(item: Item): void {
		const { items } = this;
		const replaced = items.map((each) => (each.id === item.id ? item : each));

		this.#save(replaced.includes(item) ? replaced : [...items, item]);
	}

	remove(id: string): void {
		this.#save(this.items.filter((each) => each.id !== id));
	}

	#load(): Partial<Stored<Item>> | null {
		return this.app.loadLocalStorage(this.key) as Partial<Stored<Item>> | null;
	}

	#save(items: readonly Item[]): void {
		const stored = items.length === 0 ? null : { version: VERSION, items };

		this.#unsaved = items;

		// What a newer Sparks left there is not ours to replace.
		if (Number(this.#load()?.version) > VERSION) return;

		try {
			this.app.saveLocalStorage(this.key, stored);
		} catch {
			return;
		}

		// Obsidian does not promise to throw when the storage is full.
		if (JSON.stringify(this.#load()) === JSON.stringify(stored)) this.#unsaved = undefined;
	}
}

function hasText(item: { text?: unknown } | null): boolean {
	return typeof item?.text === "string";
}
