import * as z from "zod";
import { compareText, fold } from "../../../vault/paths";
import { recentPages } from "../../../wiki/brief/recent";
import type { UpdatedPage } from "../../../wiki/brief/results";
import { findFile } from "../../../wiki/pages/find-file";
import { TEXT_FILTERS } from "../../../wiki/query/filters";
import type { Wiki } from "../../../wiki/wiki";
import { backlinksOf, entriesWhere, PAGES, SOURCES, type Entry } from "./entries";
import { defineReading } from "./reading";
import { PAGED, sliceOf } from "./slices";
import { groupOf, type GroupName } from "./tallies";

const text = z.string().optional();
const FILTER = { type: text, folder: text, tag: text, links_to: text };

/** At most one applies. With none, every page is listed. */
export type ListFilter = z.output<z.ZodObject<typeof FILTER>>;

export const pageList = defineReading("pages", { ...FILTER, ...PAGED }, (wiki, input) =>
	sliceOf(entriesFor(wiki, input), input.page),
);

export const sourceList = defineReading("sources", PAGED, (wiki, { page }) =>
	sliceOf(entriesWhere(wiki, SOURCES), page),
);

export const recentList = defineReading("recent", PAGED, (wiki, { page }) =>
	sliceOf(newestFirst(wiki), page),
);

/** By day, as the brief has them, and within a day by when the file changed. */
export function newestFirst(wiki: Wiki): UpdatedPage[] {
	const timeOf = ({ path }: UpdatedPage): number => wiki.manifest.files.get(path)?.mtime ?? 0;

	return recentPages(wiki, 0).sort(
		(a, b) => compareText(b.updated, a.updated) || timeOf(b) - timeOf(a),
	);
}

function entriesFor(wiki: Wiki, { type, folder, tag, links_to }: ListFilter): Entry[] {
	if (links_to !== undefined) return backlinksOf(wiki, findFile(wiki, links_to).path);
	if (type !== undefined) return pagesIn(wiki, { by: "type", name: type });
	if (folder !== undefined) return pagesIn(wiki, { by: "folder", name: folder });
	if (tag === undefined) return entriesWhere(wiki, PAGES);

	return entriesWhere(
		wiki,
		["role IN ('page', 'source', 'archive')"],
		TEXT_FILTERS.tag(tag, wiki, {}),
	);
}

function pagesIn(wiki: Wiki, wanted: GroupName): Entry[] {
	return entriesWhere(wiki, PAGES).filter((entry) => {
		const { by, name } = groupOf(entry);

		return by === wanted.by && fold(name) === fold(wanted.name);
	});
}
