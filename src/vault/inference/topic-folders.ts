// A wiki with no folder of its own shares the vault's root with whatever else the person keeps.
import { folderOf, isNote } from "../paths";
import { PROFILE_PATH } from "../profile";
import { holdsNotes, readNotes, shareOf, type Evidence, type SampledNote } from "./evidence";
import { KEY_FAMILIES } from "./key-names";
import * as names from "./names";
import { holdsSources } from "./source-folders";

const NOTES_PER_FOLDER = 16;

/** In a vault of very many folders, each gets a smaller sample. */
const MOST_NOTES = 640;

/** Fewer loose notes than this, beside topic folders, are not worth opening the whole vault for. */
const FEWEST_LOOSE_PAGES = 5;

type Family = keyof typeof KEY_FAMILIES;

const FAMILIES = Object.keys(KEY_FAMILIES) as Family[];

export interface TopicFolders {
	readonly pageFolders: readonly string[];
	/** Where the root itself holds pages: the folders and notes there that are not the wiki's. */
	readonly strangers: readonly string[];
}

export async function topicFolders(evidence: Evidence): Promise<TopicFolders> {
	const { outline } = evidence;
	const folders = outline.foldersIn("");
	const samples = await sampleFolders(evidence, folders);
	const loose = await readNotes(evidence, outline.sample([""], NOTES_PER_FOLDER, mayBeLoosePage));
	const dailyNotes = outline.filesIn("", names.isDailyNote);
	const isShared =
		dailyNotes.length > 0 || folders.some((each) => names.isFolderOf("personal", each));

	const core = coreOf(samples);
	const usual = usualFamilies(
		core.length > 0 ? core.flatMap((each) => samples.get(each) ?? []) : loose,
	);

	// Links alone do not tell a page from a private note, so they count only where no diary is kept.
	const holdsPages = (notes: readonly SampledNote[]): boolean =>
		shareOf(notes, (note) => resemblesPage(note, usual)) >= 0.5 && (usual.length > 0 || !isShared);

	const topics = [...samples]
		.filter(([folder, notes]) => core.includes(folder) || holdsPages(notes))
		.map(([folder]) => folder);

	const isFlat = holdsPages(loose) && (topics.length === 0 || loose.length >= FEWEST_LOOSE_PAGES);

	if (!isFlat) return { pageFolders: topics, strangers: [] };

	const others = folders.filter((folder) => !topics.includes(folder) && folder !== "memory");

	return { pageFolders: [""], strangers: [...others, ...dailyNotes] };
}

/** Of each folder that its name does not rule out. */
async function sampleFolders(
	evidence: Evidence,
	folders: readonly string[],
): Promise<Map<string, SampledNote[]>> {
	const samples = new Map<string, SampledNote[]>();
	const size = Math.min(NOTES_PER_FOLDER, Math.ceil(MOST_NOTES / folders.length));

	for (const folder of folders) {
		const isClosed = names.isChoreFolder(folder) || names.isFolderOf("personal", folder);

		if (isClosed || !holdsNotes(evidence, folder) || (await holdsSources(evidence, folder)))
			continue;

		const isPage = (path: string): boolean => isNote(path) && !names.isAboutTheRepository(path);
		const notes = await readNotes(evidence, evidence.outline.sample([folder], size, isPage));

		if (notes.length > 0) samples.set(folder, notes);
	}

	return samples;
}

/** The folders that are surely the wiki's: by their names, or else because their notes cite sources. */
function coreOf(samples: ReadonlyMap<string, readonly SampledNote[]>): string[] {
	const where = (test: (note: SampledNote) => boolean): string[] =>
		[...samples].filter(([, notes]) => shareOf(notes, test) >= 0.5).map(([folder]) => folder);

	const named = [...samples.keys()].filter(
		(folder) => names.isKindFolder(folder) || names.isFolderOf("sources", folder),
	);

	const citing = where((note) => has(note, "source") && note.links.length > 0);
	const typed = where((note) => has(note, "type") && note.links.length > 0);

	return [named, citing, typed].find(({ length }) => length > 0) ?? [];
}

function usualFamilies(notes: readonly SampledNote[]): Family[] {
	const typical = notes.filter(({ atypical }) => !atypical);

	return FAMILIES.filter((family) => shareOf(typical, (note) => has(note, family)) >= 0.8);
}

/** It could be a page of some wiki, and has most of the properties that this wiki's pages have. */
function resemblesPage(note: SampledNote, usual: readonly Family[]): boolean {
	const couldBePage = note.links.length > 0 || has(note, "type") || note.keys.includes("sources");
	const shared = usual.filter((family) => has(note, family));

	return couldBePage && !names.isDailyNote(note.path) && shared.length >= usual.length * 0.75;
}

function has({ keys }: SampledNote, family: Family): boolean {
	return KEY_FAMILIES[family].some((key) => keys.includes(key));
}

function mayBeLoosePage(path: string): boolean {
	if (folderOf(path) !== "" || !isNote(path) || path === PROFILE_PATH) return false;

	return ![
		names.isIndexName,
		names.isLogName,
		names.isOldLogName,
		names.isInboxName,
		names.isRulesName,
		names.isAboutTheRepository,
	].some((isNamedSo) => isNamedSo(path));
}
