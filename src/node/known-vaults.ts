import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { homeOfVault, readRecord, vaultsFolder, writeRecord } from "./home";

export interface KnownVault {
	readonly name: string;
	/** Its real path when it was last used. It may have gone since. */
	readonly root: string;
	/** The port that its bridge last had, which its clients are set up with. */
	readonly port: number | undefined;
}

const FILE_NAME = "vault.json";

export function knownVaults(): KnownVault[] {
	try {
		return readdirSync(vaultsFolder()).flatMap((key) => vaultIn(join(vaultsFolder(), key)) ?? []);
	} catch {
		return [];
	}
}

/** Keeps the port on record unless given another. Never fails: nothing depends on being known. */
export function rememberVault(root: string, port?: number): void {
	const folder = homeOfVault(root);
	const known = vaultIn(folder);
	if (known && (port === undefined || port === known.port)) return;

	try {
		writeRecord(join(folder, FILE_NAME), { root, port });
	} catch {
		// The home is read-only.
	}
}

/** Removes all that the home holds for a folder, its cache included. */
export function forgetVault(root: string): void {
	try {
		rmSync(homeOfVault(root), { recursive: true, force: true });
	} catch {
		// The home is read-only.
	}
}

function vaultIn(folder: string): KnownVault | undefined {
	const { root, port } = readRecord(join(folder, FILE_NAME)) ?? {};
	if (typeof root !== "string") return undefined;

	return { name: vaultName(root), root, port: typeof port === "number" ? port : undefined };
}

/** As Obsidian names it. */
export function vaultName(root: string): string {
	return basename(root).normalize("NFC");
}
