import type { FileRecord } from "../../../manifest/file-table";
import { fileKey } from "../../../vault/link-resolver";
import { folderOf, isInside, nameOf } from "../../../vault/paths";
import type { Check, LintContext } from "../check";
import { causeId } from "../grouping";

/** What comes along with a clipping or a folder, and is no reading of its own. */
const ACCESSORY = /\.(?:png|jpe?g|gif|webp|svg|avif|ico|css|js)$|^(?:readme|licen[cs]e)(?:\.|$)/i;

/**
 * A page or a source links to it or gives its path, a page gives its address, the ledger has it, or
 * it feeds a collection.
 */
const IS_USED = `
	EXISTS (
		SELECT 1 FROM links CROSS JOIN files user ON user.id = links.file
		CROSS JOIN notes ON notes.file = user.id AND NOT generated
		WHERE resolved = source.id AND user.id <> source.id
		AND user.role IN ('page', 'source', 'archive', 'ledger')
	) OR EXISTS (
		SELECT 1 FROM urls own CROSS JOIN urls other USING (url_key)
		CROSS JOIN files user ON user.id = other.file AND user.role = 'page' WHERE own.file = source.id
	) OR EXISTS (SELECT 1 FROM ledger CROSS JOIN files USING (fingerprint) WHERE files.id = source.id)
	OR EXISTS (SELECT 1 FROM items WHERE file = source.id)`;

export const unusedSources: Check = {
	name: "unused-sources",
	title: "Unused sources",
	summary: "no page cites it, and it was neither ingested nor skipped",
	severity: "info",
	wantsLinkFrom: "page",

	find(context) {
		const { db, files, habits } = context;

		if (!habits.citedFolders) return [];

		return db
			.values<number>(`SELECT id FROM linted source WHERE role = 'source' AND NOT (${IS_USED})`)
			.flatMap((id) => files.withId(id) ?? [])
			.filter((source) => !isAccountedFor(source, context))
			.map(({ id, path }) => ({
				file: id,
				line: 1,
				message: "no page cites this source. Ingest it, or skip it in an ingest.",
				cause: {
					id: causeId("unused", folderOf(path)),
					noun: "source",
					summary: `in ${folderOf(path)}/ that no page cites`,
					remedy: "Ingest them, or skip them in an ingest.",
				},
			}));
	},
};

function isAccountedFor({ path }: FileRecord, { db, files, layout, habits }: LintContext): boolean {
	const isUsed = ({ id }: FileRecord): boolean =>
		db.values(`SELECT 1 FROM files source WHERE id = ? AND (${IS_USED})`, id).length > 0;

	return (
		ACCESSORY.test(nameOf(path)) ||
		layout.isRetired(path) ||
		(habits.citedFolders ?? []).some((folder) => isInside(path, folder)) ||
		// A page of the same name was made from it.
		files.pathsWithKey(fileKey(path)).some((each) => files.get(each)?.role === "page") ||
		files.twinsOf(path).some((twin) => twin.role === "source" && isUsed(twin))
	);
}
