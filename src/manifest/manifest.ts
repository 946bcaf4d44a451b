import type { Role } from "../vault/layout";
import { readLinkPrefixes } from "../vault/link-prefixes";
import { fileKey, linkKey } from "../vault/link-resolver";
import { foldersAbove } from "../vault/paths";
import { inBatches } from "../vault/scheduling";
import { Database } from "./database";
import { FileTable, type FileRecord } from "./file-table";
import { LinkTable } from "./link-table";
import { NameIndex } from "./name-index";
import { neighboursOf, seekersOf } from "./neighbours";
import type { NoteFacts } from "./note-facts";
import { deleteNoteRows, insertNoteRows } from "./note-rows";
import { SCHEMA } from "./schema";
import { Touches } from "./touches";

const PREFIXES = "link_prefixes";
const NAMES_AT_ONCE = 1_000;

/** What is known about every file in the vault. It does no I/O: the indexer feeds it. */
export class Manifest {
	readonly files: FileTable;
	readonly links: LinkTable;
	/** Rises with every change to what is stored. */
	version = 0;
	/** Rises when a file comes or goes. */
	namesVersion = 0;

	readonly #touches = new Touches();
	#names: NameIndex | undefined;
	readonly #unsettledKeys = new Set<string>();

	private constructor(readonly db: Database) {
		this.files = new FileTable(db);
		this.links = new LinkTable(db, this.files, (id) => this.touch(id));
	}

	/** Opens an exported image, or an empty manifest. */
	static async open(image: Uint8Array | undefined, pace: () => Promise<void>): Promise<Manifest> {
		const manifest = new Manifest(await Database.open(image));

		if (!image) manifest.db.script(`BEGIN; ${SCHEMA} COMMIT;`);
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
		if (this.files.pathsWithKey(fileKey(path)).length === 1) this.#names?.add(fileKey(path));
		this.#nameChanged(record);

		return record;
	}

	/** Links to it stay as they are until `settleLinks`. */
	removeFile(record: FileRecord, time: number): void {
		const key = fileKey(record.path);

		this.#forgetNote(record);
		this.files.remove(record);
		this.db.run("INSERT OR REPLACE INTO removed_files VALUES (?, ?)", record.path, time);
		if (this.files.pathsWithKey(key).length === 0) this.#names?.remove(key);
		this.#nameChanged(record);
	}

	/** Points links at what they lead to now that files have come or gone. */
	async settleLinks(pace: () => Promise<void>): Promise<void> {
		const anyLinks = this.db.values("SELECT 1 FROM links LIMIT 1").length > 0;

		for (const key of anyLinks ? this.#unsettledKeys : []) {
			this.links.resolveAgain(key);
			await pace();
		}

		for (const key of this.#unsettledKeys) {
			this.#touchNamesakes(key);
			for (const near of this.#names?.withdrawAnswers(key) ?? []) {
				this.links.touchLinksNamed(linkKey(near));
			}

			await pace();
		}

		this.#unsettledKeys.clear();
	}

	/**
	 * The `fileKey` of every file, made when it is first asked for. The manifest must hold still
	 * meanwhile. Whoever has a link to a name that was looked up is touched when the answer changes.
	 */
	async names(pace: () => Promise<void>): Promise<NameIndex> {
		if (this.#names) return this.#names;

		const names = new NameIndex();

		for (const keys of inBatches(this.files.keys(), NAMES_AT_ONCE)) {
			for (const key of keys) names.add(key);
			await pace();
		}

		return (this.#names = names);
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
		this.#touches.add(id);
	}

	touchAll(): void {
		this.#touches.addAll();
	}

	/** The files, present or removed, of which anything may have changed since this follower asked. */
	takeTouched(follower: object): ReadonlySet<number> | "all" {
		const touched = this.#touches.take(follower);

		if (touched === "all") return touched;

		for (const id of [...touched]) {
			const file = this.files.withId(id);

			if (file?.role !== "source") continue;
			for (const twin of this.files.twinsOf(file.path)) touched.add(twin.id);
		}

		return touched;
	}

	#forgetNote(record: FileRecord): void {
		this.#touchNeighbours(record);

		if (this.db.values("SELECT 1 FROM notes WHERE file = ?", record.id).length > 0) {
			deleteNoteRows(this.db, record.id);
		}
	}

	#touchNeighbours({ id }: FileRecord): void {
		if (!this.#touches.areFollowed) return;

		this.touch(id);
		for (const neighbour of neighboursOf(this.db, id)) this.touch(neighbour);
	}

	/** To cite a paper's text is to use its PDF too. */
	#touchTwins(path: string): void {
		if (!this.#touches.areFollowed) return;

		for (const { id } of this.files.twinsOf(path)) this.touch(id);
	}

	/** The link that lint advises for an alias needs a folder only while the page has a namesake. */
	#touchNamesakes(key: string): void {
		if (!this.#touches.areFollowed) return;

		for (const path of this.files.pathsWithKey(key)) {
			const file = this.files.get(path);

			if (file) this.touch(file.id);
			if (file?.role !== "page") continue;
			for (const seeker of seekersOf(this.db, file.id)) this.touch(seeker);
		}
	}

	#nameChanged({ id, path }: FileRecord): void {
		this.#unsettledKeys.add(fileKey(path));
		// A page may give a whole folder as its source.
		for (const folder of foldersAbove(path)) this.#unsettledKeys.add(linkKey(folder));

		this.touch(id);
		this.#touchTwins(path);
		this.version++;
		this.namesVersion++;
	}
}
