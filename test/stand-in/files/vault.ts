import type { DataWriteOptions } from "obsidian";
import { Events } from "../core/events";
import { unimplemented } from "../core/unimplemented";
import type { Adapter } from "./adapter";
import { diskError } from "./disk";
import { type TAbstractFile, TFile, TFolder, withDescendants } from "./file";
import { FileTree } from "./file-tree";
import { normalizePath, parentOf } from "./paths";

export class Vault extends Events {
	configDir = ".obsidian";
	readonly #tree: FileTree;

	constructor(readonly adapter: Adapter) {
		super();
		this.#tree = adapter.observer = new FileTree(this, adapter.disk);
	}

	static recurseChildren(root: TFolder, visit: (file: TAbstractFile) => unknown): void {
		for (const file of withDescendants(root)) visit(file);
	}

	/** The watcher's way in; not part of Obsidian's API. "" is the whole vault. */
	noticeChanges(paths: string[]): Promise<void> {
		return this.adapter.enqueue(() => paths.forEach((path) => this.#tree.notice(path)));
	}

	getName(): string {
		return this.adapter.getName();
	}

	getRoot(): TFolder {
		return this.#tree.root;
	}

	getAbstractFileByPath(path: string): TAbstractFile | null {
		return this.#tree.byPath.get(path) ?? null;
	}

	getFileByPath(path: string): TFile | null {
		const file = this.getAbstractFileByPath(path);

		return file instanceof TFile ? file : null;
	}

	getFolderByPath(path: string): TFolder | null {
		const folder = this.getAbstractFileByPath(path);

		return folder instanceof TFolder ? folder : null;
	}

	getAllLoadedFiles(): TAbstractFile[] {
		return [...this.#tree.byPath.values()];
	}

	getAllFolders(includeRoot = false): TFolder[] {
		const folders = this.getAllLoadedFiles().filter((file) => file instanceof TFolder);

		return folders.filter((folder) => includeRoot || !folder.isRoot());
	}

	getFiles(): TFile[] {
		return this.getAllLoadedFiles().filter((file) => file instanceof TFile);
	}

	getMarkdownFiles(): TFile[] {
		return this.getFiles().filter((file) => file.extension === "md");
	}

	create(path: string, text: string, options?: DataWriteOptions): Promise<TFile | null> {
		return this.createBinary(path, new TextEncoder().encode(text).buffer, options);
	}

	/** The check and the write are two steps, so two calls can race. A dot path gives null. */
	async createBinary(
		path: string,
		data: ArrayBuffer,
		options?: DataWriteOptions,
	): Promise<TFile | null> {
		const target = allowed(path);
		if (await this.adapter.exists(target)) throw new Error("File already exists.");
		await this.adapter.writeBinary(target, data, options);

		return this.getFileByPath(target);
	}

	/** Nothing documents that this makes parent folders, so here it does not. */
	async createFolder(path: string): Promise<TFolder | null> {
		const target = allowed(path);
		if (await this.adapter.exists(target)) throw new Error("Folder already exists.");
		if (!(await this.adapter.exists(parentOf(target))))
			throw diskError("ENOENT", "no such file or directory", target);
		await this.adapter.mkdir(target);

		return this.getFolderByPath(target);
	}

	read(file: TFile): Promise<string> {
		return this.adapter.read(file.path);
	}

	cachedRead(file: TFile): Promise<string> {
		return this.read(file);
	}

	readBinary(file: TFile): Promise<ArrayBuffer> {
		return this.adapter.readBinary(file.path);
	}

	modify(file: TFile, text: string, options?: DataWriteOptions): Promise<void> {
		return this.adapter.write(file.path, text, options);
	}

	modifyBinary(file: TFile, data: ArrayBuffer, options?: DataWriteOptions): Promise<void> {
		return this.adapter.writeBinary(file.path, data, options);
	}

	append(file: TFile, text: string, options?: DataWriteOptions): Promise<void> {
		return this.adapter.append(file.path, text, options);
	}

	appendBinary(file: TFile, data: ArrayBuffer, options?: DataWriteOptions): Promise<void> {
		return this.adapter.appendBinary(file.path, data, options);
	}

	process(
		file: TFile,
		change: (text: string) => string,
		options?: DataWriteOptions,
	): Promise<string> {
		return this.adapter.process(file.path, change, options);
	}

	async rename(file: TAbstractFile, path: string): Promise<void> {
		await this.adapter.rename(file.path, allowed(path));
	}

	delete(file: TAbstractFile, force = false): Promise<void> {
		return file instanceof TFolder
			? this.adapter.rmdir(file.path, force)
			: this.adapter.remove(file.path);
	}

	trash(file: TAbstractFile): Promise<void> {
		return this.adapter.trashLocal(file.path);
	}
}

unimplemented(Vault, "copy getResourcePath");

function allowed(path: string): string {
	if (path.includes(":"))
		throw new Error("File name cannot contain any of the following characters: \\ / :");

	return normalizePath(path);
}
