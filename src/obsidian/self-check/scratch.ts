import type { App, TFile } from "obsidian";
import { randomHex } from "../../vault/bytes";
import { folderOf, nameOf, SCRATCH_PREFIX } from "../../vault/paths";

const STORAGE_KEY = "sparks-self-check";
const VERSION = 1;
const TOKEN = /^[\da-f]{12}$/;

/** Of the scratch folders that this device has made, and not yet removed. */
export function leftoverTokens(app: App): string[] {
	const { version, tokens } = (app.loadLocalStorage(STORAGE_KEY) ?? {}) as Record<string, unknown>;

	return version === VERSION && Array.isArray(tokens)
		? tokens.filter((token): token is string => typeof token === "string" && TOKEN.test(token))
		: [];
}

/**
 * A folder for one run. Obsidian must see it, so it is no dot-folder, but the engine passes over it
 * by its name. Each file's name holds the token, so that no link of the person's can lead to one,
 * and so that nothing but our own is ever removed.
 */
export class Scratch {
	readonly folder: string;
	readonly #app: App;

	constructor(
		app: App,
		readonly token = randomHex(12),
	) {
		this.#app = app;
		this.folder = SCRATCH_PREFIX + token;
	}

	async make(): Promise<void> {
		this.#remember([...leftoverTokens(this.#app), this.token]);

		await this.#app.vault.createFolder(this.folder);
	}

	/** Puts the token in the place of each `@`. */
	named(text: string): string {
		return text.replaceAll("@", this.token);
	}

	path(name: string): string {
		return `${this.folder}/${this.named(name)}`;
	}

	/** @param name With an `@`, and at most one folder. */
	async create(name: string, content: string | Uint8Array): Promise<TFile> {
		const { vault } = this.#app;
		const path = this.path(name);

		if (folderOf(name) !== "" && !vault.getFolderByPath(folderOf(path))) {
			await vault.createFolder(folderOf(path));
		}

		return typeof content === "string"
			? vault.create(path, content)
			: vault.createBinary(path, new Uint8Array(content).buffer);
	}

	/** For good, and not into the trash. Answers whether the folder has gone. */
	async remove(): Promise<boolean> {
		try {
			const isGone =
				!(await this.#app.vault.adapter.exists(this.folder)) || (await this.#clear(this.folder));

			this.#remember(leftoverTokens(this.#app).filter((token) => token !== this.token));

			return isGone;
		} catch {
			return false;
		}
	}

	/** Keeps whatever someone else has put there, and the folders that hold it. */
	async #clear(folder: string): Promise<boolean> {
		const { adapter } = this.#app.vault;
		const { files, folders } = await adapter.list(folder);
		const own = files.filter((path) => nameOf(path).includes(this.token));
		let isEmpty = own.length === files.length;

		for (const path of own) await adapter.remove(path);
		for (const path of folders) isEmpty = (await this.#clear(path)) && isEmpty;

		if (isEmpty) await adapter.rmdir(folder, true);

		return isEmpty;
	}

	#remember(tokens: readonly string[]): void {
		const stored = tokens.length > 0 ? { version: VERSION, tokens } : null;

		this.#app.saveLocalStorage(STORAGE_KEY, stored);
	}
}
