import { queryLike } from "../../search/likeness";
import { Ranking } from "../../search/ranking";
import type { Wiki } from "../wiki";

const MOST = 5;

/** As a share of the best page's score. */
const WEAKEST = 0.4;

/** For each text, the paths of the pages that it might belong in, likeliest first. */
export function relatedPages(wiki: Wiki, texts: readonly string[]): Promise<string[][]> {
	const { db, files } = wiki.manifest;
	const isGenerated = (path: string): boolean =>
		db.values("SELECT 1 FROM notes WHERE file = ? AND generated", files.get(path)?.id ?? null)
			.length > 0;

	return wiki.search.using(["pages"], (selection) =>
		texts.map((text) => {
			const hits = new Ranking(queryLike(text, selection), selection)
				.top(3 * MOST)
				.filter(({ note }) => !isGenerated(note.path));
			const least = WEAKEST * (hits[0]?.score ?? 0);

			return hits
				.filter(({ score }) => score >= least)
				.slice(0, MOST)
				.map(({ note }) => note.path);
		}),
	);
}
