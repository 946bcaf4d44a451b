import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { compareText, stemOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";
import { among, TEXT_FILTERS, type Condition, type QueryFilters } from "./filters";

const LONGEST_VALUE = 400;
const CHECK_FILTERS = { stale: "stale-pages", orphan: "orphans", thin: "thin-pages" } as const;

/** What a page lacks is an empty string or list. */
export interface PageRow {
	readonly path: string;
	readonly title: string;
	readonly type: string;
	readonly maturity: string;
	readonly tags: readonly string[];
	readonly aliases: readonly string[];
	readonly sources: readonly string[];
	readonly created: string;
	readonly updated: string;
	/** One of its lists was too long, and only the start is given. */
	readonly truncated?: true;
}

export interface QueryResult {
	/** In order of path. */
	readonly pages: readonly PageRow[];
	readonly total: number;
	readonly next_cursor?: string;
}

/** The paths that pass every filter, in order. */
export async function queryPaths(wiki: Wiki, filters: QueryFilters): Promise<string[]> {
	if (filters.value !== undefined && filters.field === undefined) {
		throw new SparksError("invalid_input", "Give the field that is to have this value.");
	}

	const conditions: Condition[] = [
		[filters.scope === "sources" ? "role IN ('source', 'archive')" : "role = 'page'"],
		...(await checkConditions(wiki, filters)),
		...keysOf(TEXT_FILTERS).flatMap((name) => {
			const given = filters[name];

			return given === undefined ? [] : [TEXT_FILTERS[name](given, wiki, filters)];
		}),
	];

	return wiki.manifest.db
		.values<string>(
			`SELECT path FROM files LEFT JOIN notes ON notes.file = files.id
			WHERE ${conditions.map(([sql]) => `(${sql})`).join(" AND ")}`,
			...conditions.flatMap(([, ...parameters]) => parameters),
		)
		.sort(compareText);
}

/** @param room The most characters for each of the row's lists. */
export function pageRow(
	{ manifest: { db, files }, profile }: Wiki,
	path: string,
	room: number,
): PageRow {
	const id = files.get(path)?.id ?? null;

	const [note] = db.rows<
		Record<"title" | "type" | "maturity" | "created" | "updated", string | null>
	>("SELECT title, type, maturity, created, updated FROM notes WHERE file = ?", id);

	const lists = [
		db.values<string>("SELECT tag FROM tags WHERE file = ? ORDER BY position", id),
		db.values<string>("SELECT alias FROM aliases WHERE file = ? ORDER BY position", id),
		profile.source_keys.flatMap((key) =>
			db.values<string>(
				"SELECT value FROM properties WHERE file = ? AND key = ? AND value IS NOT NULL ORDER BY position",
				id,
				key,
			),
		),
	];

	const shown = lists.map((list) => firstThatFit(list, room));
	const [tags = [], aliases = [], sources = []] = shown;

	return {
		path,
		title: clip(note?.title ?? stemOf(path), LONGEST_VALUE),
		type: clip(note?.type ?? "", LONGEST_VALUE),
		maturity: clip(note?.maturity ?? "", LONGEST_VALUE),
		tags,
		aliases,
		sources,
		created: note?.created ?? "",
		updated: note?.updated ?? "",
		truncated: shown.flat().length < lists.flat().length || undefined,
	};
}

async function checkConditions(wiki: Wiki, filters: QueryFilters): Promise<Condition[]> {
	const checks = keysOf(CHECK_FILTERS).flatMap((name) =>
		filters[name] ? CHECK_FILTERS[name] : [],
	);
	const issues = checks.length > 0 ? (await wiki.linter.current()).all() : [];

	return checks.map((check) =>
		among(
			issues.flatMap((issue) =>
				issue.check === check ? (wiki.manifest.files.get(issue.path)?.id ?? []) : [],
			),
		),
	);
}

function keysOf<Table extends object>(table: Table): (keyof Table)[] {
	return Object.keys(table) as (keyof Table)[];
}
