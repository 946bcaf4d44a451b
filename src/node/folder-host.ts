import { readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parseNote } from "../markdown/parse-note";
import type { Files, Host } from "../vault/host";
import { deviceId } from "./device-id";
import { realRoot, toDiskPath } from "./disk-paths";
import { fileCache } from "./file-cache";
import { FileLock } from "./file-lock";
import { folderWatcher } from "./folder-watcher";
import { SystemGit } from "./git/system-git";
import { homeOfVault } from "./home";
import { vaultName } from "./known-vaults";
import { threadedPdfReader } from "./pdf/pdf-reader";
import { appendToFile, replaceFile } from "./replace-file";
import { systemClock } from "./system-clock";
import { promised } from "./system-errors";
import { openVaultDisk, type VaultDisk } from "./vault-disk";

export interface FolderHost extends Host {
	readonly files: Files & VaultDisk;
}

export interface FolderHostOptions {
	/** Worth it for a process that answers many calls. Without it, each call sweeps the vault. */
	readonly watch: boolean;
}

/** A vault as a plain folder. Opening it writes nothing there, and there is nothing to close. */
export function openFolderHost(folder: string, options: FolderHostOptions): Promise<FolderHost> {
	return promised(() => {
		const root = realRoot(folder);

		return {
			kind: "folder",
			vault: { name: vaultName(root), root },
			deviceId: deviceId(),
			files: folderFiles(root),
			metadata: {
				of: (_path, text) => ({ metadata: parseNote(text), provisional: false }),
				pending: () => 0,
			},
			cache: fileCache(join(homeOfVault(root), "cache")),
			clock: systemClock,
			lock: new FileLock(root),
			watcher: options.watch ? folderWatcher(root) : undefined,
			git: new SystemGit(root),
			// The bundle is `dist/sparks.js`.
			pdf: threadedPdfReader(join(__dirname, "pdf")),
		};
	});
}

function folderFiles(root: string): Files & VaultDisk {
	return {
		// There is no window to keep responsive, and blocking reads index a vault much sooner.
		...openVaultDisk(root, readFileSync),

		replace: async (path, expected, next) => replaceFile(toDiskPath(root, path), expected, next),
		append: async (path, bytes) => appendToFile(toDiskPath(root, path), bytes),

		async makeFolder(path) {
			await mkdir(toDiskPath(root, path), { recursive: true });
		},

		saveEditors: () => Promise.resolve(),
	};
}
