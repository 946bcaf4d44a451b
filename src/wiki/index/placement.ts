import type { Group, Section } from "../../markdown/index-note/outline";
import { fold, folderOf, isInside, stemOf } from "../../vault/paths";
import { best, groupBy } from "../tally";
import { GO_HEADINGS, nameKey, namesOf, ownHeadings } from "./headings";
import { hasCheckbox, type Indexes, type IndexNote } from "./index-note";
import type { Page } from "./pages";

/** A group in which this share of the pages have one type is the group for that type. */
const NEARLY_ALL = 0.8;

/** Somewhere that lines can be added: a group, or a section that has none yet. */
export interface Place {
	readonly section: Section;
	readonly group: Group | undefined;
	/** Those that the group lists. */
	readonly pages: readonly Page[];
}

interface Fit {
	readonly place: Place;
	readonly heading: string;
	readonly named: boolean;
	/** How many pages there share the folder and the type, the folder, and the type. */
	readonly neighbours: readonly number[];
}

/** Chooses the index for a page: the one that lists most of the pages nearest to it. */
export function indexChooser(indexes: Indexes): (page: Page) => IndexNote {
	const [main] = indexes;
	if (indexes.length === 1) return () => main;

	const listed = new Map(indexes.map((index) => [index, index.listed()]));
	const chosen = new Map<string, IndexNote>();

	const choose = (folder: string): IndexNote => {
		const above = indexes.filter(
			(each) => each === main || isInside(`${folder}/`, folderOf(each.path)),
		);
		const nearby = (index: IndexNote): number =>
			listed.get(index)?.filter(({ path }) => folderOf(path) === folder).length ?? 0;
		const depth = (index: IndexNote): number =>
			listed.get(index)?.length && index !== main ? index.path.length : 0;

		return best(above, (index) => [nearby(index), depth(index)]) ?? main;
	};

	return ({ path }) => {
		const folder = folderOf(path);
		const index = chosen.get(folder) ?? choose(folder);

		chosen.set(folder, index);

		return index;
	};
}

/** Finds where in one index a page belongs. It holds only until that index is next edited. */
export class Placement {
	/** The groups that list pages and are not the person's own choice. */
	readonly catalogues: readonly Place[];
	readonly #places: readonly Place[];
	readonly #isGoFormat: boolean;
	readonly #fits = new Map<string, Fit[]>();

	constructor(private readonly index: IndexNote) {
		this.#isGoFormat = index.isGoFormat;
		this.#places = index.outline.sections.flatMap((section) => placesIn(index, section));
		this.catalogues = this.#places.filter(
			(place) => isMostlyWritten(place) && ownHeadings(place.section).length === 0,
		);
	}

	/** Nothing when the page needs a section of its own. */
	placeFor(page: Page): Place | undefined {
		const kind = `${folderOf(page.path)}\n${page.type}`;
		const fits = this.#fits.get(kind) ?? this.#fitsFor(page);

		this.#fits.set(kind, fits);
		if (fits.length < 2) return fits[0]?.place;

		// Subsections often part one kind of page by a word in its name, or by its first letter.
		const words = `${page.title} ${stemOf(page.path)}`.split(/[\s_-]+/);
		const hints = new Set([...words, page.title.charAt(0)].filter(Boolean).map(nameKey));

		return best(fits, ({ named, heading, neighbours }) => [
			named,
			hints.has(heading),
			...neighbours,
		])?.place;
	}

	#fitsFor(page: Page): Fit[] {
		const goHeading = this.#isGoFormat ? GO_HEADINGS.get(fold(page.type ?? "")) : undefined;
		const names = goHeading ? new Set([nameKey(goHeading)]) : namesOf(page, this.index.path);
		const isNamed = (heading: string): boolean => names.has(nameKey(heading));
		const hasHeadings = this.#places.some(({ section }) => section.heading !== "");
		const catalogues = new Set(goHeading ? [] : this.catalogues);

		return this.#places.flatMap((place) => {
			const { section } = place;
			const named =
				section.lineage.some(({ heading }) => isNamed(heading)) &&
				ownHeadings(section).every(isNamed);
			const neighbours = neighboursOf(page, place);
			const isNear = catalogues.has(place) && (!hasHeadings || neighbours.some(Boolean));

			return named || isNear
				? [{ place, heading: nameKey(section.heading), named, neighbours }]
				: [];
		});
	}
}

function placesIn(index: IndexNote, section: Section): Place[] {
	const groups = section.groups.filter(({ entries }) => !entries.some(hasCheckbox));

	if (groups.length === 0) return [{ section, group: undefined, pages: [] }];

	return groups.map((group) => ({
		section,
		group,
		pages: group.entries.flatMap(({ subject }) => index.pageOf(subject) ?? []),
	}));
}

/** A list of links that lead nowhere is a backlog, in whatever language it is headed. */
function isMostlyWritten({ group, pages }: Place): boolean {
	return pages.length > 0 && pages.length >= (group?.entries.length ?? 0) / 2;
}

/** In a flat wiki all pages share a folder, so that does not count in the group of another type. */
function neighboursOf({ path, type }: Page, { pages }: Place): number[] {
	const folder = folderOf(path);
	const inFolder = pages.filter((each) => folderOf(each.path) === folder);
	const [groupType] =
		[...groupBy(pages, (each) => each.type)].find(
			([, alike]) => alike.length >= pages.length * NEARLY_ALL,
		) ?? [];

	return [
		inFolder.filter((each) => each.type === type).length,
		groupType && groupType !== type ? 0 : inFolder.length,
		groupType && groupType === type ? pages.length : 0,
	];
}
