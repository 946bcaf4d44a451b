import { compareText, shownNameOf } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import { among, type Condition } from "../../../wiki/query/filters";
import type { Wiki } from "../../../wiki/wiki";

const LONGEST_TITLE = 200;

/** It puts "Äpfel" beside "Apfel", and "§ 9" before "§ 10". */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

export const PAGES: Condition = ["role = 'page'"];
export const SOURCES: Condition = ["role IN ('source', 'archive')"];

/** A file as a list shows it. */
export interface Entry {
	readonly path: string;
	readonly title: string;
	/** Empty when it has none. */
	readonly type: string;
}

/** The files that meet every condition, by title. Whatever is out of reach is left out here. */
export function entriesWhere({ manifest, layout }: Wiki, ...conditions: Condition[]): Entry[] {
	return manifest.db
		.rows<{ path: string; title: string | null; type: string | null }>(
			`SELECT path, title, type FROM files LEFT JOIN notes ON notes.file = files.id
			WHERE ${conditions.map(([sql]) => `(${sql})`).join(" AND ")}`,
			...conditions.flatMap(([, ...parameters]) => parameters),
		)
		.filter(({ path }) => layout.isReachable(path))
		.map(({ path, title, type }) => ({
			path,
			title: clip(title ?? shownNameOf(path), LONGEST_TITLE),
			type: clip(type ?? "", LONGEST_TITLE),
		}))
		.sort((a, b) => compareNames(a.title, b.title) || compareText(a.path, b.path));
}

/** In the order given. */
export function entriesAt(wiki: Wiki, paths: readonly string[]): Entry[] {
	const ids = paths.flatMap((path) => wiki.manifest.files.get(path)?.id ?? []);
	const byPath = new Map(entriesWhere(wiki, among(ids)).map((entry) => [entry.path, entry]));

	return paths.flatMap((path) => byPath.get(path) ?? []);
}

/** The other notes that link to a file, embed it or cite it. */
export function backlinksOf(wiki: Wiki, path: string): Entry[] {
	return entriesWhere(wiki, [
		"id IN (SELECT file FROM links WHERE resolved = ? AND file <> resolved)",
		wiki.manifest.files.get(path)?.id ?? null,
	]);
}
