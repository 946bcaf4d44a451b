import { encodeText } from "../markdown/text";
import type { Host } from "../vault/host";

const STATE_FOLDER = ".sparks";

/** A lock that has stood still for longer was left by a process that died. */
const LOCK_LIFE_MS = 11_000;

/** Sync tools may copy this folder, so each device keeps to its own part of it. */
export function statePath({ deviceId }: Host, name: string): string {
	return `${STATE_FOLDER}/${deviceId}/${name}`;
}

export function isStatePath(path: string): boolean {
	return path.startsWith(`${STATE_FOLDER}/`);
}

/** Whether asking for the lock would mean waiting. A phone has no lock file, and no other writer. */
export async function isLockTaken({ files, clock }: Host): Promise<boolean> {
	const lock = await files.stat(`${STATE_FOLDER}/lock`);

	return typeof lock === "object" && Math.abs(clock.now() - lock.mtime) < LOCK_LIFE_MS;
}

export async function hideStateFromGit({ files }: Host): Promise<void> {
	const path = `${STATE_FOLDER}/.gitignore`;

	const current = await files.read(path);

	// An empty one is what a crash or a full disk leaves.
	if (!current?.length) await files.replace(path, current, encodeText("*\n"));
}
