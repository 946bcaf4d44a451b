import type { Role } from "../vault/layout";
import { fileKey, linkKey, writtenPath } from "../vault/link-resolver";
import { fold, folderOf, joinPath, stemOf } from "../vault/paths";
import type { Database } from "./database";

/**
 * How far a row can be trusted:
 * - `unread`: it must be read, whatever its size and time;
 * - `racy`: it was read so soon after a write that another could hide behind the same time;
 * - `provisional`: its metadata came from our parser, because the host's was not ready.
 */
export type Standing = "settled" | "unread" | "racy" | "provisional";

export interface FileRecord {
	readonly id: number;
	readonly path: string;
	readonly role: Role;
	readonly size: number;
	readonly mtime: number;
	/** SHA-256 of the bytes. Null for a file that is only a link target, or too large to read. */
	readonly hash: string | null;
	/** Like the hash, but the same whichever line endings a device gives the text. */
	readonly fingerprint: string | null;
	readonly standing: Standing;
	/** Why the content is not indexed, and what to do about it. */
	readonly problem: string | null;
}

/** With more namesakes than this, as where every page is an `index.md`, a link's folder picks among them. */
const FEW_NAMESAKES = 8;

/** The `files` table, mirrored in memory because every sweep and every link looks files up. */
export class FileTable {
	readonly #byPath = new Map<string, FileRecord>();
	readonly #byId = new Map<number, FileRecord>();
	readonly #pathsByKey = new Map<string, string[]>();
	/** For the keys that many files have: those files, by the key of their folder. Made on demand. */
	readonly #crowds = new Map<string, Map<string, string[]>>();
	#lastId = 0;

	constructor(private readonly db: Database) {}

	/** Reads on from the database, and answers whether there may be more. */
	loadSome(): boolean {
		// One JSON value leaves SQLite several times faster than its rows do.
		const [json = "[]"] = this.db.values<string>(
			`SELECT json_group_array(json_object(
				'id', id, 'path', path, 'role', role, 'size', size, 'mtime', mtime,
				'hash', hash, 'fingerprint', fingerprint, 'standing', standing, 'problem', problem
			) ORDER BY id) FROM (SELECT * FROM files WHERE id > ? ORDER BY id LIMIT 500)`,
			this.#lastId,
		);

		const records = JSON.parse(json) as FileRecord[];

		for (const record of records) this.#remember(record);

		return records.length > 0;
	}

	get size(): number {
		return this.#byPath.size;
	}

	all(): FileRecord[] {
		return [...this.#byPath.values()];
	}

	get(path: string): FileRecord | undefined {
		return this.#byPath.get(path);
	}

	withId(id: number): FileRecord | undefined {
		return this.#byId.get(id);
	}

	/** The only files that a link with this key could lead to. */
	pathsWithKey(key: string): readonly string[] {
		return this.#pathsByKey.get(key) ?? [];
	}

	/** Those of `pathsWithKey` that this link could lead to, and perhaps some others. */
	candidatesFor(target: string, from: string): readonly string[] {
		const key = linkKey(target);
		const namesakes = this.pathsWithKey(key);
		const folder = namesakes.length > FEW_NAMESAKES && folderOf(writtenPath(target, from));

		return folder ? (this.#crowdOf(key).get(fileKey(folder)) ?? []) : namesakes;
	}

	keys(): string[] {
		return [...this.#pathsByKey.keys()];
	}

	/** The other files of its folder that differ from this path only in their extension. */
	twinsOf(path: string): FileRecord[] {
		const stem = stemOf(path);

		// "/" is the character after ".".
		return this.db
			.values<string>(
				"SELECT path FROM files WHERE path > ?1 || '.' AND path < ?1 || '/'",
				joinPath(folderOf(path), stem),
			)
			.filter((each) => each !== path && folderOf(each) === folderOf(path) && stemOf(each) === stem)
			.flatMap((each) => this.get(each) ?? []);
	}

	/** In order of path. SQLite reads a negative limit as none. */
	pathsInside(folder: string, limit = -1): string[] {
		// "0" is the character after "/".
		return this.db.values<string>(
			"SELECT path FROM files WHERE path > ?1 || '/' AND path < ?1 || '0' ORDER BY path LIMIT ?2",
			folder,
			limit,
		);
	}

	hasFolder(folder: string): boolean {
		return this.pathsInside(folder, 1).length > 0;
	}

	/** A file's or folder's own spelling, given one that may differ from it in case. */
	spellingOf(path: string): string | undefined {
		if (this.#byPath.has(path) || this.hasFolder(path)) return path;

		const [match] = this.db.values<string>(
			"SELECT path FROM files WHERE folded = ?1 OR (folded > ?1 || '/' AND folded < ?1 || '0') LIMIT 1",
			fold(path),
		);

		return match?.split("/").slice(0, path.split("/").length).join("/");
	}

	add(path: string, role: Role): FileRecord {
		const record: FileRecord = {
			id: this.#lastId + 1,
			path,
			role,
			size: 0,
			mtime: 0,
			hash: null,
			fingerprint: null,
			standing: "unread",
			problem: null,
		};

		this.db.run(
			"INSERT INTO files (id, path, folded, role, size, mtime, standing) VALUES (?, ?, ?, ?, 0, 0, 'unread')",
			record.id,
			path,
			fold(path),
			role,
		);
		this.#remember(record);

		return record;
	}

	update(record: FileRecord): void {
		const { id, role, size, mtime, hash, fingerprint, standing, problem } = record;

		this.db.run(
			`UPDATE files SET role = ?, size = ?, mtime = ?, hash = ?, fingerprint = ?, standing = ?, problem = ?
			WHERE id = ?`,
			...[role, size, mtime, hash, fingerprint, standing, problem, id],
		);
		this.#byPath.set(record.path, record);
		this.#byId.set(id, record);
	}

	remove({ id, path }: FileRecord): void {
		const key = fileKey(path);
		const namesakes = this.pathsWithKey(key).filter((each) => each !== path);

		this.db.run("DELETE FROM files WHERE id = ?", id);
		this.#byPath.delete(path);
		this.#byId.delete(id);
		this.#crowds.delete(key);

		if (namesakes.length > 0) this.#pathsByKey.set(key, namesakes);
		else this.#pathsByKey.delete(key);
	}

	#crowdOf(key: string): Map<string, string[]> {
		let crowd = this.#crowds.get(key);

		if (crowd) return crowd;

		this.#crowds.set(key, (crowd = new Map<string, string[]>()));

		for (const path of this.pathsWithKey(key)) {
			const folder = fileKey(folderOf(path));
			const paths = crowd.get(folder);

			if (paths) paths.push(path);
			else crowd.set(folder, [path]);
		}

		return crowd;
	}

	#remember(record: FileRecord): void {
		const key = fileKey(record.path);
		const namesakes = this.#pathsByKey.get(key);

		this.#byPath.set(record.path, record);
		this.#byId.set(record.id, record);
		this.#crowds.delete(key);
		this.#lastId = record.id;

		if (namesakes) namesakes.push(record.path);
		else this.#pathsByKey.set(key, [record.path]);
	}
}
