import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runFts5 } from "./fts5";
import type { SyntheticVault } from "./synthetic-vault";
import { percentile, timesOf } from "./timing";

const QUERIES = 400;

/** Times the same queries, of one to five words as common as in the pages, here and in FTS5. */
export async function measureQueries(folder: string, { pages, prose }: SyntheticVault, search) {
	const queries = Array.from({ length: QUERIES }, (_, round) =>
		Array.from({ length: 1 + (round % 5) }, () => prose.term()).join(" "),
	);

	const notes = pages.map((path) => {
		const [, properties, body] = readFileSync(join(folder, path), "utf8").split(/^---$/m);

		return { path, title: basename(path, ".md"), tags: /^tags: (.*)/m.exec(properties)[1], body };
	});

	const ours = await timesOf(QUERIES, (round) => search(queries[round]));
	const peer = runFts5(notes, queries);
	const theirs = peer.answers.map(({ milliseconds }) => milliseconds);

	return {
		"Search, median": percentile(ours, 0.5),
		"Search, p95": percentile(ours, 0.95),
		"FTS5, median": percentile(theirs, 0.5),
		"FTS5, p95": percentile(theirs, 0.95),
		"FTS5, building": Math.round(peer.buildMilliseconds),
	};
}
