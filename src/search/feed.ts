import type { FileRecord } from "../manifest/file-table";
import type { Tracker } from "../manifest/tracker";
import type { Role } from "../vault/layout";
import { stemOf } from "../vault/paths";
import { quickHash } from "../vault/quick-hash";
import type { NoteToIndex, Scope } from "./indexed-note";
import { foldWord } from "./words";

const SCOPE_OF_ROLE: Partial<Record<Role, Scope>> = {
	page: "pages",
	source: "sources",
	archive: "sources",
	memory: "memory",
};

/** Indexed in their own zones, or the same on so many notes that they only add noise. */
const BOOKKEEPING = [
	"aliases",
	"alias",
	"tags",
	"tag",
	"type",
	"maturity",
	"created",
	"lint_off",
	"cssclasses",
];

export function scopeOf(record: FileRecord | undefined): Scope | undefined {
	return record && SCOPE_OF_ROLE[record.role];
}

/** What the manifest knows of a note, in the form that the index takes. */
export class Feed {
	#shape = { version: -1, hash: 0 };

	constructor(private readonly tracker: Tracker) {}

	/** The profile's shape is part of it, since that says which property is the title. */
	stampOf({ hash, standing }: FileRecord): string {
		const { manifest } = this.tracker;

		if (this.#shape.version !== manifest.version) {
			this.#shape = { version: manifest.version, hash: quickHash(manifest.setting("shape") ?? "") };
		}

		return standing === "unread" ? standing : `${hash?.slice(0, 16)} ${this.#shape.hash}`;
	}

	/** A file that is not a note is known by its name. */
	describe(record: FileRecord, scope: Scope): Omit<NoteToIndex, "text"> {
		const { db } = this.tracker.manifest;
		const { title_keys, source_keys, updated_keys } = this.tracker.profile.layout.profile;
		const { id, path } = record;
		const skipped = [...BOOKKEEPING, ...title_keys, ...source_keys, ...updated_keys];
		const [note] = db.rows<{ title: string; type: string | null }>(
			"SELECT title, type FROM notes WHERE file = ?",
			id,
		);

		return {
			path,
			scope,
			stamp: this.stampOf(record),
			type: note?.type ?? undefined,
			names: distinct([
				note?.title ?? stemOf(path),
				...db.values<string>("SELECT alias FROM aliases WHERE file = ? ORDER BY position", id),
				stemOf(path),
			]),
			tags: db.values<string>("SELECT tag FROM tags WHERE file = ? ORDER BY position", id),
			properties: db
				.rows<{ key: string; value: string }>(
					"SELECT key, value FROM properties WHERE file = ? AND value IS NOT NULL",
					id,
				)
				.filter(({ key }) => !skipped.includes(key))
				.map(({ value }) => value),
		};
	}
}

/** A file's name is often its title over again, with hyphens for spaces. */
function distinct(names: readonly string[]): string[] {
	const byWords = new Map<string, string>();

	for (const name of names) {
		const words = foldWord(name).replace(/[\s._-]/g, "");

		if (!byWords.has(words)) byWords.set(words, name);
	}

	return [...byWords.values()];
}
