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

	if (!(await files.stat(path))) await files.replace(path, undefined, encodeText("*\n"));
}
