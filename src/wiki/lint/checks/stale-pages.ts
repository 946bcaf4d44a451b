import type { Check } from "../check";
import { causeId } from "../grouping";

export const stalePages: Check = {
	name: "stale-pages",
	title: "Stale pages",
	summary: "the text that it cites changed after the page last did",
	severity: "warning",

	find: ({ db }) =>
		db
			.rows<{ file: number; line: number; target: string }>(
				`SELECT page.id AS file, min(links.line) AS line, source.path AS target FROM linted
				CROSS JOIN files page ON page.id = linted.id
				CROSS JOIN baselines ON page_hash = page.hash
				CROSS JOIN files source ON source.path = baselines.source AND source.hash <> source_hash
				CROSS JOIN links ON links.resolved = source.id AND links.file = page.id
					AND links.subpath = baselines.subpath
				WHERE linted.role = 'page'
				GROUP BY page.id, source.id`,
			)
			.map((finding) => ({
				...finding,
				message: `wiki updated older than its source: ${finding.target} has changed since. Read it again, and bring the page up to date.`,
				cause: {
					id: causeId("changed", finding.target),
					noun: "page",
					summary: `older than the source ${finding.target}`,
					remedy: "Read it again, and bring them up to date.",
				},
			})),
};
