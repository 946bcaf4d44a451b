import type { Database } from "../../manifest/database";

/** What the manifest knows of a page that may be another's double. */
export interface Candidate {
	readonly file: number;
	readonly path: string;
	readonly title: string;
	readonly type: string | null;
	readonly language: string | null;
	/** Null when it says too little to be compared. */
	readonly sketch: string | null;
	readonly words: number;
	/** One or zero. */
	readonly opensWithTitle: number | null;
}

/** Nothing for a file that is not a page, or is a generated one. */
export function candidateOf(db: Database, file: number): Candidate | undefined {
	return db.rows<Candidate>(
		`SELECT notes.file, path, title, type, sketch, words, opens_with_title AS opensWithTitle, (
			SELECT lower(value) FROM properties WHERE file = ?1 AND key IN ('lang', 'language')
		) AS language
		FROM notes CROSS JOIN files ON files.id = notes.file LEFT JOIN sketches USING (file)
		WHERE notes.file = ?1 AND role = 'page' AND NOT generated`,
		file,
	)[0];
}
