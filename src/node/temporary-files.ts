import { linkSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "./disk-paths";
import { randomBytesInHex } from "./secrets";
import { hasCode } from "./system-errors";

const TEMPORARY_NAME = /^\.sparks-[0-9a-f]{12}\.tmp$/;
const ABANDONED_AFTER_MILLISECONDS = 60_000;

const tidiedFolders = new Set<string>();

/**
 * A path to write to before renaming into place. It is a dot-name, so Obsidian and listings do not
 * see it. The first use of a folder also clears what a killed process left there.
 */
export function temporaryPathIn(folder: string): string {
	if (!tidiedFolders.has(folder)) {
		tidiedFolders.add(folder);
		removeAbandoned(folder);
	}

	return join(folder, `.sparks-${randomBytesInHex(6)}.tmp`);
}

/** Gives a finished temporary file its name, unless that is taken: `rename` would replace. */
export function publishIfAbsent(temporary: string, target: string, mode = 0o666): boolean {
	try {
		linkSync(temporary, target);

		return true;
	} catch (error) {
		if (hasCode(error, "EEXIST")) return false;
	}

	// FAT and many network drives have no hard links, and each says so with a different code.
	return createIfAbsent(target, readFileSync(temporary), mode);
}

export function createIfAbsent(target: string, data: Uint8Array | string, mode = 0o666): boolean {
	try {
		writeFileSync(target, data, { flag: "wx", mode });

		return true;
	} catch (error) {
		if (hasCode(error, "EEXIST")) return false;

		// The file is ours only if opening it worked. Half of it is worse than none.
		if ((error as NodeJS.ErrnoException).syscall === "write") rmSync(target, { force: true });

		throw error;
	}
}

function removeAbandoned(folder: string): void {
	try {
		for (const name of readdirSync(folder).filter((name) => TEMPORARY_NAME.test(name))) {
			const path = join(folder, name);
			const age = Date.now() - (entryAt(path)?.mtimeMs ?? Infinity);

			if (age > ABANDONED_AFTER_MILLISECONDS) rmSync(path, { force: true });
		}
	} catch {
		// Litter does no harm, and the write that follows reports whatever is wrong with the folder.
	}
}
