import type { App, TFile } from "obsidian";
import { sameBytes } from "../../vault/bytes";
import { messageOf, SparksError } from "../../vault/errors";
import type { FileEntry, Files } from "../../vault/host";
import { folderOf, isHidden } from "../../vault/paths";
import type { Disk } from "./disk";
import { saveEditors, watchTyping } from "./editors";

/** Thrown to leave `process` without a write: returning the text would store it less its BOM. */
class TextMoved extends Error {}

/**
 * Writes go through the Vault where it knows the file, so that editors, the metadata cache and Sync
 * follow at once. Dot-folders, and files that it has not noticed yet, need the adapter.
 */
export class VaultFiles implements Files {
	readonly #app: App;
	readonly #disk: Disk;

	constructor(app: App, disk: Disk) {
		this.#app = app;
		this.#disk = disk;
	}

	list(folder: string): Promise<FileEntry[]> {
		return this.#disk.list(folder);
	}

	unreadable(): readonly string[] {
		return this.#disk.unreadable?.() ?? [];
	}

	stat(path: string): Promise<FileEntry | "folder" | undefined> {
		return this.#disk.stat(path);
	}

	locate(path: string): Promise<string | undefined> {
		return this.#disk.locate(path);
	}

	async read(path: string): Promise<Uint8Array | undefined> {
		const file = this.#app.vault.getFileByPath(path);
		if (!file) return this.#disk.read(path);

		try {
			// This waits behind Obsidian's own writes, so it never sees half of an autosave.
			return new Uint8Array(await this.#app.vault.readBinary(file));
		} catch {
			// The file may have gone without Obsidian noticing. The disk tells that from a fault.
			return this.#disk.read(path);
		}
	}

	async replace(
		path: string,
		expected: Uint8Array | undefined,
		next: Uint8Array | undefined,
	): Promise<boolean> {
		if (!expected) return !(await this.stat(path)) && (!next || this.#create(path, next));

		const { vault, fileManager } = this.#app;
		const file = vault.getFileByPath(path);
		const typed = file ? watchTyping(this.#app, file) : () => false;

		if (file) await saveEditors(this.#app, file);

		const current = await this.read(path);
		if (!sameBytes(current, expected) || typed()) return false;

		if (next) return this.#overwrite(file ?? path, expected, next, typed);

		await (file ? fileManager.trashFile(file) : vault.adapter.remove(path));

		return true;
	}

	async append(path: string, bytes: Uint8Array): Promise<void> {
		const { adapter } = this.#app.vault;

		if (await this.stat(path)) return adapter.appendBinary(path, bufferOf(bytes));

		await this.makeFolder(folderOf(path));
		await adapter.writeBinary(path, bufferOf(bytes));
	}

	async makeFolder(path: string): Promise<void> {
		if ((await this.stat(path)) === "folder") return;

		if (path === "") {
			throw new SparksError(
				"io_error",
				"The vault's folder is gone. If it is on another drive, connect that, and try again.",
			);
		}

		await this.makeFolder(folderOf(path));

		const { vault } = this.#app;

		try {
			await (this.#isNewToVault(path) ? vault.createFolder(path) : vault.adapter.mkdir(path));
		} catch (error) {
			if ((await this.stat(path)) !== "folder") throw error;
		}
	}

	saveEditors(): Promise<void> {
		return saveEditors(this.#app);
	}

	async #create(path: string, bytes: Uint8Array): Promise<boolean> {
		const { vault } = this.#app;

		await this.makeFolder(folderOf(path));

		try {
			if (this.#isNewToVault(path)) await vault.createBinary(path, bufferOf(bytes));
			else await vault.adapter.writeBinary(path, bufferOf(bytes));

			return true;
		} catch (error) {
			// Only the message tells a lost race from a write that failed and left part of a file.
			if (/already exists/i.test(messageOf(error))) return false;

			throw error;
		}
	}

	async #overwrite(
		target: TFile | string,
		expected: Uint8Array,
		next: Uint8Array,
		typed: () => boolean,
	): Promise<boolean> {
		const { vault } = this.#app;
		const before = utf8Of(expected);
		const after = utf8Of(next);

		// `process` would garble other encodings, and cannot see a change to the BOM alone.
		if (before === undefined || after === undefined || withoutBom(before) === withoutBom(after)) {
			if (typeof target === "string") await vault.adapter.writeBinary(target, bufferOf(next));
			else await vault.modifyBinary(target, bufferOf(next));

			return true;
		}

		const swap = (text: string): string => {
			if (withoutBom(text) !== withoutBom(before) || typed()) throw new TextMoved();

			return after;
		};

		try {
			if (typeof target === "string") await vault.adapter.process(target, swap);
			else await vault.process(target, swap);

			return true;
		} catch (error) {
			if (error instanceof TextMoved) return false;

			throw error;
		}
	}

	/** Whether the Vault can make it: it can see there, and has no stale record of the path. */
	#isNewToVault(path: string): boolean {
		const { vault } = this.#app;
		const parent = folderOf(path);

		return (
			!isHidden(path) &&
			!vault.getAbstractFileByPath(path) &&
			(parent === "" || vault.getFolderByPath(parent) !== null)
		);
	}
}

/** The text with any BOM kept, or undefined for bytes that are not UTF-8. */
function utf8Of(bytes: Uint8Array): string | undefined {
	try {
		return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
	} catch {
		return undefined;
	}
}

function withoutBom(text: string): string {
	return text.replace(/^\uFEFF/, "");
}

/** A copy, since the bytes may be a window on a larger buffer. */
function bufferOf(bytes: Uint8Array): ArrayBuffer {
	return new Uint8Array(bytes).buffer;
}
