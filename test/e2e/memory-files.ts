import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { SHOP } from "../memory/learnings/samples";
import { folderWith } from "../obsidian/sample-wiki";

/** Every file beneath a folder, dot-folders included, by its path from there. */
export function filesIn(folder: string): Record<string, string> {
	return Object.fromEntries(
		readdirSync(folder, { recursive: true, withFileTypes: true })
			.filter((entry) => entry.isFile())
			.map((entry) => join(entry.parentPath, entry.name))
			.map((path) => [relative(folder, path), readFileSync(path, "utf8")]),
	);
}

export function cloneOfShop(files: Record<string, string> = {}) {
	return folderWith({ ".git/config": `[remote "origin"]\nurl = https://${SHOP}.git\n`, ...files });
}
