import { DAY, localDate } from "../../vault/calendar";
import { linkKey } from "../../vault/link-resolver";
import { compareText, extensionOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Issue } from "../lint/issue";
import type { Wiki } from "../wiki";
import type { Contradiction, WantedPage } from "./results";

const ATTACHMENT = /^(?:png|jpe?g|gif|webp|svg|avif|pdf|mp[34]|m4a|wav|mov|webm|canvas|base)$/;
const SETTLED = /\b(?:resolved|settled|none)\b/i;

/** The targets of broken links that no fix can mend, by how many pages link to them. */
export function wantedPages(issues: readonly Issue[]): WantedPage[] {
	const wanted = new Map<string, { first: Issue; paths: Set<string> }>();

	for (const issue of issues) {
		const { check, target, fixable, path } = issue;

		if (check !== "broken-links" || fixable || !target || ATTACHMENT.test(extensionOf(target)))
			continue;

		const links = wanted.get(linkKey(target)) ?? { first: issue, paths: new Set() };

		wanted.set(linkKey(target), links);
		links.paths.add(path);
	}

	return [...wanted.values()]
		.map(({ first: { target = "", path, line }, paths }) => ({
			target,
			pages: paths.size,
			path,
			line,
		}))
		.sort((a, b) => b.pages - a.pages || compareText(a.target, b.target));
}

/** Sections headed as the contract asks, until their heading says that they are resolved. */
export function contradictions({ manifest }: Wiki): Contradiction[] {
	return manifest.db
		.rows<Contradiction>(
			`SELECT path, line, text AS heading FROM headings CROSS JOIN files ON files.id = headings.file
			WHERE (text LIKE 'revision%' OR text LIKE 'contradiction%') AND level > 1 AND role = 'page'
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
		WHERE role = 'page' AND NOT generated AND maturity IS NOT 'historical'
		AND (updated <= ? OR (updated IS NULL AND mtime <= ?))
		ORDER BY coalesce(updated, date(mtime / 1000, 'unixepoch')), path`,
		localDate(host.clock, latest),
		latest,
	);
}

export function seedsAmong({ manifest }: Wiki, paths: readonly string[]): string[] {
	return manifest.db.values<string>(
		`SELECT files.path FROM json_each(?) chosen CROSS JOIN files ON files.path = chosen.value
		CROSS JOIN notes ON notes.file = files.id WHERE maturity = 'seed'`,
		JSON.stringify(paths),
	);
}
