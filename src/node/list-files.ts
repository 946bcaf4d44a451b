import { readdirSync, realpathSync, type Dirent, type Stats } from "node:fs";
import { sep } from "node:path";
import type { FileEntry } from "../vault/host";
import { isHidden } from "../vault/paths";
import { isReachedByLink, isWithin, targetAt, toDiskPath } from "./disk-paths";
import { TimeSlice } from "./system-clock";
import { isDenied, isMissing } from "./system-errors";

export interface Listing {
	readonly files: FileEntry[];
	/** Folders and files that the system would not let us look at. */
	readonly unreadable: string[];
}

interface Folder {
	readonly path: string;
	readonly absolute: string;
	/** The real folders in which a link was followed to get here. Empty when none was. */
	readonly linkedFrom: readonly string[];
}

export function toFileEntry(path: string, stats: Stats, linked: boolean): FileEntry {
	const entry = { path, size: stats.size, mtime: Math.round(stats.mtimeMs) };

	return linked ? { ...entry, linked } : entry;
}

/**
 * Walks with synchronous calls, which are several times quicker than their promises, in slices.
 *
 * A folder that we may not read is named and passed over, so that a `lost+found` does not stop the
 * vault. Any other failure rejects, as does an unreadable root: files must not just seem deleted.
 */
export async function listFiles(root: string, path: string): Promise<Listing> {
	const listing: Listing = { files: [], unreadable: [] };
	const slice = new TimeSlice();

	const attempt = <Result>(at: string, action: () => Result): Result | undefined => {
		try {
			return action();
		} catch (error) {
			if (at === "" || !(isMissing(error) || isDenied(error))) throw error;
			if (isDenied(error)) listing.unreadable.push(at);

			return undefined;
		}
	};

	const start = attempt(path, () => startingFolder(root, path));
	const folders = start ? [start] : [];

	for (const folder of folders) {
		for (const [name, child] of attempt(folder.path, () => childrenOf(folder)) ?? []) {
			const childPath = folder.path === "" ? name : `${folder.path}/${name}`;
			const found = attempt(childPath, () => examine(folder, child, childPath));

			if (found && "absolute" in found) folders.push(found);
			else if (found) listing.files.push(found);

			if (slice.isOver()) await slice.next();
		}
	}

	return listing;
}

function startingFolder(root: string, path: string): Folder | undefined {
	const absolute = toDiskPath(root, path);
	if (!isReachedByLink(root, absolute)) return { path, absolute, linkedFrom: [] };

	// Come down from the root, so that a linked folder gives what a listing of the vault gives.
	let folder: Folder | undefined = { path: "", absolute: root, linkedFrom: [] };

	for (const name of path.split("/")) {
		const child: Dirent | undefined = childrenOf(folder).get(name);
		const childPath: string = folder.path === "" ? name : `${folder.path}/${name}`;
		const found: Folder | FileEntry | undefined = child && examine(folder, child, childPath);
		if (!found || !("absolute" in found)) return undefined;

		folder = found;
	}

	return folder;
}

/** By name in NFC. Where the disk has two spellings of one name, the NFC one counts. */
function childrenOf(folder: Folder): Map<string, Dirent> {
	const children = new Map<string, Dirent>();

	for (const child of readdirSync(folder.absolute, { withFileTypes: true })) {
		if (isHidden(child.name)) continue;

		const name = child.name.normalize("NFC");
		if (name === child.name || !children.has(name)) children.set(name, child);
	}

	return children;
}

/** Undefined for what is neither a file nor a folder to walk: a socket, or a link to nothing. */
function examine(parent: Folder, child: Dirent, path: string): Folder | FileEntry | undefined {
	const absolute = parent.absolute + sep + child.name;
	const { linkedFrom } = parent;
	if (child.isDirectory()) return { path, absolute, linkedFrom };

	const stats = targetAt(absolute);
	const linked = child.isSymbolicLink() || linkedFrom.length > 0;
	if (stats?.isFile()) return toFileEntry(path, stats, linked);
	if (!stats?.isDirectory()) return undefined;

	const target = realpathSync.native(absolute);
	const passed = [...linkedFrom, parent.absolute];
	if (passed.some((folder) => isWithin(target, folder))) return undefined;

	return { path, absolute: target, linkedFrom: passed };
}
