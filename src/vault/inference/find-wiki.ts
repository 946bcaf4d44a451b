import { GO_CONFIG_PATH } from "../go-config";
import { folderOf, isNote, joinPath, nameOf } from "../paths";
import { PROFILE_PATH } from "../profile";
import { holdsNotes, readNotes, type Evidence } from "./evidence";
import * as names from "./names";
import { topicFolders } from "./topic-folders";

/** Deep enough for `Projects/Research/wiki`. */
const DEEPEST_LEVEL = 3;

/** No one sign gives this many points, since a personal vault may show any one of them. */
const ENOUGH_POINTS = 3;

/** Where the pages are. */
export interface WikiPlace {
	readonly pageFolders: readonly string[];
	/** The folders that hold the wiki's parts side by side: its pages, its sources and its rules. */
	readonly homes: readonly string[];
	/** Where an index, a log or a ledger goes that the wiki does not have yet. */
	readonly shelf: string;
	/** What lies in a page folder without being a part of the wiki. */
	readonly strangers: readonly string[];
	/** Why, for a person to read. */
	readonly reason: string;
}

interface Signs {
	readonly points: number;
	readonly seen: readonly string[];
	readonly hasIndexAndLog: boolean;
}

/**
 * Undefined for a vault with no wiki. No folder is taken because the pages or the index point to it,
 * since an agent could then write its way into any of them.
 */
export async function findWiki(evidence: Evidence): Promise<WikiPlace | undefined> {
	const named = evidence.outline.foldersIn("").filter(names.isWikiFolder);

	if (named.length > 0 || evidence.hasWikiFolder) {
		return placeAt(named.length > 0 ? named : ["wiki"], "Found by the folder’s name.");
	}

	const signs = await signsIn(evidence, "");
	const atRoot = signs.points >= ENOUGH_POINTS ? await wikiAtRoot(evidence, signs) : undefined;

	return (signs.hasIndexAndLog ? atRoot : undefined) ?? (await wikiBelowRoot(evidence)) ?? atRoot;
}

/** For page folders that are known already. */
export function placeAt(pageFolders: readonly string[], reason: string): WikiPlace {
	const homes = [...new Set(pageFolders.map(folderOf))];
	const [first = ""] = pageFolders;

	// An index belongs above `concepts/` and `people/`, and not in one of them.
	const shelf =
		pageFolders.length > 1 && pageFolders.some(names.isKindFolder) ? folderOf(first) : first;

	return { pageFolders, homes, shelf, strangers: [], reason };
}

async function wikiAtRoot(evidence: Evidence, { seen }: Signs): Promise<WikiPlace | undefined> {
	const { pageFolders, strangers } = await topicFolders(evidence);
	const reason = `The vault has ${seen.join(", ")}, as a wiki does, and the notes here look like its pages.`;

	return pageFolders.length > 0
		? { pageFolders, homes: [""], shelf: "", strangers, reason }
		: undefined;
}

/** The wikis that are nearest to the root. */
async function wikiBelowRoot(evidence: Evidence): Promise<WikiPlace | undefined> {
	let level = [""];

	for (let depth = 1; depth <= DEEPEST_LEVEL; depth++) {
		const found = new Map<string, Signs>();

		level = level
			.flatMap((folder) => evidence.outline.foldersIn(folder))
			.filter((folder) => mayLeadToWiki(folder) && !isOwnVault(evidence, folder));

		for (const folder of level) {
			const signs = await signsOfWiki(evidence, folder);

			if (signs) found.set(folder, signs);
		}

		const [signs] = found.values();

		if (signs) return wikiIn(evidence, [...found.keys()], signs);
	}

	return undefined;
}

function wikiIn({ outline }: Evidence, folders: readonly string[], { seen }: Signs): WikiPlace {
	const strangers = folders
		.filter((folder) => !names.isWikiFolder(folder))
		.flatMap((folder) => outline.foldersIn(folder))
		.filter((folder) => names.isChoreFolder(folder) || names.isFolderOf("personal", folder));

	return { ...placeAt(folders, `It has ${seen.join(", ")}, as a wiki does.`), strangers };
}

