import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { realRoot, targetAt } from "../node/disk-paths";
import { knownVaults } from "../node/known-vaults";
import { SparksError } from "../vault/errors";

export const OBSIDIAN_FOLDER = ".obsidian";

const MARKERS = ["Sparks.md", "sparks.toml", OBSIDIAN_FOLDER];

/** What `--vault` or `SPARKS_VAULT` says, if either does. */
export function chosenVault(flag: string | undefined): string | undefined {
	// Most likely an unset shell variable. Going on could change the wrong vault.
	if (flag === "") throw new SparksError("invalid_input", "The vault's name is empty.");

	return flag ?? (process.env.SPARKS_VAULT || undefined);
}

/** The real path of a folder, or else of the known vault with that name. */
export function namedVault(name: string): string {
	const folder = expandHome(name);
	if (isFolder(folder)) return realRoot(folder);

	const known = knownVaults().filter(({ root }) => isFolder(root));
	const matches = known.filter((vault) => foldName(vault.name) === foldName(name));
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

/** The nearest folder, from the current one upward, that is marked as a vault. */
export function enclosingVault(): string | undefined {
	for (let folder = process.cwd(); ; folder = dirname(folder)) {
		if (MARKERS.some((marker) => existsSync(join(folder, marker)))) return realRoot(folder);
		if (dirname(folder) === folder) return undefined;
	}
}

/** An agent's configuration file passes `~` on as it is, where a shell would have expanded it. */
export function expandHome(path: string): string {
	return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(path);
}

function isFolder(path: string): boolean {
	return existsSync(path) && (targetAt(path)?.isDirectory() ?? false);
}

function foldName(name: string): string {
	return name.normalize("NFC").toLowerCase();
}
