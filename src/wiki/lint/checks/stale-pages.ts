import type { Check } from "../check";
import { causeId } from "../grouping";
import { SourceChanges } from "../source-changes";

interface Row {
	readonly file: number;
	readonly line: number;
	readonly target: string;
	readonly subpath: string;
	readonly earlier: string;
}

export const stalePages: Check = {
	name: "stale-pages",
	title: "Stale pages",
	summary: "the text that it cites changed after the page last did",
	severity: "warning",

	find({ db, files, texts }) {
		const changes = new SourceChanges(texts);

		const rows = db.rows<Row>(
			`SELECT page.id AS file, min(links.line) AS line, source.path AS target, links.subpath,
				source_hash AS earlier
			FROM linted
			CROSS JOIN files page ON page.id = linted.id
			CROSS JOIN baselines ON page_hash = page.hash
			CROSS JOIN files source ON source.path = baselines.source AND source.hash <> source_hash
			CROSS JOIN links ON links.resolved = source.id AND links.file = page.id
				AND links.subpath = baselines.subpath
			WHERE linted.role = 'page'
			GROUP BY page.id, source.id`,
		);

		return Promise.all(
			rows.map(async ({ file, line, target, subpath, earlier }) => {
				const change = await changes.since(earlier, files.get(target), subpath);

				return {
					file,
					line,
					target,
					message: `wiki updated older than its source: ${target} has changed since${change}. Read it again, and bring the page up to date.`,
					cause: {
						id: causeId("changed", target),
						noun: "page",
						summary: `older than the source ${target}`,
						remedy: "Read it again, and bring them up to date.",
					},
				};
			}),
		);
	},
};
