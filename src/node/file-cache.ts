import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Cache } from "../vault/host";
import { makePrivateFolder, OWNER_ONLY_FILE } from "./home";
import { TimeSlice } from "./system-clock";
import { promised, unlessMissing } from "./system-errors";
import { temporaryPathIn } from "./temporary-files";
import { plainBytes } from "./vault-disk";

const KEY = /^[a-z0-9-]+$/;

/**
 * Each file ends with its own length. Syncing ten thousand files would take minutes, so a power cut
 * can leave one short or zeroed, and this tells such a file from a whole one.
 */
const TRAILER_BYTES = 4;

/** A file for each key, renamed into place, so any number of processes can share the folder. */
export function fileCache(folder: string): Cache {
	const pathOf = (key: string): string => {
		if (!KEY.test(key)) throw new Error(`${JSON.stringify(key)} is not a cache key.`);

		return join(folder, key);
	};

	return {
		get: (keys) => mapInSlices(keys, (key) => readValue(pathOf(key))),

		async put(entries) {
			makePrivateFolder(folder);

			const draft = temporaryPathIn(folder);

			try {
				await mapInSlices(entries, ([key, value]) => {
					writeFileSync(draft, withTrailer(value), { mode: OWNER_ONLY_FILE });
					renameSync(draft, pathOf(key));
				});
			} finally {
				rmSync(draft, { force: true });
			}
		},

		async delete(keys) {
			await mapInSlices(keys, (key) => rmSync(pathOf(key), { force: true }));
		},

		keys: () =>
			promised(() =>
				(unlessMissing(() => readdirSync(folder)) ?? []).filter((name) => KEY.test(name)),
			),
	};
}

function withTrailer(value: Uint8Array): Buffer {
	const file = Buffer.allocUnsafe(value.length + TRAILER_BYTES);

	file.set(value);
	file.writeUInt32LE(file.length, value.length);

	return file;
}

function readValue(path: string): Uint8Array | undefined {
	const file = unlessMissing(() => readFileSync(path));
	if (file === undefined || file.length < TRAILER_BYTES) return undefined;

	const length = file.length - TRAILER_BYTES;
	const isWhole = file.readUInt32LE(length) === file.length;

	return isWhole ? plainBytes(file.subarray(0, length)) : undefined;
}

async function mapInSlices<Item, Result>(
	items: Iterable<Item>,
	action: (item: Item) => Result,
): Promise<Result[]> {
	const slice = new TimeSlice();
	const results: Result[] = [];

	for (const item of items) {
		results.push(action(item));
		if (slice.isOver()) await slice.next();
	}

	return results;
}
