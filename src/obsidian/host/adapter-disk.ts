import type { FileStats, ListedFiles, Vault } from "obsidian";
import type { FileEntry } from "../../vault/host";
import { fold, folderOf, isHidden, joinPath, nameOf } from "../../vault/paths";
import type { Disk } from "./disk";

/** The disk where there is no Node, as on a phone, which has no symbolic links either. */
export class AdapterDisk implements Disk {
	readonly #vault: Vault;

	constructor(vault: Vault) {
		this.#vault = vault;
	}

	async list(folder: string): Promise<FileEntry[]> {
		const entries: FileEntry[] = [];
		const folders = (await this.stat(folder)) === "folder" ? [folder] : [];

		for (const current of folders) {
			const children = await this.#children(current);

			for (const child of children.folders.filter(isListed)) folders.push(child);

			for (const path of children.files.filter(isListed)) {
				// Each stat crosses to native code, which is too slow to do for a whole vault.
				const known = this.#vault.getFileByPath(path);
				const entry = known ? entryOf(path, known.stat) : await this.stat(path);

				if (typeof entry === "object") entries.push(entry);
			}
		}

		return entries;
	}

	async stat(path: string): Promise<FileEntry | "folder" | undefined> {
		if (path === "") return "folder";

		const stat = await this.#vault.adapter.stat(path);
		if (!stat) return undefined;

		return stat.type === "folder" ? "folder" : entryOf(path, stat);
	}

	async locate(path: string): Promise<string | undefined> {
		if (path.startsWith("/") || nameOf(path) === "..") return undefined;
		if (path === "" || this.#vault.getAbstractFileByPath(path)) return path;

		const parent = await this.locate(folderOf(path));
		if (parent === undefined) return undefined;

		const given = joinPath(parent, nameOf(path));
		if (!(await this.#vault.adapter.exists(given))) return given;

		const { files, folders } = await this.#children(parent);
		const siblings = [...files, ...folders];
		if (siblings.includes(given)) return given;

		return siblings.find((sibling) => fold(sibling) === fold(given)) ?? given;
	}

	async read(path: string): Promise<Uint8Array | undefined> {
		try {
			return new Uint8Array(await this.#vault.adapter.readBinary(path));
		} catch (error) {
			// The adapter's errors differ from system to system, so ask what is there.
			if (typeof (await this.stat(path)) === "object") throw error;

			return undefined;
		}
	}

	async #children(folder: string): Promise<ListedFiles> {
		const { files, folders } = await this.#vault.adapter.list(folder || "/");
		const tidy = (path: string): string => path.replace(/^\/+/, "").normalize("NFC");

		return { files: files.map(tidy), folders: folders.map(tidy) };
	}
}

function isListed(path: string): boolean {
	return !isHidden(nameOf(path));
}

function entryOf(path: string, { size, mtime }: FileStats): FileEntry {
	return { path, size, mtime: Math.floor(mtime) };
}
