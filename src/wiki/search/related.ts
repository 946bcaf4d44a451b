import { queryLike } from "../../search/likeness";
import { Ranking } from "../../search/ranking";
import type { Selection } from "../../search/selection";
import { pacer } from "../../vault/scheduling";
import type { Wiki } from "../wiki";

const MOST = 4;

/** As a share of the best page's score. */
const WEAKEST = 0.4;

/** Under each text's key, the paths of the pages that it might belong in, likeliest first. */
export function relatedPages(
	wiki: Wiki,
	texts: ReadonlyMap<string, string>,
): Promise<Map<string, string[]>> {
	return wiki.search.using(["pages"], async (selection) => {
		const pace = pacer(wiki.host.clock);
		const related = new Map<string, string[]>();

		for (const [key, text] of texts) {
			related.set(key, pagesLike(wiki, text, selection));
			await pace();
		}

		return related;
	});
}

function pagesLike(wiki: Wiki, text: string, selection: Selection): string[] {
	const hits = new Ranking(queryLike(text, selection), selection)
		.top(3 * MOST)
		.filter(({ note }) => !isGenerated(wiki, note.path));
	const least = WEAKEST * (hits[0]?.score ?? 0);

	return hits
		.filter(({ score }) => score >= least)
		.slice(0, MOST)
		.map(({ note }) => note.path);
}

function isGenerated({ manifest: { db, files } }: Wiki, path: string): boolean {
	const id = files.get(path)?.id ?? null;

	return db.values("SELECT 1 FROM notes WHERE file = ? AND generated", id).length > 0;
}
