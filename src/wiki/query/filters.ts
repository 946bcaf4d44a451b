import type { SqlValue } from "../../manifest/database";
import { urlKey } from "../../markdown/urls";
import { isSourceRole } from "../../vault/layout";
import { linkKey } from "../../vault/link-resolver";
import { fold } from "../../vault/paths";
import { findFile, lookUpFile, parseAddress } from "../pages/find-file";
import type { Wiki } from "../wiki";

/** A file must pass all that are given. Text is compared whole, in any case. */
export interface QueryFilters {
	readonly scope?: "pages" | "sources";
	readonly title?: string;
	readonly alias?: string;
	/** It takes in the tags nested beneath it. */
	readonly tag?: string;
	readonly type?: string;
	readonly maturity?: string;
	readonly linked_from?: string;
	readonly links_to?: string;
	readonly cites?: string;
	/** The start of the path, the file's name or the title. */
	readonly prefix?: string;
	/** Without `value`, the property need only have one. */
	readonly field?: string;
	readonly value?: string;
	readonly stale?: boolean;
	readonly orphan?: boolean;
	readonly thin?: boolean;
}

/** A condition on `files` and `notes`, and its parameters. */
export type Condition = readonly [sql: string, ...parameters: SqlValue[]];

type TextFilter = Exclude<keyof QueryFilters, "scope" | "value" | "stale" | "orphan" | "thin">;

const CLICKABLE = "NOT plain";

export const TEXT_FILTERS: Record<
	TextFilter,
	(given: string, wiki: Wiki, all: QueryFilters) => Condition
> = {
	title: (title) => ["folded_title = ?", fold(title)],
	alias: (alias) => ["id IN (SELECT file FROM aliases WHERE folded = ?)", fold(alias)],
	type: (type) => ["type = ? COLLATE NOCASE", type],
	maturity: (maturity) => ["maturity = ? COLLATE NOCASE", maturity],
	tag,
	prefix,
	field,
	cites,
	links_to: linksTo,

	linked_from: (page, wiki) => [
		`id IN (SELECT resolved FROM links WHERE file = ? AND resolved <> file AND ${CLICKABLE})`,
		findFile(wiki, page).id,
	],
};

function tag(given: string): Condition {
	return [
		"id IN (SELECT file FROM tags WHERE instr(folded || '/', ?) = 1)",
		`${fold(given.replace(/^#/, ""))}/`,
	];
}

function prefix(given: string): Condition {
	const start = fold(given);

	// Trimming all but slashes from the end of a path leaves its folder.
	return [
		`instr(folded, ?) = 1 OR instr(folded_title, ?) = 1
		OR instr(substr(folded, length(rtrim(folded, replace(folded, '/', ''))) + 1), ?) = 1`,
		...[start, start, start],
	];
}

/** SQLite folds only ASCII, so the values are compared here. A link equals its bare target. */
function field(key: string, { manifest }: Wiki, { value }: QueryFilters): Condition {
	const comparable = (text: string): string =>
		fold(text.replace(/^\[\[([^|]*)(?:\|.*)?\]\]$/, "$1"));
	const wanted = value === undefined ? undefined : comparable(value);

	const files = manifest.db
		.rows<{ file: number; value: string }>(
			`SELECT file, value FROM files CROSS JOIN properties ON file = files.id AND key = ?
			WHERE value IS NOT NULL`,
			key.toLowerCase(),
		)
		.filter((row) => wanted === undefined || comparable(row.value) === wanted);

	return among(files.map(({ file }) => file));
}

/** By any link that leads to that file, or that is broken and names it. */
function linksTo(given: string, wiki: Wiki): Condition {
	const { path } = parseAddress(wiki, given);
	const { db } = wiki.manifest;
	const file = lookUpFile(wiki, path);

	const targets = file
		? [file.id]
		: db.values<number>(
				"SELECT file FROM notes WHERE folded_title = ?1 UNION SELECT file FROM aliases WHERE folded = ?1",
				fold(path),
			);

	return [
		`id IN (
			SELECT file FROM links WHERE resolved IN (SELECT value FROM json_each(?)) AND resolved <> file AND ${CLICKABLE}
			UNION SELECT file FROM links INDEXED BY broken_links WHERE name_key = ? AND resolved IS NULL AND ${CLICKABLE}
		)`,
		JSON.stringify(targets),
		linkKey(path),
	];
}

/** By a link, by its path, or by sharing its address. With a `#part`, only what cites that part. */
function cites(given: string, wiki: Wiki): Condition {
	if (/^https?:\/\//i.test(given))
		return ["id IN (SELECT file FROM urls WHERE url_key = ?)", urlKey(given)];

	const { id } = findFile(wiki, given, ({ role }) => isSourceRole(role));
	const { subpath } = parseAddress(wiki, given);

	if (subpath !== "") {
		return [
			"NOT generated AND id IN (SELECT file FROM links WHERE resolved = ? AND subpath = ? COLLATE NOCASE)",
			id,
			subpath,
		];
	}

	return [
		`NOT generated AND id <> ? AND id IN (
			SELECT file FROM links WHERE resolved = ?
			UNION SELECT other.file FROM urls own JOIN urls other USING (url_key)
				JOIN files source ON source.id = own.file AND source.role = 'source' WHERE own.file = ?
		)`,
		...[id, id, id],
	];
}

export function among(ids: readonly number[]): Condition {
	return ["id IN (SELECT value FROM json_each(?))", JSON.stringify(ids)];
}
