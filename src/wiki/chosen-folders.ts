import { SparksError } from "../vault/errors";
import { Layout } from "../vault/layout";
import { checkPath, checkPortableName, foldersAbove, joinPath, nameOf } from "../vault/paths";
import { DEFAULT_PROFILE, PROFILE_PATH, type Profile } from "../vault/profile";
import { propose } from "./adoption/proposal";
import type { Wiki } from "./wiki";

const KEPT_WITH_PAGES = ["index", "log", "ledger", "collections_folder"] as const;

type ChosenFolders = Partial<Pick<Profile, "page_folders" | "source_folders">>;

export interface FolderChoice {
	readonly pages?: readonly string[];
	readonly sources?: readonly string[];
	readonly byAgent: boolean;
}

/** The layout that init gives a vault. It is the present one if a file states that already. */
export async function layoutWith(
	wiki: Wiki,
	{ pages, sources, byAgent }: FolderChoice,
): Promise<Layout> {
	const { profile, manifest, tracker } = wiki;

	const chosen: ChosenFolders = {
		...(pages?.length ? { page_folders: checkFolders(wiki, pages) } : {}),
		...(sources?.length ? { source_folders: checkFolders(wiki, sources) } : {}),
	};

	if (manifest.files.get(PROFILE_PATH)) {
		if (isWithin(chosen, profile)) return wiki.layout;

		throw new SparksError(
			"conflict",
			`${PROFILE_PATH} already gives this wiki other folders. Change page_folders and source_folders there.`,
		);
	}

	const { declared } = tracker.profile;

	if (declared && Object.keys(chosen).length === 0) return wiki.layout;

	const layout = declared ? moved(wiki, profile, chosen) : await inferredOrNew(wiki, chosen);

	checkApart(layout.profile);
	if (byAgent) checkNothingOpens(wiki, layout);

	return layout;
}

export function checkApart({ page_folders, source_folders }: Profile): void {
	const shared = page_folders.find((folder) => source_folders.includes(folder));

	if (shared !== undefined) {
		throw new SparksError(
			"invalid_input",
			`"${shared || "."}" cannot hold both the pages and the sources. Give each its own folder.`,
		);
	}
}

export function checkFolders(wiki: Wiki, given: readonly string[]): string[] {
	return [...new Set(given.map((each) => checkFolder(wiki, each)))];
}

function isWithin(
	{ page_folders = [], source_folders = [] }: ChosenFolders,
	profile: Profile,
): boolean {
	return (
		page_folders.every((folder) => profile.page_folders.includes(folder)) &&
		source_folders.every((folder) => profile.source_folders.includes(folder))
	);
}

/** Pages keep the ways that they have. A wiki with none yet takes Sparks' own. */
async function inferredOrNew(wiki: Wiki, chosen: ChosenFolders): Promise<Layout> {
	const { layout, usage } = await propose(wiki, chosen);

	if (usage.pages > 0) return layout;

	const { git, on_finalize, source_folders } = DEFAULT_PROFILE;
	const found = chosen.page_folders ? DEFAULT_PROFILE : wiki.profile;
	const hasOwnSources = found.source_folders.some((folder) => !source_folders.includes(folder));

	return moved(
		wiki,
		{ ...found, git, on_finalize, ...(hasOwnSources ? {} : { source_folders }) },
		chosen,
	);
}

/** The index and its like follow the pages, unless they exist where they are. */
function moved({ manifest }: Wiki, profile: Profile, chosen: ChosenFolders): Layout {
	const [folder = ""] = chosen.page_folders ?? profile.page_folders;

	const places = KEPT_WITH_PAGES.filter(
		(key) => profile[key] === DEFAULT_PROFILE[key] && !manifest.files.spellingOf(profile[key]),
	).map((key) => [key, joinPath(folder, nameOf(profile[key]))] as const);

	return new Layout({ ...profile, ...Object.fromEntries(places), ...chosen });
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

/** Other folders could hand an agent the text of private notes, or let it change the sources. */
function checkNothingOpens(wiki: Wiki, layout: Layout): void {
	const opens = wiki.manifest.files
		.all()
		.some(({ path, role }) => layout.isReachable(path) && layout.roleOf(path) !== role);

	if (opens) {
		throw new SparksError(
			"forbidden",
			"Those folders hold files that agents may not read or change, and only the person can open them. Ask them to run init with these folders.",
		);
	}
}
