import type { FileTable } from "../../manifest/file-table";
import type { Files } from "../../vault/host";
import { fileKey } from "../../vault/link-resolver";
import { folderOf, joinPath, nameOf } from "../../vault/paths";
import { DEFAULT_PROFILE, type Profile } from "../../vault/profile";

const HOME = "Sparks";

export interface FreshProfile {
	readonly profile: Profile;
	/** The person's own files and folders that have one of the usual names. Folders end in a slash. */
	readonly spared: readonly string[];
}

/**
 * A new wiki's profile, which takes in nothing that the vault holds. If one of the usual names is
 * taken, the whole wiki goes in a folder of its own.
 */
export async function freshProfile(table: FileTable, files: Files): Promise<FreshProfile> {
	const { page_folders, source_folders, inbox, memory_folder } = DEFAULT_PROFILE;
	const [sourceHome = "", ...otherSources] = source_folders;

	// The manifest knows a name in any case, and only the disk knows an empty folder.
	const inUse = async (names: readonly string[]): Promise<string[]> => {
		const spelt = names.map((name) => table.spellingOf(name) ?? name);
		const found = await Promise.all(spelt.map((path) => files.stat(path)));

		return spelt.flatMap((path, at) =>
			found[at] === "folder" ? `${path}/` : found[at] ? path : [],
		);
	};

	const taken = await inUse([...page_folders, sourceHome, memory_folder, inbox]);
	const clippings = await inUse(otherSources);
	let home = taken.length > 0 ? HOME : "";

	for (let number = 2; home && (await inUse([home])).length > 0; number++)
		home = `${HOME} ${number}`;

	const inHome = (path: string): string => joinPath(home, path);

	// A second `index.md` could draw the person's `[[index]]` links away from their own.
	const noteAt = (path: string): string =>
		table.pathsWithKey(fileKey(path)).length === 0
			? inHome(path)
			: inHome(joinPath(folderOf(path), `wiki ${nameOf(path)}`));

	return {
		profile: {
			...DEFAULT_PROFILE,
			page_folders: page_folders.map(inHome),
			source_folders: [inHome(sourceHome), ...(clippings.length > 0 ? [] : otherSources)],
			inbox: noteAt(inbox),
			index: noteAt(DEFAULT_PROFILE.index),
			log: noteAt(DEFAULT_PROFILE.log),
			ledger: noteAt(DEFAULT_PROFILE.ledger),
			collections_folder: inHome(DEFAULT_PROFILE.collections_folder),
			memory_folder: inHome(memory_folder),
		},
		spared: [...taken, ...clippings],
	};
}
