import { existsSync, readdirSync, type Dirent } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { followLinks, isWithin } from "../node/disk-paths";
import { isRawFolder, isWikiFolder } from "../vault/inference/names";
import { isHidden } from "../vault/paths";
import { OBSIDIAN_FOLDER } from "./find-vault";

/** Deep enough for `wiki/entities/Ada.md`. */
const TOP_LEVELS = 3;

/** A larger folder has to be named as a vault on purpose. */
const MOST_ENTRIES = 50_000;

/**
 * Whether a folder that nothing marks as a vault is worth indexing, to see if it holds a wiki: it
 * has Markdown near the top, is of a wiki's size, and is neither a shelf of projects nor the home
 * folder or one above that.
 */
export function mayHoldWiki(root: string): boolean {
	if (isWithin(root, followLinks(homedir()) ?? homedir()) || holdsProjects(root)) return false;

	const folders = [{ path: root, level: 1 }];
	let hasMarkdown = false;
	let entries = 0;

	for (const { path, level } of folders) {
		if (level > TOP_LEVELS && !hasMarkdown) return false;

		for (const child of visibleChildren(path)) {
			if (++entries > MOST_ENTRIES) return false;

			if (child.isDirectory()) folders.push({ path: join(path, child.name), level: level + 1 });
			else hasMarkdown ||= child.name.endsWith(".md");
		}
	}

	return hasMarkdown;
}

/** A wiki found in one of them would be that project's, and not this folder's. */
function holdsProjects(root: string): boolean {
	const isProject = (folder: string): boolean =>
		[".git", OBSIDIAN_FOLDER].some((mark) => existsSync(join(folder, mark)));

	return (
		!isProject(root) &&
		visibleChildren(root).some(
			({ name }) => !isWikiFolder(name) && !isRawFolder(name) && isProject(join(root, name)),
		)
	);
}

function visibleChildren(folder: string): Dirent[] {
	try {
		return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isHidden(name));
	} catch {
		return [];
	}
}
