import { ORIGINAL } from "../../../manifest/baselines";
import { LEDGER_LINES } from "../../ingest/waiting-sources";
import type { Check } from "../check";
import { SourceChanges } from "../source-changes";

/**
 * The ledger tells on any device. That a cited source has changed, only one that saw it can. An
 * archive has no line in the ledger, and counts as altered for as long as a page is stale by it.
 */
const ALTERED = `
	SELECT source.id, (
		SELECT source_hash FROM baselines
		WHERE baselines.source = source.path AND source_hash <> source.hash
		AND (page_hash = '${ORIGINAL}' OR (
			source.role = 'archive' AND EXISTS (SELECT 1 FROM files page WHERE page.hash = page_hash)
		))
	) AS earlier
	FROM linted CROSS JOIN files source USING (id)
	WHERE linted.role IN ('source', 'archive') AND source.fingerprint IS NOT NULL
	AND (earlier IS NOT NULL OR EXISTS (${LEDGER_LINES}))
	AND source.fingerprint NOT IN (${LEDGER_LINES})`;

/** A source that nothing rests on yet may be edited freely: the person may still be writing it. */
export const modifiedSources: Check = {
	name: "modified-sources",
	title: "Modified sources",
	summary: "a source was altered after it was cited, ingested or skipped",
	severity: "warning",

	find({ db, files, texts }) {
		const changes = new SourceChanges(texts);

		return Promise.all(
			db.rows<{ id: number; earlier: string | null }>(ALTERED).map(async ({ id, earlier }) => {
				const source = files.withId(id);
				const accept =
					source?.role === "archive"
						? "bring the pages that cite it up to date"
						: "ingest or skip it again";

				return {
					file: id,
					line: 1,
					message: `source was altered${await changes.since(earlier, source)}. Restore it, or ${accept} to accept the change.`,
				};
			}),
		);
	},
};
