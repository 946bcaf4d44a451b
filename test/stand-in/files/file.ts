import type { FileStats } from "obsidian";
import { nameOf } from "./paths";
import type { Vault } from "./vault";

export abstract class TAbstractFile {
	parent: TFolder | null = null;

	constructor(
		public vault: Vault,
		public path: string,
	) {}

	get name(): string {
		return nameOf(this.path);
	}
}

export class TFile extends TAbstractFile {
	stat: FileStats = { ctime: 0, mtime: 0, size: 0 };

	get basename(): string {
		return this.name.replace(/\.[^.]*$/, "");
	}

	get extension(): string {
		return this.name.slice(this.basename.length + 1).toLowerCase();
	}
}

export class TFolder extends TAbstractFile {
	children: TAbstractFile[] = [];

	isRoot(): boolean {
		return this.path === "/";
	}
}

/** The file or folder, then all that is in it. */
export function withDescendants(file: TAbstractFile): TAbstractFile[] {
	return file instanceof TFolder ? [file, ...file.children.flatMap(withDescendants)] : [file];
}
