import type { Stat } from "obsidian";
import type { Disk } from "./disk";
import { type TAbstractFile, TFile, TFolder, withDescendants } from "./file";
import { childOf, isHidden, parentOf } from "./paths";
import type { Vault } from "./vault";

/** The files that Obsidian has noticed. It fires the vault's events as it catches up with the disk. */
export class FileTree {
	readonly root: TFolder;
	readonly byPath = new Map<string, TAbstractFile>();

	constructor(
		private readonly vault: Vault,
		private readonly disk: Disk,
	) {
		this.root = new TFolder(vault, "/");
		this.byPath.set("/", this.root);
	}

	/** Catches up with a path and all under it. An outside move is seen as a delete and a create. */
	notice(path: string, written = false): void {
		if (isHidden(path)) return;

		const stat = this.disk.stat(path);
		const old = this.byPath.get(path || "/");
		if (old && stat?.type !== (old instanceof TFile ? "file" : "folder")) this.#remove(old);
		if (!stat) return;

		const file = this.byPath.get(path || "/") ?? this.#add(path, stat);

		if (file instanceof TFolder) {
			const known = file.children.map((child) => child.name);
			for (const name of new Set([...known, ...this.disk.list(path)]))
				this.notice(childOf(path, name));
		} else if (file === old && file instanceof TFile) {
			if (!written && file.stat.mtime === stat.mtime && file.stat.size === stat.size) return;

			file.stat = fileStats(stat);
			this.vault.trigger("modify", file);
		}
	}

	written(path: string): void {
		this.notice(path, true);
	}

	moved(from: string, to: string): void {
		const file = this.byPath.get(from);
		if (!file || isHidden(to)) {
			this.notice(from);
			this.notice(to);

			return;
		}

		const replaced = this.byPath.get(to);
		if (replaced === file) return;
		if (replaced) this.#remove(replaced);

		this.#detach(file);
		this.#attach(file, to);

		const moves = withDescendants(file).map((moved) => [moved, moved.path] as const);
		for (const [moved, oldPath] of moves) {
			this.byPath.delete(oldPath);
			moved.path = to + oldPath.slice(from.length);
			this.byPath.set(moved.path, moved);
		}
		for (const [moved, oldPath] of moves) this.vault.trigger("rename", moved, oldPath);
	}

	#add(path: string, stat: Stat): TAbstractFile {
		const file = stat.type === "file" ? new TFile(this.vault, path) : new TFolder(this.vault, path);
		if (file instanceof TFile) file.stat = fileStats(stat);

		this.#attach(file, path);
		this.byPath.set(path, file);
		this.vault.trigger("create", file);

		return file;
	}

	#remove(top: TAbstractFile): void {
		for (const file of withDescendants(top).reverse()) {
			this.#detach(file);
			this.byPath.delete(file.path);
			this.vault.trigger("delete", file);
		}
	}

	#attach(file: TAbstractFile, path: string): void {
		const folder = parentOf(path);
		const known = this.byPath.get(folder || "/");
		if (known instanceof TFile) this.#remove(known);

		file.parent =
			known instanceof TFolder ? known : (this.#add(folder, this.disk.stat(folder)!) as TFolder);
		file.parent.children.push(file);
	}

	#detach(file: TAbstractFile): void {
		file.parent?.children.splice(file.parent.children.lastIndexOf(file), 1);
		file.parent = null;
	}
}

function fileStats({ ctime, mtime, size }: Stat) {
	return { ctime, mtime, size };
}
