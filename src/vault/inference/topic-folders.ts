// A wiki with no folder of its own shares the vault's root with whatever else the person keeps.
import { fileKey } from "../link-resolver";
import { compareText, folderOf, isNote } from "../paths";
import { DEFAULT_PROFILE, PROFILE_PATH } from "../profile";
import { holdsNotes, readNotes, shareOf, type Evidence, type SampledNote } from "./evidence";
import { KEY_FAMILIES } from "./key-names";
import * as names from "./names";
import { holdsSources } from "./source-folders";

const NOTES_PER_FOLDER = 16;

/** In a vault of very many folders, each gets a smaller sample. */
const MOST_NOTES = 640;

/** Fewer loose notes than this, beside topic folders, are not worth opening the whole vault for. */
const FEWEST_LOOSE_PAGES = 5;

/** By folder, with the loose notes under the root's empty path. */
type Samples = ReadonlyMap<string, readonly SampledNote[]>;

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
	const dailyNotes = outline.filesIn("", names.isDailyNote);
	const keepsDiary =
		dailyNotes.length > 0 || folders.some((each) => names.isFolderOf("personal", each));

	const samples = await sampleFolders(evidence, folders);
	const loose = await readNotes(evidence, outline.sample([""], NOTES_PER_FOLDER, mayBeLoosePage));

	if (loose.length >= FEWEST_LOOSE_PAGES || samples.size === 0) samples.set("", loose);

	const core = coreOf(samples, keepsDiary);
	const resemblesPage = likenessTo(evidence, core, samples);
	const topics = [...new Set([...core, ...foldersWhere(samples, resemblesPage)])].sort(compareText);

	if (!topics.includes("")) return { pageFolders: topics, strangers: [] };

	const others = folders.filter(
		(folder) => !topics.includes(folder) && folder !== DEFAULT_PROFILE.memory_folder,
	);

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

/** The folders that are most surely the wiki's: those that show the strongest sign that any does. */
function coreOf(samples: Samples, keepsDiary: boolean): string[] {
	const isNamed = (folder: string): boolean =>
		names.isKindFolder(folder) || names.isFolderOf("sources", folder);

	// Links alone do not tell a page from a private note, so they count only where no diary is kept.
	const linking = keepsDiary ? [] : foldersWhere(samples, ({ links }) => links.length > 0);

	const named = [...samples.keys()].filter(isNamed);
	const citing = foldersWhere(samples, (note) => has(note, "source") && note.links.length > 0);

	// Whoever keeps a diary may keep `People` too, so beside one that name is not enough.
	const isSure = (folder: string): boolean =>
		!keepsDiary ||
		citing.includes(folder) ||
		names.isFolderOf("tellingKinds", folder) ||
		names.isFolderOf("sources", folder);

	const bySign = [
		named.filter(isSure),
		named,
		citing,
		foldersWhere(samples, (note) => has(note, "type") && note.links.length > 0),
		linking.filter((folder) => folder === ""),
		linking,
	];

	return bySign.find(({ length }) => length > 0) ?? [];
}

/**
 * A note passes if it has most of the properties that the core's pages have. Agents write those
 * pages, so it must also show something of its own: a type, sources, or a link into the core.
 */
function likenessTo(
	{ outline }: Evidence,
	core: readonly string[],
	samples: Samples,
): (note: SampledNote) => boolean {
	const pages = core
		.flatMap((folder) => samples.get(folder) ?? [])
		.filter((page) => !page.atypical);
	const usual = FAMILIES.filter((family) => shareOf(pages, (page) => has(page, family)) > 0.5);

	const targetsOf = ({ links }: SampledNote): string[] =>
		links.map(({ target }) => fileKey(target));
	const targets = new Set([...samples.values()].flat().flatMap(targetsOf));
	const isTarget = (path: string): boolean => targets.has(fileKey(path));

	const inCore = new Set(
		core
			.flatMap((folder) =>
				folder === "" ? outline.filesIn("", isTarget) : outline.filesBeneath([folder], isTarget),
			)
			.map(fileKey),
	);

	return (note) =>
		usual.filter((family) => has(note, family)).length >= usual.length * 0.75 &&
		(has(note, "type") || has(note, "source") || targetsOf(note).some((key) => inCore.has(key)));
}

/** Those where at least half of the notes pass. */
function foldersWhere(samples: Samples, test: (note: SampledNote) => boolean): string[] {
	const passes = (note: SampledNote): boolean => !names.isDailyNote(note.path) && test(note);

	return [...samples]
		.filter(([, notes]) => shareOf(notes, passes) >= 0.5)
		.map(([folder]) => folder);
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
