import { isNote, joinPath, nameOf } from "../paths";
import { DEFAULT_PROFILE } from "../profile";
import { holdsNotes, readNotes, shareOf, type Evidence, type SampledNote } from "./evidence";
import { isChoreFolder, isFolderOf, isRawFolder, isWikiFolder } from "./names";

const FILES_PER_FOLDER = 16;

const [USUAL_HOME = "raw", CLIPPINGS = "Clippings"] = DEFAULT_PROFILE.source_folders;

/** The properties that a clipper gives a note. */
const CLIPPED = ["source", "url", "source_url", "author", "published"];

interface Folders {
	readonly pageFolders: readonly string[];
	readonly homes: readonly string[];
}

/** The folders whose name, or name and files, say that they hold sources. The first takes new ones. */
export async function namedSourceFolders(
	evidence: Evidence,
	{ pageFolders, homes }: Folders,
): Promise<string[]> {
	const inside = (folders: readonly string[]): string[] =>
		folders.flatMap((folder) => evidence.outline.foldersIn(folder));

	const beside = inside(homes).filter((folder) => !pageFolders.includes(folder));
	const among = inside(pageFolders.filter((folder) => folder !== ""));
	const isCalledSources = (folder: string): boolean => isFolderOf("sources", folder);
	const found = [...beside, ...among].filter(isRawFolder);
	const hasRaw = found.length > 0;

	for (const folder of beside.filter(isCalledSources)) {
		if (!hasRaw || (await holdsSources(evidence, folder))) found.push(folder);
	}

	// Among the pages such a folder usually holds summaries, so it has to show that it does not.
	for (const folder of hasRaw ? [] : among.filter(isCalledSources)) {
		if ((await shareOfFiles(evidence, folder, isOwnWriting)) < 0.5) found.push(folder);
	}

	return [
		...(found.length > 0 ? found : [joinPath(homes[0] ?? "", USUAL_HOME)]),
		...beside.filter((folder) => folder === CLIPPINGS),
	];
}

/** A folder called `sources` may instead hold a page about each source. */
export async function holdsSources(evidence: Evidence, folder: string): Promise<boolean> {
	if (!isFolderOf("sources", folder)) return isRawFolder(folder);

	return (await shareOfFiles(evidence, folder, isSummary)) < 0.75;
}

/**
 * Folders such as `archive`, which count only if pages cite them. An agent writes the pages, so that
 * is not enough: the vault must hold nothing but the wiki, and the folder no notes of the person's.
 */
export async function citedSourceFolders(
	evidence: Evidence,
	{ pageFolders, homes }: Folders,
	pages: readonly SampledNote[],
	rules: readonly SampledNote[],
): Promise<string[]> {
	const found: string[] = [];

	for (const home of homes.filter((each) => !isShared(evidence, each, pageFolders))) {
		for (const folder of evidence.outline.foldersIn(home)) {
			const names = ({ stores }: SampledNote): boolean =>
				stores.includes(nameOf(folder).toLowerCase());

			if (pageFolders.includes(folder) || !pages.some(names)) continue;

			if (rules.some(names) || (await shareOfFiles(evidence, folder, isOwnWriting)) < 0.5) {
				found.push(folder);
			}
		}
	}

	return found;
}

/** Whether the person keeps folders of other notes beside the wiki. */
export function isShared(
	evidence: Evidence,
	home: string,
	pageFolders: readonly string[],
): boolean {
	const isAccountedFor = (folder: string): boolean =>
		pageFolders.includes(folder) ||
		[isWikiFolder, isRawFolder, isChoreFolder].some((isNamedSo) => isNamedSo(folder)) ||
		isFolderOf("sources", folder) ||
		isFolderOf("stores", folder);

	return evidence.outline
		.foldersIn(home)
		.some((folder) => !isAccountedFor(folder) && holdsNotes(evidence, folder));
}

function isSummary({ links, type }: SampledNote): boolean {
	return links.length > 0 || /source|summary/i.test(type);
}

function isOwnWriting(note: SampledNote): boolean {
	return isSummary(note) || !CLIPPED.some((key) => note.keys.includes(key));
}

/** The share of all the folder's files that are notes, and pass the test. */
async function shareOfFiles(
	evidence: Evidence,
	folder: string,
	test: (note: SampledNote) => boolean,
): Promise<number> {
	const files = evidence.outline.sample([folder], FILES_PER_FOLDER, () => true);
	const passed = (await readNotes(evidence, files.filter(isNote))).filter(test);

	return shareOf(files, (file) => passed.some(({ path }) => path === file));
}
