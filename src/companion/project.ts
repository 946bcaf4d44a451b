import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { ALL_PROJECTS, projectName } from "../memory/learnings/project-name";

const SECTION = /^\[(?:remote[ .]+"?([^"\]]+))?/i;
const URL_SETTING = /^url\s*=\s*(?:"([^"]+)"|([^#;]+))/i;

export interface Project {
	/** The repository's normalised remote, or else its folder's name. */
	readonly name: string;
	/** The real path of the top of the working tree, or of the folder itself outside a repository. */
	readonly root: string;
}

/**
 * The project that a folder is in. There is none inside the vault, nor in the home or root folder,
 * where desktop clients start. A hook runs this on every prompt, so it reads git's files itself.
 */
export function projectOf(folder: string, vaultRoot?: string): Project | undefined {
	const start = realPath(folder);
	const home = realPath(homedir());
	const vault = vaultRoot && realPath(vaultRoot);

	// A repository of dotfiles in the home folder does not make one project of all beneath it.
	const mayBeProject = (path: string): boolean => path !== home && dirname(path) !== path;

	if (!start || !mayBeProject(start)) return undefined;
	if (vault && (start + sep).startsWith(vault + sep)) return undefined;

	for (let root = start; mayBeProject(root); root = dirname(root)) {
		if (existsSync(join(root, ".git"))) return { name: repositoryName(root), root };
	}

	return { name: folderName(start), root: start };
}

function repositoryName(root: string): string {
	// In a worktree or a submodule, `.git` is a file that says where the repository is.
	const pointer = /^gitdir:(.+)/.exec(textAt(join(root, ".git")))?.[1];
	const own = resolve(root, pointer?.trim() ?? ".git");
	const shared = resolve(own, textAt(join(own, "commondir")).trim());
	const remote = remoteIn(textAt(join(shared, "config")));

	if (remote) return projectName(remote);
	if (shared === own) return folderName(root);

	return folderName(basename(shared).startsWith(".") ? dirname(shared) : shared);
}

/** The address of `origin`, or else of the first remote. */
function remoteIn(config: string): string | undefined {
	const urls = new Map<string, string>();
	let remote: string | undefined;

	for (const line of config.split("\n").map((each) => each.trim())) {
		const section = SECTION.exec(line);
		const [, quoted, plain] = URL_SETTING.exec(line) ?? [];
		const url = quoted ?? plain;

		if (section) remote = section[1];
		else if (remote && url && !urls.has(remote)) urls.set(remote, url);
	}

	return urls.get("origin") ?? [...urls.values()][0];
}

function folderName(folder: string): string {
	const name = projectName(`/${basename(folder)}`);

	return name === ALL_PROJECTS ? `${name}-folder` : name;
}

function realPath(path: string): string | undefined {
	try {
		return realpathSync.native(path);
	} catch {
		return undefined;
	}
}

/** Empty for a folder, and for whatever else cannot be read. */
function textAt(path: string): string {
	try {
		return readFileSync(path, "utf8");
	} catch {
		return "";
	}
}
