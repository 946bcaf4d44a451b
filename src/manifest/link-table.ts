import { isSourceRole } from "../vault/layout";
import { linkKey, resolveLink } from "../vault/link-resolver";
import type { Database } from "./database";
import type { FileRecord, FileTable } from "./file-table";
import type { Reference } from "./references";

interface StoredLink {
	readonly file: number;
	readonly position: number;
	readonly target: string;
	readonly plain: number;
	readonly resolved: number | null;
}

/** Keeps each link's raw target beside the file that it leads to at present. */
export class LinkTable {
	constructor(
		private readonly db: Database,
		private readonly files: FileTable,
		/** Told of each file whose links, inward or outward, have changed. */
		private readonly touch: (id: number) => void,
	) {}

	/** The file that Obsidian would open for this link in that note. */
	resolve(target: string, from: string): FileRecord | undefined {
		return this.#among(target, from, this.files.pathsWithKey(linkKey(target)));
	}

	insert(file: FileRecord, references: readonly Reference[]): void {
		references.forEach(({ kind, line, target, subpath, plain }, position) => {
			const resolved = this.#follow(target, file.path, plain);

			this.db.run(
				"INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
				...[file.id, position, kind, line, target, subpath, Number(plain), linkKey(target)],
				resolved,
			);

			if (resolved !== null) this.touch(resolved);
		});
	}

	/** After a file with this key came or went, which moves links without any note changing. */
	resolveAgain(key: string): void {
		const links = this.db.rows<StoredLink>(
			"SELECT file, position, target, plain, resolved FROM links WHERE name_key = ?",
			key,
		);

		for (const { file, position, target, plain, resolved } of links) {
			const now = this.#follow(target, this.files.withId(file)?.path ?? "", plain === 1);

			this.touch(file);
			if (now === resolved) continue;

			this.db.run(
				"UPDATE links SET resolved = ? WHERE file = ? AND position = ?",
				now,
				file,
				position,
			);
			if (resolved !== null) this.touch(resolved);
			if (now !== null) this.touch(now);
		}
	}

	touchLinksNamed(key: string): void {
		for (const file of this.db.values<number>("SELECT file FROM links WHERE name_key = ?", key)) {
			this.touch(file);
		}
	}

	#follow(target: string, from: string, plain: boolean): number | null {
		const file = plain ? this.#resolvePlain(target, from) : this.resolve(target, from);

		return file?.id ?? null;
	}

	/** A page is often named after its source, and then a bare name in `sources` means the source. */
	#resolvePlain(target: string, from: string): FileRecord | undefined {
		const sources = this.files
			.pathsWithKey(linkKey(target))
			.filter((path) => isSourceRole(this.files.get(path)?.role ?? "other"));

		return this.#among(target, from, sources) ?? this.resolve(target, from);
	}

	#among(target: string, from: string, candidates: readonly string[]): FileRecord | undefined {
		const path = resolveLink(target, from, candidates);

		return path === undefined ? undefined : this.files.get(path);
	}
}
