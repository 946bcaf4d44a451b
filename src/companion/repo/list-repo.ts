import { readdirSync, readFileSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { entryAt, followLinks, isWithin } from "../../node/disk-paths";
import { sparksHome } from "../../node/home";
import { TimeSlice } from "../../node/system-clock";
import { isDenied, isMissing } from "../../node/system-errors";
import { compareText } from "../../vault/paths";
import { isCode, isSkippedFolder, looksSecret } from "./file-kinds";
import { IgnoreRules } from "./ignore-rules";

export interface Repo {
	/** A real path. */
	readonly root: string;
	/** Whether a folder is a vault's, or lies in one. */
	isVault(folder: string): boolean;
}

export interface RepoFile {
	/** From the root, with forward slashes. */
	readonly path: string;
	readonly size: number;
	readonly mtime: number;
}

export interface RepoListing {
	/** In order of path. */
	readonly files: readonly RepoFile[];
	/** There were too many, so the deepest folders were not looked into. */
	readonly truncated: boolean;
}

interface Folder {
	/** With a final slash. Empty for the root. */
	readonly path: string;
	readonly outerRules: IgnoreRules;
	readonly inVault: boolean;
}

const MOST_FILES = 50_000;
const LARGEST_FILE_BYTES = 1024 * 1024;

/**
 * No symbolic link is followed. In a vault only code is listed, since which notes an agent may see
 * is the vault's to say.
 */
export async function listRepo(repo: Repo): Promise<RepoListing> {
	const { root } = repo;
	const home = followLinks(sparksHome());
	const excluded = new IgnoreRules().inside("", rulesAt(join(root, ".git/info/exclude")));
	const folders: Folder[] = [{ path: "", outerRules: excluded, inVault: false }];
	const files: RepoFile[] = [];
	const slice = new TimeSlice();
	let truncated = false;

	for (const folder of folders) {
		const absolute = join(root, folder.path);

		if ((truncated = files.length >= MOST_FILES)) break;
		if (home !== undefined && isWithin(home, absolute)) continue;

		const rules = folder.outerRules.inside(folder.path, rulesAt(join(absolute, ".gitignore")));
		const inVault = folder.inVault || repo.isVault(absolute);

		for (const child of childrenOf(absolute)) {
			const path = folder.path + child.name;

			if (isSkippedFolder(child.name)) continue;

			if (child.isDirectory()) {
				if (!rules.ignores(`${path}/`))
					folders.push({ path: `${path}/`, outerRules: rules, inVault });
			} else if ((!inVault || isCode(path)) && !looksSecret(path) && !rules.ignores(path)) {
				files.push(...fileAt(root, path));
			}

			if (slice.isOver()) await slice.next();
		}
	}

	return { files: files.sort((a, b) => compareText(a.path, b.path)), truncated };
}

/** Undefined for a file or folder that has gone, or that we may not read. */
export function ifReadable<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch (error) {
		if (isMissing(error) || isDenied(error)) return undefined;

		throw error;
	}
}

function childrenOf(folder: string): Dirent[] {
	return ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

function fileAt(root: string, path: string): RepoFile[] {
	const stats = ifReadable(() => entryAt(join(root, path)));

	if (!stats?.isFile() || stats.size > LARGEST_FILE_BYTES) return [];

	return [{ path, size: stats.size, mtime: stats.mtimeMs }];
}

function rulesAt(file: string): string {
	return ifReadable(() => (entryAt(file)?.isFile() ? readFileSync(file, "utf8") : "")) ?? "";
}
