import type { FileRecord } from "../../manifest/file-table";
import { SparksError } from "../../vault/errors";
import { findFile } from "../pages/find-file";
import type { Wiki } from "../wiki";
import type { WaitingSource } from "./results";

/** Each line of the ledger, with the file that its link leads to now. */
const LEDGER = `
	SELECT resolved, fingerprint FROM ledger
	CROSS JOIN links ON links.file = ledger.file AND links.position = ledger.link`;

/** The pages that cite the file `source`: by a link, by its path, or by sharing its address. */
const CITING_PAGES = `
	SELECT page.path FROM links
	CROSS JOIN files page ON page.id = links.file AND page.role = 'page'
	CROSS JOIN notes ON notes.file = page.id AND NOT generated
	WHERE links.resolved = source.id
	UNION ALL
	SELECT page.path FROM urls own
	CROSS JOIN urls other ON other.url_key = own.url_key
	CROSS JOIN files page ON page.id = other.file AND page.role = 'page'
	CROSS JOIN notes ON notes.file = page.id AND NOT generated
	WHERE own.file = source.id`;

/** A picture that a clipping embeds is a part of that clipping. */
const EMBEDDED_IN_A_SOURCE = `
	SELECT 1 FROM links CROSS JOIN files holder ON holder.id = links.file
	WHERE resolved = source.id AND kind = 'embed' AND holder.role IN ('source', 'archive')
	AND source.path NOT LIKE '%.md' AND source.path NOT LIKE '%.pdf'`;

/** Sources that are neither in the ledger nor cited, and those that changed since their line. */
export function waitingSources({ manifest, layout }: Wiki): WaitingSource[] {
	// A line whose link is broken still vouches for its content, which has only been moved.
	const sources = manifest.db.rows<WaitingSource>(
		`WITH recorded AS MATERIALIZED (${LEDGER})
		SELECT path, iif(id IN (SELECT resolved FROM recorded), 'changed', 'new') AS reason
		FROM files source
		WHERE role = 'source' AND fingerprint IS NOT NULL
		AND (id, fingerprint) NOT IN (SELECT coalesce(resolved, 0), fingerprint FROM recorded)
		AND (reason = 'changed' OR (
			fingerprint NOT IN (SELECT fingerprint FROM recorded WHERE resolved IS NULL)
			AND NOT EXISTS (${CITING_PAGES}) AND NOT EXISTS (${EMBEDDED_IN_A_SOURCE})
		))
		ORDER BY path`,
	);

	return sources.filter(({ path }) => !layout.isRetired(path));
}

/** The sources with no line in the ledger that these pages, and no others, cite. */
export function sourcesCitedOnlyBy({ manifest }: Wiki, pages: readonly string[]): string[] {
	if (pages.length === 0) return [];

	return manifest.db.values<string>(
		`WITH chosen AS MATERIALIZED (SELECT value FROM json_each(?))
		SELECT path FROM files source
		WHERE role = 'source' AND id NOT IN (SELECT coalesce(resolved, 0) FROM (${LEDGER}))
		AND (SELECT min(path IN chosen) FROM (${CITING_PAGES}))
		ORDER BY path`,
		JSON.stringify(pages),
	);
}

/** The pictures and other such files that are a part of these sources. */
export function sourcesEmbeddedIn({ manifest }: Wiki, holders: readonly string[]): string[] {
	if (holders.length === 0) return [];

	return manifest.db.values<string>(
		`SELECT path FROM files source WHERE role = 'source'
		AND EXISTS (${EMBEDDED_IN_A_SOURCE} AND holder.path IN (SELECT value FROM json_each(?)))`,
		JSON.stringify(holders),
	);
}

/** Takes a path or link text, and refuses anything that is not a source file. */
export function findSource(wiki: Wiki, given: string): FileRecord {
	const file = findFile(wiki, given, (each) => each.role === "source");

	if (file.role !== "source") {
		throw new SparksError(
			"invalid_input",
			`${file.path} is not a source file. Sources are under source_folders: ${wiki.profile.source_folders.join(", ")}.`,
		);
	}

	return file;
}
