import type { Git, Lock } from "../vault/host";
import { deviceId } from "./device-id";
import { realRoot } from "./disk-paths";
import { FileLock } from "./file-lock";
import { SystemGit } from "./git/system-git";
import { rememberVault } from "./known-vaults";
import { promised } from "./system-errors";
import { openVaultDisk, type VaultDisk } from "./vault-disk";

/** What the plugin gains on a desktop, and shares with the `sparks` command on the same machine. */
export interface Desktop {
	/** The vault's real path. */
	readonly root: string;
	readonly deviceId: string;
	readonly lock: Lock;
	readonly git: Git;
	/** The vault as the disk has it now, which Obsidian learns a little later. */
	readonly disk: VaultDisk;
}

/** Writes nothing in the vault. From now on the `sparks` command knows the vault by its name. */
export function openDesktop(folder: string): Promise<Desktop> {
	return promised(() => {
		const root = realRoot(folder);

		rememberVault(root);

		return {
			root,
			deviceId: deviceId(),
			lock: new FileLock(root),
			git: new SystemGit(root),
			disk: openVaultDisk(root),
		};
	});
}
