import type { FileRecord } from "../../manifest/file-table";
import type { Tracker } from "../../manifest/tracker";
import { SparksError } from "../../vault/errors";
import { compareText } from "../../vault/paths";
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

/** What the ledger has recorded for the file `source`. */
export const LEDGER_LINES = `
	SELECT ledger.fingerprint FROM links
	CROSS JOIN ledger ON ledger.file = links.file AND ledger.link = links.position
	WHERE resolved = source.id`;

/** A line whose link is broken still vouches for its content, which has only been moved. */
const WAITING = `
	SELECT source.id, source.path, iif(EXISTS (${LEDGER_LINES}), 'changed', 'new') AS reason
	FROM json_each(?) chosen CROSS JOIN files source ON source.id = chosen.value
	WHERE source.fingerprint IS NOT NULL AND source.fingerprint NOT IN (${LEDGER_LINES})
	AND (reason = 'changed' OR (
		NOT EXISTS (${CITING_PAGES}) AND NOT EXISTS (${EMBEDDED_IN_A_SOURCE})
		AND NOT EXISTS (${LEDGER} WHERE ledger.fingerprint = source.fingerprint AND +resolved IS NULL)
	))`;

/**
 * Sources that are neither in the ledger nor cited, and those that changed since their line. The
 * status bar asks after every change, so only the sources that a change touched are looked at again.
 */
export class WaitingSources {
	readonly #byId = new Map<number, WaitingSource>();

	constructor(private readonly tracker: Tracker) {}

	/** In order of path. */
	all(): WaitingSource[] {
		const { manifest, profile } = this.tracker;
		const due = this.#takeDue().filter(({ role }) => role === "source");
		const ids = JSON.stringify(due.map(({ id }) => id));

		for (const { id, ...source } of manifest.db.rows<WaitingSource & { id: number }>(
			WAITING,
			ids,
		)) {
			this.#byId.set(id, source);
		}

		return [...this.#byId.values()]
			.filter(({ path }) => !profile.layout.isRetired(path))
			.sort((a, b) => compareText(a.path, b.path));
	}

	/** Forgets what was known of the files that it gives. */
	#takeDue(): FileRecord[] {
		const { manifest } = this.tracker;
		const touched = manifest.takeTouched(this);
		const ledger = manifest.files.get(this.tracker.profile.layout.profile.ledger);

		// When a link in the ledger breaks, its line comes to vouch for any file with that content.
		if (touched === "all" || (ledger && touched.has(ledger.id))) {
			this.#byId.clear();

			return manifest.files.all();
		}

		for (const id of touched) this.#byId.delete(id);

		return [...touched].flatMap((id) => manifest.files.withId(id) ?? []);
	}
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
