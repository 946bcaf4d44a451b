import type { Manifest } from "../../../manifest/manifest";

/** In order of hash, so that it is a fair sample and the same one on every device. */
const SAMPLE = `SELECT id FROM files INDEXED BY files_by_hash
	WHERE hash IS NOT NULL AND role = ? AND NOT EXISTS (SELECT 1 FROM notes WHERE file = id AND generated)
	ORDER BY hash, path LIMIT 40`;

/**
 * Whether half of the pages cite a source file, or half of the sources are cited. Where pages give
 * addresses, or cite one another, nothing shows which files they were made from.
 */
export function citesFiles({ db }: Manifest): boolean {
	const holdsForHalf = (role: string, links: string): boolean =>
		db.values(`SELECT avg(EXISTS (${links})) >= 0.5 FROM (${SAMPLE}) sample`, role)[0] === 1;

	const from = "SELECT 1 FROM links CROSS JOIN files other ON other.id";

	return (
		holdsForHalf(
			"page",
			`${from} = resolved WHERE file = sample.id AND other.role IN ('source', 'archive')`,
		) || holdsForHalf("source", `${from} = file WHERE resolved = sample.id AND other.role = 'page'`)
	);
}

/** The folders that some page gives as a source. One at the root says nothing of what was read. */
export function citedFolders({ db, files }: Manifest): string[] {
	return db
		.values<string>(
			`SELECT DISTINCT target FROM links INDEXED BY links_by_route
			WHERE route = 'astray' AND kind = 'source' ORDER BY target`,
		)
		.filter((target) => files.hasFolder(target));
}
