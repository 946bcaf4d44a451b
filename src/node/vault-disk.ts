import { readFile } from "node:fs/promises";
import type { Files } from "../vault/host";
import { isReachedByLink, locate, targetAt, toDiskPath } from "./disk-paths";
import { listFiles, toFileEntry } from "./list-files";
import { isMissing, promised } from "./system-errors";

/** Looks at a vault's folder, and changes nothing in it. */
export interface VaultDisk extends Pick<Files, "list" | "stat" | "locate" | "read"> {
	unreadable(): string[];
}

type ReadWhole = (absolute: string) => Promise<Buffer> | Buffer;

/** `root` is a real path. Reads do not block by default: a cloud drive may fetch the file first. */
export function openVaultDisk(root: string, readWhole: ReadWhole = readFile): VaultDisk {
	let unreadable: string[] = [];

	return {
		async list(folder) {
			const listing = await listFiles(root, folder);
			const isElsewhere = (path: string): boolean =>
				folder !== "" && !`${path}/`.startsWith(`${folder}/`);

			unreadable = [...unreadable.filter(isElsewhere), ...listing.unreadable];

			return listing.files;
		},

		stat: (path) =>
			promised(() => {
				const absolute = toDiskPath(root, path);
				const stats = targetAt(absolute);

				if (stats?.isDirectory()) return "folder";
				if (!stats?.isFile()) return undefined;

				return toFileEntry(path, stats, isReachedByLink(root, absolute));
			}),

		locate: (path) => promised(() => locate(root, path)),

		async read(path) {
			const absolute = toDiskPath(root, path);

			// Reading a named pipe would never end.
			if (!targetAt(absolute)?.isFile()) return undefined;

			try {
				return plainBytes(await readWhole(absolute));
			} catch (error) {
				if (isMissing(error)) return undefined;

				throw error;
			}
		},

		unreadable: () => [...unreadable].sort(),
	};
}

/** A Buffer passes for a Uint8Array, but its `slice` shares memory where the other's copies. */
export function plainBytes(buffer: Buffer): Uint8Array {
	return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength);
}
