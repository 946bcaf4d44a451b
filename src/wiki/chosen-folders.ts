import { SparksError } from "../vault/errors";
import { Layout } from "../vault/layout";
import { checkPath, checkPortableName, foldersAbove, joinPath, nameOf } from "../vault/paths";
import { DEFAULT_PROFILE, PROFILE_PATH, type Profile } from "../vault/profile";
import type { Wiki } from "./wiki";

const KEPT_WITH_PAGES = ["index", "log", "ledger", "collections_folder"] as const;

export interface FolderChoice {
	readonly pages?: readonly string[];
	readonly sources?: readonly string[];
	readonly byAgent: boolean;
}

/** The layout that init gives a vault. It is the present one if the choice changes nothing. */
export function layoutWith(wiki: Wiki, { pages, sources, byAgent }: FolderChoice): Layout {
	const { profile, manifest } = wiki;
	const page_folders = checkFolders(wiki, pages) ?? profile.page_folders;
	const source_folders = checkFolders(wiki, sources) ?? profile.source_folders;

	const isKnown = (chosen: readonly string[], present: readonly string[]): boolean =>
		chosen.every((folder) => present.includes(folder));

	if (manifest.files.get(PROFILE_PATH)) {
		if (
			isKnown(page_folders, profile.page_folders) &&
			isKnown(source_folders, profile.source_folders)
		) {
			return wiki.layout;
		}

		throw new SparksError(
			"conflict",
			`${PROFILE_PATH} already gives this wiki other folders. Change page_folders and source_folders there.`,
		);
	}

	if (page_folders === profile.page_folders && source_folders === profile.source_folders) {
		return wiki.layout;
	}

	const shared = page_folders.find((folder) => source_folders.includes(folder));

	if (shared !== undefined) {
		throw new SparksError(
			"invalid_input",
			`"${shared || "."}" cannot hold both the pages and the sources. Give each its own folder.`,
		);
	}

	const ownNotes = ownNotesIn(wiki, page_folders[0] ?? "");
	const layout = new Layout({ ...profile, ...ownNotes, page_folders, source_folders });

	if (byAgent) checkNothingOpens(wiki, layout);

	return layout;
}

function checkFolders(wiki: Wiki, given: readonly string[] = []): string[] | undefined {
	return given.length > 0 ? [...new Set(given.map((each) => checkFolder(wiki, each)))] : undefined;
}

/** A folder that exists is named as the vault spells it. */
function checkFolder({ manifest: { files } }: Wiki, given: string): string {
	if (/^\.\/?$/.test(given)) return "";

	const path = checkPath(given);
	let folder = "";

	for (const name of [...foldersAbove(path), path].map(nameOf)) {
		const spelling = files.spellingOf(joinPath(folder, name));

		if (spelling === undefined) checkPortableName(name);
		folder = spelling ?? joinPath(folder, name);

		if (files.get(folder)) {
			throw new SparksError("invalid_input", `${folder} is a file. Give a folder.`);
		}
	}

	return folder;
}

/** The index and its like follow the pages, unless they exist where they are. */
function ownNotesIn({ profile, manifest }: Wiki, folder: string): Partial<Profile> {
	const unplaced = KEPT_WITH_PAGES.filter(
		(key) => profile[key] === DEFAULT_PROFILE[key] && !manifest.files.spellingOf(profile[key]),
	);

	return Object.fromEntries(unplaced.map((key) => [key, joinPath(folder, nameOf(profile[key]))]));
}

/** Naming a folder of private notes as the wiki's would hand an agent their text. */
function checkNothingOpens(wiki: Wiki, layout: Layout): void {
	const opens = wiki.manifest.files
		.all()
		.some(({ path }) => layout.isReachable(path) && !wiki.layout.isReachable(path));

	if (opens) {
		throw new SparksError(
			"forbidden",
			"Those folders hold notes that agents may not read, and only the person can open them. Ask them to run init with these folders.",
		);
	}
}
