import { readFileSync } from "node:fs";
import { access, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseNote } from "../markdown/parse-note";
import type { Files, Host } from "../vault/host";
import { deviceId } from "./device-id";
import { realRoot, targetAt, toDiskPath } from "./disk-paths";
import { fileCache } from "./file-cache";
import { FileLock } from "./file-lock";
import { folderWatcher } from "./folder-watcher";
import { SystemGit } from "./git/system-git";
import { homeOfVault } from "./home";
import { vaultName } from "./known-vaults";
import { threadedPdfReader } from "./pdf/pdf-reader";
import { appendToFile, replaceFile } from "./replace-file";
import { systemClock } from "./system-clock";
import { hasCode, promised } from "./system-errors";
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

		async replace(path, expected, next) {
			const absolute = toDiskPath(root, path);

			if (!expected && next) await makeFolderInside(root, dirname(absolute));

			return replaceFile(absolute, expected, next);
		},

		async append(path, bytes) {
			const absolute = toDiskPath(root, path);

			await makeFolderInside(root, dirname(absolute));
			await appendToFile(absolute, bytes);
		},

		makeFolder: async (path) => makeFolderInside(root, toDiskPath(root, path)),

		saveEditors: () => Promise.resolve(),
	};
}

/** Never the root itself: a vault on a drive that was unplugged must not come back as a new one. */
async function makeFolderInside(root: string, folder: string): Promise<void> {
	if (targetAt(folder)?.isDirectory()) return;
	if (folder.length <= root.length) return access(root);

	await makeFolderInside(root, dirname(folder));

	await mkdir(folder).catch((error: unknown) => {
		if (!hasCode(error, "EEXIST") || !targetAt(folder)?.isDirectory()) throw error;
	});
}
