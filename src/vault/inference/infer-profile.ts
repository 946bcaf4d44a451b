import { Layout } from "../layout";
import { isInside, isNote, joinPath } from "../paths";
import { DEFAULT_PROFILE, type Profile } from "../profile";
import { keyNamesOf, requiredOf } from "./conventions";
import { readNotes, type Evidence, type SampledNote } from "./evidence";
import { findWiki, placeAt, type WikiPlace } from "./find-wiki";
import { linkPrefixesOf, linkStyleOf } from "./links";
import { isAboutTheRepository, isFolderOf, isRulesName } from "./names";
import { findOwnNotes } from "./own-notes";
import { citedSourceFolders, namedSourceFolders } from "./source-folders";

const PAGES_SAMPLED = 200;

/** Nothing is written or committed that the person has not asked for. */
const HANDS_OFF = { git: "off", on_finalize: [] } as const;

export interface Inference {
	/** With the keys that were given, as they were given. */
	readonly profile: Profile;
	readonly hasWiki: boolean;
	/** Why the page folders were taken for the wiki's, if they were not given. */
	readonly reason?: string;
}

/** Works out each key that is not given. The same vault always gives the same answer. */
export async function inferProfile(
	evidence: Evidence,
	given: Partial<Profile>,
): Promise<Inference> {
	const place = given.page_folders ? placeAt(given.page_folders, "") : await findWiki(evidence);

	if (!place) {
		const profile = { ...DEFAULT_PROFILE, ...HANDS_OFF, ...given };

		return { profile, hasWiki: holdsOnlyCaptures(evidence, new Layout(profile)) };
	}

	const outlined = await inferPlaces(evidence, place, given);
	const layout = new Layout(outlined);
	const isPage = (path: string): boolean => layout.roleOf(path) === "page";
	const sample = evidence.outline.sample(place.pageFolders, PAGES_SAMPLED, isPage);
	const pages = (await readNotes(evidence, sample)).filter(({ atypical }) => !atypical);
	const rules = await readNotes(evidence, outlined.rules);
	const cited = given.source_folders ? [] : await citedSourceFolders(evidence, place, pages, rules);

	const profile: Profile = {
		...outlined,
		...(sample.length > 0 ? inferConventions(evidence, pages, outlined, given) : {}),
		source_folders: [...outlined.source_folders, ...cited],
		ignore: outlined.ignore.filter((path) => !cited.includes(path)),
	};

	return { profile, hasWiki: true, reason: place.reason || undefined };
}

/** Where everything is. The conventions are still those of a new wiki. */
async function inferPlaces(
	evidence: Evidence,
	place: WikiPlace,
	given: Partial<Profile>,
): Promise<Profile> {
	const { pageFolders, shelf } = place;
	const { oldLogs, ...notes } = await findOwnNotes(evidence, place, given);

	const profile: Profile = {
		...DEFAULT_PROFILE,
		...HANDS_OFF,
		...notes,
		page_folders: pageFolders,
		source_folders: given.source_folders ?? (await namedSourceFolders(evidence, place)),
		ledger: joinPath(shelf, "ingested.md"),
		collections_folder: joinPath(shelf, "collections"),
		readable: oldLogs,
		...given,
	};

	const { source_folders, index, log, rules } = profile;

	const notPages = [...place.strangers, ...fixturesIn(evidence, pageFolders), ...oldLogs]
		.filter((path) => pageFolders.some((folder) => isInside(path, folder)))
		.filter((path) => ![...source_folders, index, log, ...rules].includes(path));

	// Folders that were inferred come with what they leave out, whatever else the person ignores.
	const ignore = (given.page_folders && given.ignore) ?? [...(given.ignore ?? []), ...notPages];

	return { ...profile, ignore: [...new Set(ignore)] };
}

/** Templates, a README and the like, which stand among the pages. */
function fixturesIn({ outline }: Evidence, pageFolders: readonly string[]): string[] {
	// `License.md` may be a page about licences.
	const isFixture = (path: string): boolean =>
		isNote(path) && isAboutTheRepository(path) && /(?:^|\/)(?:[A-Z]{4}|[Rr]eadme)[^/]*$/.test(path);

	return pageFolders.flatMap((folder) => [
		...outline.foldersIn(folder).filter((each) => isFolderOf("templates", each)),
		...outline.filesIn(folder, isFixture),
	]);
}

/** A sample cannot show every type and maturity, so any value is allowed. */
function inferConventions(
	{ outline }: Evidence,
	pages: readonly SampledNote[],
	{ page_folders }: Profile,
	given: Partial<Profile>,
): Partial<Profile> {
	const keyNames = { ...keyNamesOf(pages), ...given };

	return {
		types: [],
		maturities: [],
		required: requiredOf(pages, keyNames),
		link_style: linkStyleOf(pages),
		link_prefixes: linkPrefixesOf(outline, pages, page_folders),
		...keyNames,
		...given,
	};
}

/** A wiki that has no page yet. In a vault with other notes, an inbox is only the person's own. */
function holdsOnlyCaptures({ outline }: Evidence, layout: Layout): boolean {
	const isOtherNote = (path: string): boolean =>
		isNote(path) &&
		layout.roleOf(path) === "other" &&
		!isRulesName(path) &&
		!isAboutTheRepository(path);

	return outline.has(layout.profile.inbox) && !outline.holds("", isOtherNote);
}
