import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "../../node/disk-paths";

export const CLAUDE_FOLDER = ".claude/skills";

/** Codex and Gemini CLI both read this one. */
export const SHARED_FOLDER = ".agents/skills";

export const AGENT_FOLDERS = [CLAUDE_FOLDER, SHARED_FOLDER] as const;

export const FIND_SKILL = "sparks-find";
export const REGISTRY = `${FIND_SKILL}/references/registry.toon`;

export function skillFile(name: string): string {
	return `${name}/SKILL.md`;
}

/** The folders in which learnings are kept as skills already. */
export function foldersInUse(root: string): string[] {
	return AGENT_FOLDERS.filter((folder) => existsSync(join(root, folder, REGISTRY)));
}

/** A package in a larger repository may have skills of its own. Both paths are real ones. */
export function skillsRoot(start: string, projectRoot: string): string {
	for (
		let folder = start;
		folder !== projectRoot && isWithin(projectRoot, folder);
		folder = dirname(folder)
	) {
		if (foldersInUse(folder).length > 0) return folder;
	}

	return projectRoot;
}
