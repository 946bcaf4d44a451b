import type { Edit } from "../../changes/edit";
import type { Manifest } from "../../manifest/manifest";
import { sha256 } from "../../vault/bytes";
import { fileKey } from "../../vault/link-resolver";

interface Baseline {
	readonly source: string;
	readonly subpath: string;
	readonly source_hash: string;
}

/**
 * A page that changes is taken to have caught up with its sources, which is untrue of an edit that
 * read none of them. Call this before such edits are written: it gives each page's new text the
 * baselines that lag behind, so that a stale page stays stale.
 */
export async function keepStale(manifest: Manifest, edits: readonly Edit[]): Promise<void> {
	const { db, files } = manifest;

	for (const { path, after } of edits) {
		const lagging = db.rows<Baseline>(
			`SELECT source, subpath, source_hash FROM baselines LEFT JOIN files ON files.path = source
			WHERE page_hash = ? AND files.hash IS NOT source_hash`,
			files.get(path)?.hash ?? null,
		);

		const hash = after && lagging.length > 0 ? await sha256(after) : undefined;
		if (!hash) continue;

		for (const { source, subpath, source_hash } of lagging) {
			// A source that has gone may be cited anew, by this very edit, where it has moved to.
			for (const now of files.get(source) ? [source] : files.pathsWithKey(fileKey(source))) {
				db.run(
					"INSERT OR REPLACE INTO baselines VALUES (?, ?, ?, ?)",
					hash,
					now,
					subpath,
					source_hash,
				);
			}
		}
	}
}
