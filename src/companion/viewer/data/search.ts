import * as z from "zod";
import { correctionNote, SEARCH_SCOPES, sectionName } from "../../../operations/hit-text";
import { search, type SearchHit, type SearchResult } from "../../../wiki/search/search";
import type { Wiki } from "../../../wiki/wiki";
import { headingAnchors, slugOf } from "../markdown/anchors";
import { defineReading } from "./reading";
import { PAGED, type Slice } from "./slices";

const HITS_ON_A_PAGE = 20;

export interface ShownHit extends SearchHit {
	/** The id of its heading. Empty when that is the top of the note. */
	readonly anchor: string;
}

export interface Findings extends Slice<ShownHit> {
	readonly correction: string;
}

export const findings = defineReading(
	"search",
	{ query: z.string(), scope: z.enum(SEARCH_SCOPES), ...PAGED },
	async (wiki, { query, scope, page: wanted }): Promise<Findings> => {
		const find = (page: number): Promise<SearchResult> =>
			search(wiki, { query, scope, skip: (page - 1) * HITS_ON_A_PAGE, limit: HITS_ON_A_PAGE });

		const first = await find(wanted);
		const pages = Math.max(1, Math.ceil(first.total / HITS_ON_A_PAGE));
		const found = wanted > pages ? await find(pages) : first;

		return {
			items: found.results.map((hit) => ({ ...hit, anchor: anchorOf(wiki, hit) })),
			total: found.total,
			page: Math.min(wanted, pages),
			pages,
			correction: correctionNote(found),
		};
	},
);

/** Several headings may read the same, and a passage may start at a bare one above its own. */
function anchorOf({ manifest: { db, files } }: Wiki, hit: SearchHit): string {
	if (sectionName(hit) === "") return "";

	const headings = db.rows<{ text: string; line: number }>(
		"SELECT text, line FROM headings WHERE file = ? ORDER BY line",
		files.get(hit.path)?.id ?? null,
	);

	const slug = slugOf(hit.heading);
	const first = headings.findLastIndex(({ line }) => line <= hit.line);
	const own = headings.findIndex(({ text }, index) => index >= first && slugOf(text) === slug);

	return headingAnchors(headings.map(({ text }) => text))[own] ?? "";
}
