import { encodeText } from "../markdown/text";
import type { Host } from "../vault/host";

const STATE_FOLDER = ".sparks";

/** Sync tools may copy this folder, so each device keeps to its own part of it. */
export function statePath({ deviceId }: Host, name: string): string {
	return `${STATE_FOLDER}/${deviceId}/${name}`;
}

export function isStatePath(path: string): boolean {
	return path.startsWith(`${STATE_FOLDER}/`);
}

export async function hideStateFromGit({ files }: Host): Promise<void> {
	const path = `${STATE_FOLDER}/.gitignore`;

	const current = await files.read(path);

	// An empty one is what a crash or a full disk leaves.
	if (!current?.length) await files.replace(path, current, encodeText("*\n"));
}
