import type { Role } from "../vault/layout";
import { readLinkPrefixes } from "../vault/link-prefixes";
import { fileKey, linkKey } from "../vault/link-resolver";
import { foldersAbove } from "../vault/paths";
import { Database } from "./database";
import { FileTable, type FileRecord } from "./file-table";
import { LinkTable } from "./link-table";
import { neighboursOf, seekersOf } from "./neighbours";
import type { NoteFacts } from "./note-facts";
import { deleteNoteRows, insertNoteRows } from "./note-rows";
import { SCHEMA } from "./schema";

const PREFIXES = "link_prefixes";

/** What is known about every file in the vault. It does no I/O: the indexer feeds it. */
export class Manifest {
	readonly files: FileTable;
	readonly links: LinkTable;
	/** Rises with every change to what is stored. */
	version = 0;

	/** Undefined stands for every file, and spares a cold build the work of finding neighbours. */
	#touched: Set<number> | undefined;
	readonly #unsettledKeys = new Set<string>();

	private constructor(readonly db: Database) {
		this.files = new FileTable(db);
		this.links = new LinkTable(db, this.files, (id) => this.touch(id));
	}

	/** Opens an exported image, or an empty manifest. */
	static async open(image: Uint8Array | undefined, pace: () => Promise<void>): Promise<Manifest> {
		const manifest = new Manifest(await Database.open(image));

		if (!image) manifest.db.script(SCHEMA);
		while (manifest.files.loadSome()) await pace();
		manifest.links.prefixes = readLinkPrefixes(manifest.setting(PREFIXES)?.split("\n") ?? []);

		return manifest;
	}

	setting(key: string): string | undefined {
		return this.db.values<string>("SELECT value FROM settings WHERE key = ?", key)[0];
	}

	setSetting(key: string, value: string): void {
		this.db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
		this.version++;
	}

	/** It holds for the notes that are read from now on. */
	setLinkPrefixes(rules: readonly string[]): void {
		this.links.prefixes = readLinkPrefixes(rules);
		this.setSetting(PREFIXES, rules.join("\n"));
	}

	/** Links to it stay as they are until `settleLinks`. */
	addFile(path: string, role: Role): FileRecord {
		const record = this.files.add(path, role);

		this.db.run("DELETE FROM removed_files WHERE path = ?", path);
		this.#nameChanged(record);

		return record;
	}

	/** Links to it stay as they are until `settleLinks`. */
	removeFile(record: FileRecord, time: number): void {
		this.#forgetNote(record);
		this.files.remove(record);
		this.db.run("INSERT OR REPLACE INTO removed_files VALUES (?, ?)", record.path, time);
		this.#nameChanged(record);
	}

	/** Points links at what they lead to now that files have come or gone. */
	async settleLinks(pace: () => Promise<void>): Promise<void> {
		const anyLinks = this.db.values("SELECT 1 FROM links LIMIT 1").length > 0;

		for (const key of anyLinks ? this.#unsettledKeys : []) {
			this.links.resolveAgain(key);
			this.#touchSeekersOfName(key);
			await pace();
		}

		this.#unsettledKeys.clear();
	}

	/** For a file whose content is as it was. */
	restamp(record: FileRecord): void {
		this.files.update(record);
		this.version++;
	}

	/** Replaces all that is known of a file's content. Without facts, it is not a parsed note. */
	setContent(record: FileRecord, facts: NoteFacts | undefined): void {
		this.#forgetNote(record);
		this.restamp(record);
		if (!facts) return;

		insertNoteRows(this.db, record.id, facts);
		this.links.insert(record, facts.references);
		this.#touchNeighbours(record);
	}

	touch(id: number): void {
		this.#touched?.add(id);
	}

	touchAll(): void {
		this.#touched = undefined;
	}

	/** The files, present or removed, whose findings may have changed since the last call. */
	takeTouched(): ReadonlySet<number> | "all" {
		const touched = this.#touched ?? "all";

		this.#touched = new Set();

		return touched;
	}

	#forgetNote(record: FileRecord): void {
		this.#touchNeighbours(record);

		if (this.db.values("SELECT 1 FROM notes WHERE file = ?", record.id).length > 0) {
			deleteNoteRows(this.db, record.id);
		}
	}

	#touchNeighbours({ id }: FileRecord): void {
		if (!this.#touched) return;

		this.#touched.add(id);
		for (const neighbour of neighboursOf(this.db, id)) this.#touched.add(neighbour);
	}

	/** The link that lint advises for an alias needs a folder only while the page has a namesake. */
	#touchSeekersOfName(key: string): void {
		if (!this.#touched) return;

		for (const path of this.files.pathsWithKey(key)) {
			const file = this.files.get(path);

			if (file?.role !== "page") continue;
			for (const seeker of seekersOf(this.db, file.id)) this.touch(seeker);
		}
	}

	#nameChanged({ id, path }: FileRecord): void {
		this.#unsettledKeys.add(fileKey(path));
		// A page may give a whole folder as its source.
		for (const folder of foldersAbove(path)) this.#unsettledKeys.add(linkKey(folder));

		this.touch(id);
		this.version++;
	}
}
