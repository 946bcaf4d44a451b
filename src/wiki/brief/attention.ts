import { DAY, localDate } from "../../vault/calendar";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";
import type { Contradiction } from "./results";

const SETTLED = /\b(?:resolved|settled|none)\b/i;

/** Sections headed as the contract asks, until their heading says that they are resolved. */
export function contradictions({ manifest }: Wiki): Contradiction[] {
	return manifest.db
		.rows<Contradiction>(
			`SELECT path, line, text AS heading FROM headings INDEXED BY headings_of_doubt
			CROSS JOIN files ON files.id = headings.file
			WHERE (text LIKE 'revision%' OR text LIKE 'contradiction%') AND level > 1 AND role = 'page'
			AND NOT (SELECT generated FROM notes WHERE file = files.id)
			ORDER BY path, line`,
		)
		.filter(({ heading }) => /^(?:revision|contradiction)s?\s*(?:$|[^\p{L}\s])/iu.test(heading))
		.filter(({ heading }) => !SETTLED.test(heading))
		.map((found) => ({ ...found, heading: clip(found.heading) }));
}

/** A historical page is not expected to change again. */
export function dueForReview({ manifest, profile, host }: Wiki): string[] {
	if (profile.review_after === undefined) return [];

	const latest = host.clock.now() - profile.review_after * DAY;

	return manifest.db.values<string>(
		`SELECT path FROM notes CROSS JOIN files ON files.id = notes.file
		WHERE role = 'page' AND NOT generated AND lower(maturity) IS NOT 'historical'
		AND (updated <= ? OR (updated IS NULL AND mtime <= ?))
		ORDER BY coalesce(updated, date(mtime / 1000, 'unixepoch')), path`,
		localDate(host.clock, latest),
		latest,
	);
}

export function seedsAmong({ manifest }: Wiki, paths: readonly string[]): string[] {
	return manifest.db.values<string>(
		`SELECT files.path FROM json_each(?) chosen CROSS JOIN files ON files.path = chosen.value
		CROSS JOIN notes ON notes.file = files.id WHERE lower(maturity) = 'seed'`,
		JSON.stringify(paths),
	);
}
