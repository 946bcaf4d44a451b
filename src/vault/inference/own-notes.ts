import { fileKey } from "../link-resolver";
import { folderOf, isInside, isNote, joinPath, nameOf } from "../paths";
import { PROFILE_PATH, type Profile } from "../profile";
import { readNotes, shareOf, type Evidence, type SampledNote } from "./evidence";
import type { WikiPlace } from "./find-wiki";
import * as names from "./names";
import { isShared } from "./source-folders";

/** A front page with fewer links than this is a welcome, unless it lists most of a small wiki. */
const FEWEST_LISTED = 8;

/** The notes that have a job in the wiki, other than being a page. */
export interface OwnNotes extends Pick<Profile, "inbox" | "index" | "log" | "rules"> {
	readonly oldLogs: readonly string[];
}

/** A note that the wiki lacks gets the place where it would be made. */
export async function findOwnNotes(
	evidence: Evidence,
	place: WikiPlace,
	given: Partial<Profile>,
): Promise<OwnNotes> {
	const { shelf, homes, pageFolders } = place;
	const taken = [PROFILE_PATH, given.inbox, given.index, given.log, given.ledger];
	const fronts = [...new Set([shelf, ...homes, ...pageFolders.filter(isWholeWiki)])];
	const backRooms = fronts
		.flatMap((folder) => evidence.outline.foldersIn(folder))
		.filter((folder) => names.isFolderOf("backRooms", folder));

	const notesIn = (folders: readonly string[], test: (path: string) => boolean): string[] =>
		folders.flatMap((folder) =>
			evidence.outline
				.filesIn(folder, (path) => isNote(path) && test(path) && !taken.includes(path))
				.sort((a, b) => Number(isPlainName(b)) - Number(isPlainName(a))),
		);

	const find = async (
		isNamedSo: (path: string) => boolean,
		fits: (note: SampledNote) => boolean,
	): Promise<string | undefined> =>
		(await readNotes(evidence, notesIn([...fronts, ...backRooms], isNamedSo))).find(
			(note) => fits(note) && belongs(evidence, note, place),
		)?.path;

	const index =
		(await find(names.isIndexName, (note) => isOnShelf(note, place) || note.links.length > 0)) ??
		(await find(names.isFrontPageName, (note) => isListing(evidence, note, place)));

	const log = await find(names.isLogName, (note) => isLog(note, place));
	const logFolder = log === undefined ? shelf : folderOf(log);
	const rules = notesIn([...new Set(["", ...fronts, ...backRooms])], (path) =>
		isRules(path, place),
	);
	const namesakes = (await readNotes(evidence, rules)).filter((note) => isPage(note, place));

	return {
		inbox: notesIn(homes, names.isInboxName)[0] ?? joinPath(homes[0] ?? "", "inbox.md"),
		index: index ?? joinPath(shelf, "index.md"),
		log: log ?? joinPath(shelf, "log.md"),
		oldLogs: notesIn([logFolder], names.isOldLogName),
		rules: rules.filter((path) => !namesakes.some((note) => note.path === path)),
	};
}

/** The index of `concepts/` lists only concepts, but that of `en/` lists a whole wiki. */
function isWholeWiki(folder: string): boolean {
	return !names.isKindFolder(folder);
}

function isPlainName(path: string): boolean {
	return /^(?:index|log|inbox)\.md$/.test(nameOf(path));
}

function isOnShelf({ path }: SampledNote, { shelf }: WikiPlace): boolean {
	return folderOf(path) === shelf;
}

function isListing({ outline }: Evidence, { path, links }: SampledNote, place: WikiPlace): boolean {
	if (links.length >= FEWEST_LISTED) return true;

	const linked = new Set(links.map(({ target }) => fileKey(target)));
	const pages = outline.filesBeneath(place.pageFolders, (each) => isNote(each) && each !== path);

	return pages.length > 2 && shareOf(pages, (page) => linked.has(fileKey(page))) > 0.75;
}

/** `Log.md` may be about logarithms, and `CHANGELOG.md` about a program. */
function isLog(note: SampledNote, place: WikiPlace): boolean {
	if (names.isAboutTheRepository(note.path)) return note.hasDatedEntries && note.speaksOfIngest;

	return note.hasDatedEntries || (isOnShelf(note, place) && isPlainName(note.path));
}

/** Among the pages, `schema.md` may be one of them. */
function isRules(path: string, place: WikiPlace): boolean {
	return names.isRulesName(path) || (names.isSchemaName(path) && !isAmongPages(path, place));
}

/** In a wiki about AI, `AGENTS.md` may be a page on such files, and no order to an agent. */
function isPage({ path, type }: SampledNote, place: WikiPlace): boolean {
	return isAmongPages(path, place) && type !== "" && !/schema|rule|meta|config|system/i.test(type);
}

/** Beside a person's other notes, an index or a log may be their own, and has to show that it is not. */
function belongs(evidence: Evidence, note: SampledNote, place: WikiPlace): boolean {
	const { pageFolders, homes } = place;

	if (isAmongPages(note.path, place) || isOnShelf(note, place) || note.speaksOfIngest) return true;
	if (!homes.some((home) => isShared(evidence, home, pageFolders))) return true;

	const linked = new Set(note.links.map(({ target }) => fileKey(target)));
	const pages = evidence.outline.filesBeneath(pageFolders, (path) => linked.has(fileKey(path)));

	return pages.length > linked.size * 0.75;
}

function isAmongPages(path: string, { pageFolders }: WikiPlace): boolean {
	return pageFolders.some((folder) => isInside(path, folder));
}
