import { linkKey } from "../vault/link-resolver";
import type { Database } from "./database";
import { lookalikesOf } from "./signatures";

/**
 * The other files about which something could be said that depends on this note's rows: what it
 * links to, what cites or links into a part of it, what shares one of its aliases or addresses, what
 * it vouches for as the ledger, what has a broken link to one of its names, and what looks like it.
 */
export function neighboursOf(db: Database, file: number): number[] {
	const related = db.values<number>(
		`SELECT resolved FROM links WHERE file = ?1 AND resolved IS NOT NULL
		UNION SELECT file FROM links INDEXED BY links_into_parts WHERE resolved = ?1 AND subpath <> ''
		UNION SELECT file FROM files CROSS JOIN links ON resolved = files.id
			WHERE files.id = ?1 AND role IN ('source', 'archive')
		UNION SELECT other.file FROM aliases own JOIN aliases other USING (folded) WHERE own.file = ?1
		UNION SELECT other.file FROM urls own JOIN urls other USING (url_key)
			JOIN files ON files.id = other.file AND role = 'source' WHERE own.file = ?1
		UNION SELECT id FROM ledger JOIN files USING (fingerprint)
			WHERE ledger.file = ?1 AND role = 'source'`,
		file,
	);

	return [...related, ...seekersOf(db, file), ...lookalikesOf(db, file)];
}

/** The files with a broken link to this note's title or to one of its aliases. */
export function seekersOf(db: Database, file: number): number[] {
	const names = db.values<string>(
		"SELECT title FROM notes WHERE file = ?1 UNION SELECT alias FROM aliases WHERE file = ?1",
		file,
	);

	return names.flatMap((name) =>
		db.values<number>(
			"SELECT file FROM links INDEXED BY broken_links WHERE name_key = ? AND resolved IS NULL",
			linkKey(name),
		),
	);
}
