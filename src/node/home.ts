import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { expandHome } from "./disk-paths";
import { sha256Hex } from "./secrets";
import { publishIfAbsent, temporaryPathIn } from "./temporary-files";

/** Of every JSON file in the home. A file of another version reads as missing. */
const VERSION = 1;

export const OWNER_ONLY_FILE = 0o600;

export type HomeRecord = Readonly<Record<string, unknown>>;

/** The folder for what belongs to this device and must not travel with a vault. It may not exist. */
export function sparksHome(): string {
	const { SPARKS_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;

	if (SPARKS_HOME) return expandHome(SPARKS_HOME);
	if (process.platform === "win32" && APPDATA) return join(APPDATA, "sparks");
	if (process.platform === "darwin") return join(homedir(), "Library/Application Support/sparks");
	if (XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME)) return join(XDG_CONFIG_HOME, "sparks");

	return join(homedir(), ".config", "sparks");
}

/** Each vault has a folder of its own in here, so no two processes ever edit a shared list. */
export function vaultsFolder(): string {
	return join(sparksHome(), "vaults");
}

/** `root` is a real path. */
export function homeOfVault(root: string): string {
	return join(vaultsFolder(), sha256Hex(root.normalize("NFC")).slice(0, 24));
}

export function makePrivateFolder(folder: string): void {
	mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Undefined when the file is missing or of no use. All that is in the home can be made again. */
export function readRecord(path: string): HomeRecord | undefined {
	try {
		const record = JSON.parse(readFileSync(path, "utf8")) as HomeRecord;

		return record.version === VERSION ? record : undefined;
	} catch {
		return undefined;
	}
}

export function writeRecord(path: string, record: HomeRecord): void {
	withDraft(path, record, (draft) => renameSync(draft, path));
}

/** Leaves an existing file alone, so that processes which start together agree on one record. */
export function writeRecordIfAbsent(path: string, record: HomeRecord): void {
	withDraft(path, record, (draft) => publishIfAbsent(draft, path, OWNER_ONLY_FILE));
}

function withDraft(path: string, record: HomeRecord, publish: (draft: string) => unknown): void {
	makePrivateFolder(dirname(path));

	const draft = temporaryPathIn(dirname(path));
	const text = `${JSON.stringify({ version: VERSION, ...record }, undefined, "\t")}\n`;

	try {
		writeFileSync(draft, text, { mode: OWNER_ONLY_FILE, flush: true });
		publish(draft);
	} finally {
		rmSync(draft, { force: true });
	}
}
