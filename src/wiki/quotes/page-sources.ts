import { givenSources, type Citation } from "../../manifest/citations";
import type { FileRecord } from "../../manifest/file-table";
import { ORIGIN_KEYS } from "../../manifest/items";
import type { Grounds } from "./resolver";
import { namesakeKeys } from "./summaries";

/** The items of a page's source properties, and any address that it says it came from. */
export function declaredSources(page: FileRecord, { manifest, layout }: Grounds): Citation[] {
	const { profile } = layout;

	// `IN` would build a table of the keys for each page, which takes ten times as long.
	const items = manifest.db.rows<{ key: string; value: string }>(
		`SELECT key, value FROM properties WHERE file = ? AND value IS NOT NULL
		AND instr(?, json_quote(key)) ORDER BY key, position`,
		page.id,
		JSON.stringify([...profile.source_keys, ...ORIGIN_KEYS]),
	);

	return items.flatMap(({ key, value }) =>
		givenSources(value, profile).filter(
			({ kind }) => kind === "url" || profile.source_keys.includes(key),
		),
	);
}

/** By a link or a path, anywhere but in a source property. A picture is shown, and not cited. */
export function sourcesLinkedFrom(page: FileRecord, { manifest, dependOn }: Grounds): Citation[] {
	// Any link may come to lead to a source.
	for (const key of manifest.db.values<string>(
		"SELECT name_key FROM links WHERE file = ?",
		page.id,
	)) {
		dependOn(`link ${key}`);
	}

	return manifest.db
		.rows<{ target: string; subpath: string; plain: number }>(
			`SELECT target, subpath, plain FROM links CROSS JOIN files ON files.id = resolved
			WHERE file = ? AND kind <> 'embed' AND kind <> 'source' AND (role = 'source' OR role = 'archive')
			ORDER BY position`,
			page.id,
		)
		.map(({ target, subpath, plain }) => ({
			kind: plain ? "path" : "link",
			target,
			subpath,
			formal: true,
		}));
}

export function pagesLinkedFrom(page: FileRecord, { manifest }: Grounds): FileRecord[] {
	const ids = manifest.db.values<number>(
		"SELECT resolved FROM links WHERE file = ? AND +resolved IS NOT NULL ORDER BY position",
		page.id,
	);

	return [...new Set(ids)]
		.flatMap((id) => manifest.files.withId(id) ?? [])
		.filter(({ role }) => role === "page");
}

export function addressesIn(page: FileRecord, { manifest }: Grounds): Citation[] {
	return manifest.db
		.values<string>("SELECT url_key FROM urls WHERE file = ? ORDER BY url_key", page.id)
		.map((key) => ({ kind: "url", target: `https://${key}`, subpath: "", formal: false }));
}

/** The sources that a summary is named after. */
export function namesakeSources(page: FileRecord, { manifest, dependOn }: Grounds): FileRecord[] {
	const keys = namesakeKeys(page);

	for (const key of keys) dependOn(`name ${key}`);

	return keys
		.flatMap((key) => [...manifest.files.pathsWithKey(key)].sort())
		.flatMap((path) => manifest.files.get(path) ?? [])
		.filter(({ role }) => role === "source");
}
