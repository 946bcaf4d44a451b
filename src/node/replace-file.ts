import * as fs from "node:fs";
import { open, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { entryAt, followLinks, targetAt } from "./disk-paths";
import { readOpenFile, retire } from "./retired-file";
import { sleep } from "./system-clock";
import { hasCode, unlessMissing } from "./system-errors";
import { publishIfAbsent, temporaryPathIn } from "./temporary-files";

/** Windows will not rename over a file that anyone has open, be it us or a virus scanner. */
const OPEN_FILES_ARE_PINNED = process.platform === "win32";
const WAITS_FOR_A_PINNED_FILE = [10, 50, 200, 750];

/**
 * As `Files.replace`, in a folder that exists. A reader, or a crash, finds the old bytes or the new,
 * never a part.
 */
export async function replaceFile(
	absolute: string,
	expected: Uint8Array | undefined,
	next: Uint8Array | undefined,
): Promise<boolean> {
	if (expected === undefined) {
		if (entryAt(absolute)) return false;

		return next === undefined || create(absolute, next);
	}

	// Renaming over a link would put a copy in its place.
	const target = followLinks(absolute) ?? absolute;
	const stats = targetAt(target);
	if (!stats?.isFile() || stats.size !== expected.length) return false;

	refuseReadOnly(target, stats);

	if (next === undefined) return swap(absolute, expected, () => fs.unlinkSync(absolute));

	return withTemporaryCopy(target, next, stats, (temporary) =>
		swap(target, expected, () => fs.renameSync(temporary, target)),
	);
}

/** As `Files.append`, in a folder that exists. The bytes are on the disk when it resolves. */
export async function appendToFile(absolute: string, bytes: Uint8Array): Promise<void> {
	const file = await open(absolute, "a");

	try {
		await file.appendFile(bytes);
		await file.sync();
	} finally {
		await file.close();
	}
}

function create(absolute: string, bytes: Uint8Array): Promise<boolean> {
	return withTemporaryCopy(absolute, bytes, undefined, (temporary) =>
		publishIfAbsent(temporary, absolute),
	);
}

/** A rename needs only the folder's permission, so it would ignore the file's. */
function refuseReadOnly(absolute: string, stats: fs.Stats): void {
	if ((stats.mode & 0o222) === 0) {
		const message = `EACCES: the file is read-only, write '${absolute}'`;

		throw Object.assign(new Error(message), { code: "EACCES" });
	}

	fs.accessSync(absolute, fs.constants.W_OK);
}

async function withTemporaryCopy(
	target: string,
	bytes: Uint8Array,
	like: fs.Stats | undefined,
	publish: (temporary: string) => Promise<boolean> | boolean,
): Promise<boolean> {
	const folder = dirname(target);
	const temporary = temporaryPathIn(folder);

	try {
		await writeDurably(temporary, bytes, like);
		if (!(await publish(temporary))) return false;
	} finally {
		await rm(temporary, { force: true });
	}

	await syncFolder(folder);

	return true;
}

async function writeDurably(path: string, bytes: Uint8Array, like?: fs.Stats): Promise<void> {
	const file = await open(path, "wx", like?.mode);

	try {
		if (like) {
			// Only root may give a file away, and some disks have neither owners nor modes.
			await file.chown(like.uid, like.gid).catch(() => undefined);
			await file.chmod(like.mode).catch(() => undefined);
		}

		await file.writeFile(bytes);
		await file.sync();
	} finally {
		await file.close();
	}
}

/** Makes a new name outlast a power cut, on the systems that let a folder be synced. */
async function syncFolder(folder: string): Promise<void> {
	const handle = await open(folder, "r").catch(() => undefined);

	await handle?.sync().catch(() => undefined);
	await handle?.close();
}

async function swap(path: string, expected: Uint8Array, takeName: () => void): Promise<boolean> {
	for (const wait of OPEN_FILES_ARE_PINNED ? WAITS_FOR_A_PINNED_FILE : []) {
		try {
			return compareAndSwap(path, expected, takeName);
		} catch (error) {
			if (!hasCode(error, "EPERM", "EBUSY", "EACCES")) throw error;

			await sleep(wait);
		}
	}

	return compareAndSwap(path, expected, takeName);
}

/** Synchronous, so that as little as possible can come between the comparison and the change. */
function compareAndSwap(path: string, expected: Uint8Array, takeName: () => void): boolean {
	const descriptor = unlessMissing(() => fs.openSync(path, "r"));
	if (descriptor === undefined) return false;

	let retired = false;

	try {
		if (!readOpenFile(descriptor).equals(expected)) return false;

		// An editor may have saved by renaming its own copy while we were reading.
		if (targetAt(path)?.ino !== fs.fstatSync(descriptor).ino) return false;

		if (!OPEN_FILES_ARE_PINNED) {
			takeName();
			retired = true;

			return retire(descriptor, path, expected);
		}
	} finally {
		if (!retired) fs.closeSync(descriptor);
	}

	takeName();

	return true;
}
