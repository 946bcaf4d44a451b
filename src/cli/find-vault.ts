import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { connectionOf, connections } from "../companion/connect/connections";
import type { AgentId } from "../mcp/agent-clients";
import { expandHome, realRoot, targetAt } from "../node/disk-paths";
import { knownVaults, vaultName } from "../node/known-vaults";
import { SparksError } from "../vault/errors";
import { fold } from "../vault/paths";

export const OBSIDIAN_FOLDER = ".obsidian";

const MARKERS = ["Sparks.md", "sparks.toml", OBSIDIAN_FOLDER];

/** What `--vault` or `SPARKS_VAULT` says, if either does. */
export function chosenVault(flag: string | undefined): string | undefined {
	// Most likely an unset shell variable. Going on could change the wrong vault.
	if (flag === "") throw new SparksError("invalid_input", "The vault's name is empty.");

	return flag ?? (process.env.SPARKS_VAULT || undefined);
}

/** For the commands that also take their vault as an argument. */
export function argumentOrFlag(argument?: string, flag?: string): string | undefined {
	if (argument === undefined || flag === undefined || argument === flag) return argument ?? flag;

	throw new SparksError(
		"invalid_input",
		`Give either "${argument}" or --vault "${flag}", not both.`,
	);
}

/** The real path of a folder, or else of the known vault with that name. */
export function namedVault(name: string): string {
	const folder = expandHome(name);

	if (isFolder(folder)) {
		const root = realRoot(folder);
		const outer = enclosingVault(root);

		// Inside a vault called `wiki`, that name must not come to mean its folder of pages.
		return outer !== undefined && fold(vaultName(outer)) === fold(name) ? outer : root;
	}

	const known = knownVaults().filter(({ root }) => isFolder(root));
	const matches = known.filter((vault) => fold(vault.name) === fold(name));
	const [match, another] = matches;

	if (another) {
		const message = `Several vaults are named "${name}". Give the folder of one.`;

		throw new SparksError("ambiguous", message, { candidates: matches.map(({ root }) => root) });
	}

	if (match) return realRoot(match.root);

	throw new SparksError(
		"not_found",
		`"${name}" is neither a folder nor the name of a known vault. Give the vault's folder.`,
		{ candidates: known.map(({ root }) => root) },
	);
}

/** The nearest folder, from this one upward, that is marked as a vault. */
export function enclosingVault(start = process.cwd()): string | undefined {
	for (let folder = start; ; folder = dirname(folder)) {
		if (isMarked(folder)) return realRoot(folder);
		if (dirname(folder) === folder) return undefined;
	}
}

/** This agent's vault, or if it has none the one that any was last connected to, if it is there. */
export function connectedVault(agent?: AgentId): string | undefined {
	const root = ((agent && connectionOf(agent)) ?? connections()[0])?.vault;

	return root !== undefined && isFolder(root) ? realRoot(root) : undefined;
}

function isMarked(folder: string): boolean {
	return MARKERS.some((marker) => existsSync(join(folder, marker)));
}

function isFolder(path: string): boolean {
	return existsSync(path) && (targetAt(path)?.isDirectory() ?? false);
}
