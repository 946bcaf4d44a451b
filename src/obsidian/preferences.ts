import type { Plugin } from "obsidian";
import { Listeners } from "./listeners";

export interface PreferenceValues {
	/** Whether lint's findings are marked in the editor. */
	readonly marks: boolean;
}

const VERSION = 1;

const opened = new WeakMap<Plugin, Preferences>();

export function preferencesOf(plugin: Plugin): Preferences {
	const preferences = opened.get(plugin) ?? new Preferences(plugin);

	opened.set(plugin, preferences);

	return preferences;
}

/** How the person likes the interface. It is kept in `data.json`, and so follows them by Sync. */
export class Preferences {
	readonly changes = new Listeners();
	/** Until then, `values` are the defaults. */
	readonly loaded: Promise<void>;
	readonly #plugin: Plugin;
	/** With any keys of a later version, which a save must not drop. */
	#stored: Readonly<Record<string, unknown>> = {};

	constructor(plugin: Plugin) {
		this.#plugin = plugin;
		this.loaded = this.reload();
	}

	get values(): PreferenceValues {
		return { marks: this.#stored.marks !== false };
	}

	/** A file that is missing or damaged means the defaults. */
	async reload(): Promise<void> {
		const stored: unknown = await this.#plugin.loadData().catch(() => null);

		this.#stored = typeof stored === "object" ? { ...stored } : {};
		this.changes.notify();
	}

	async change(values: Partial<PreferenceValues>): Promise<void> {
		await this.loaded;

		this.#stored = { version: VERSION, ...this.#stored, ...values };
		this.changes.notify();

		await this.#plugin.saveData(this.#stored);
	}
}
