import type { FileEntry, Files } from "../vault/host";
import { fold, isHidden } from "../vault/paths";
import type { FileRecord, FileTable } from "./file-table";

/** Where the disk may differ from the manifest. */
export interface Survey {
	/** Files to read: new, changed, or not to be trusted. */
	readonly suspects: readonly FileEntry[];
	readonly gone: readonly FileRecord[];
}

/** Compares the whole vault by size and time. A `reported` file is read whatever those say. */
export async function surveyVault(
	disk: Files,
	table: FileTable,
	reported: ReadonlySet<string>,
): Promise<Survey> {
	const entries = await disk.list("");
	const present = new Set(entries.map(({ path }) => path));

	return {
		suspects: entries.filter((entry) => reported.has(entry.path) || isSuspect(entry, table)),
		gone: table.all().filter(({ path }) => !present.has(path)),
	};
}

/** Looks only at these files and folders. A `reported` file is read whatever its size and time. */
export async function surveyPaths(
	disk: Files,
	table: FileTable,
	paths: Iterable<string>,
	reported: ReadonlySet<string>,
): Promise<Survey> {
	const found = new Map<string, FileEntry>();
	const expected = new Set<string>();

	for (const path of paths) {
		if (isHidden(path)) continue;

		for (const known of [path, ...table.pathsInside(path)]) expected.add(known);
		for (const entry of await entriesAt(disk, path)) found.set(entry.path, entry);
	}

	return {
		suspects: [...found.values()].filter(
			(entry) => reported.has(entry.path) || isSuspect(entry, table),
		),
		gone: [...expected].flatMap((path) => (found.has(path) ? [] : (table.get(path) ?? []))),
	};
}

async function entriesAt(disk: Files, path: string): Promise<FileEntry[]> {
	const real = await disk.locate(path);
	const linked = real === undefined || fold(real) !== fold(path);

	// A disk that ignores case still answers to a name that was renamed away, so use its spelling.
	const spelt = linked ? path : real;
	const found = await disk.stat(spelt);

	if (found === undefined) return [];

	const entries = found === "folder" ? await disk.list(spelt) : [found];

	return linked ? entries.map((entry) => ({ ...entry, linked })) : entries;
}

function isSuspect({ path, size, mtime }: FileEntry, table: FileTable): boolean {
	const known = table.get(path);

	if (!known || known.standing === "unread" || known.standing === "racy") return true;

	return known.size !== size || known.mtime !== mtime;
}