/** Its own profile may keep notes from agents, which a wiki inferred from out here would not. */
function isOwnVault({ outline }: Evidence, folder: string): boolean {
	return [PROFILE_PATH, GO_CONFIG_PATH].some((name) => outline.has(joinPath(folder, name)));
}

function mayLeadToWiki(folder: string): boolean {
	const isClosed =
		names.isRawFolder(folder) ||
		names.isChoreFolder(folder) ||
		(["personal", "sources", "stores"] as const).some((kind) => names.isFolderOf(kind, folder));

	return !isClosed || nameOf(folder) === "docs";
}

/** Undefined unless this folder, which is not the root, holds the pages of a wiki. */
async function signsOfWiki(evidence: Evidence, folder: string): Promise<Signs | undefined> {
	const { outline } = evidence;

	// It is then only the home of a wiki, whose pages the next level finds.
	if (outline.foldersIn(folder).some(names.isWikiFolder)) return undefined;

	const own = await signsIn(evidence, folder);
	const isNamed = names.isWikiFolder(folder);
	const [raw] = outline.foldersIn(folderOf(folder)).filter(names.isRawFolder);
	const borrowsRaw = raw !== undefined && (isNamed || own.hasIndexAndLog);
	const points = own.points + (isNamed ? 2 : 0) + (borrowsRaw ? 2 : 0);
	const seen = [...own.seen, ...(borrowsRaw ? [`${nameOf(raw)}/ beside it`] : [])];

	return points >= ENOUGH_POINTS && holdsNotes(evidence, folder) ? { ...own, seen } : undefined;
}

/** A sign that only an LLM wiki would show counts twice, and a diary counts against. */
async function signsIn(evidence: Evidence, home: string): Promise<Signs> {
	const { outline } = evidence;
	const folders = outline.foldersIn(home);
	const notesNamed = (test: (path: string) => boolean, folder = home): string[] =>
		outline.filesIn(folder, (path) => isNote(path) && test(path));

	const [index] = notesNamed(names.isIndexName);
	const logs = await readNotes(evidence, notesNamed(names.isLogName));
	const ingestLog = logs.find(({ speaksOfIngest }) => speaksOfIngest);
	const log = ingestLog ?? logs.find(({ path }) => !names.isAboutTheRepository(path));
	const rules = await readNotes(evidence, notesNamed(names.isRulesName));
	const schema = rules.find(({ speaksOfWiki }) => speaksOfWiki);
	const [raw] = folders.filter(names.isRawFolder);
	const [sources] = folders.filter((folder) => names.isFolderOf("sources", folder));
	const kinds = folders.filter(
		(folder) => names.isKindFolder(folder) && holdsNotes(evidence, folder),
	);
	const isTelling = kinds.some((folder) => names.isFolderOf("tellingKinds", folder));

	const signs: [name: string | undefined, points: number][] = [
		[index, 1],
		[log?.path, ingestLog ? 2 : 1],
		[schema?.path, schema?.speaksOfIngest ? 2 : 1],
		[raw && `${raw}/`, 2],
		[raw ? undefined : sources && `${sources}/`, 1],
		[kinds[0] && `${kinds[0]}/`, Number(isTelling) + Number(kinds.length > 1)],
	];

	const shown = signs.flatMap(([name, points]) => (name && points > 0 ? [{ name, points }] : []));
	const isPersonal = folders.some((folder) => names.isFolderOf("personal", folder));

	return {
		points: shown.reduce((sum, { points }) => sum + points, isPersonal ? -1 : 0),
		seen: shown.map(({ name }) => (home === "" ? name : name.slice(home.length + 1))),
		hasIndexAndLog: index !== undefined && log !== undefined,
	};
}
