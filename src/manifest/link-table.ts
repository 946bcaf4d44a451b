import { isSourceRole } from "../vault/layout";
import { type LinkPrefix, unprefixed } from "../vault/link-prefixes";
import { linkKey, resolveLink } from "../vault/link-resolver";
import type { Database } from "./database";
import type { FileRecord, FileTable } from "./file-table";
import type { Reference } from "./references";

/**
 * How a link comes to its file, where there is more to say than that it does:
 * - `namesakes`: other files have that name too;
 * - `prefix`: only by the profile's `link_prefixes`, so Obsidian cannot open it;
 * - `astray`: it gives a folder, and comes to no file.
 */
type Route = "namesakes" | "prefix" | "astray";

interface Destination {
	readonly resolved: number | null;
	readonly route: Route | null;
}

interface StoredLink extends Destination {
	readonly file: number;
	readonly position: number;
	readonly target: string;
	readonly plain: number;
}

/** Keeps each link's raw target beside the file that it leads to at present. */
export class LinkTable {
	/** Rows that were made under other prefixes must be made again. */
	prefixes: readonly LinkPrefix[] = [];

	constructor(
		private readonly db: Database,
		private readonly files: FileTable,
		/** Told of each file whose links, inward or outward, have changed. */
		private readonly touch: (id: number) => void,
	) {}

	/** The file that Obsidian would open for this link in that note. */
	resolve(target: string, from: string): FileRecord | undefined {
		return this.#among(target, from, this.files.candidatesFor(target, from));
	}

	/** The file that the link counts for in the graph: as `resolve`, or else by `link_prefixes`. */
	meantBy(target: string, from: string): FileRecord | undefined {
		return this.resolve(target, from) ?? this.#resolveUnprefixed(target, from);
	}

	/** As `meantBy`, for a citation that may be a bare path or name. */
	citedBy(target: string, from: string, plain: boolean): FileRecord | undefined {
		return (plain ? this.#resolvePlain(target, from) : undefined) ?? this.meantBy(target, from);
	}

	insert(file: FileRecord, references: readonly Reference[]): void {
		const rows = references.map(({ kind, line, target, subpath, plain }, position) => {
			const { resolved, route } = this.#follow(target, file.path, plain);
			const key = linkKey(target);

			if (resolved !== null) this.touch(resolved);

			return [file.id, position, kind, line, target, subpath, Number(plain), key, resolved, route];
		});

		this.db.insert("links", rows);
	}

	/** After a file with this key came or went, which moves links without any note changing. */
	resolveAgain(key: string): void {
		const links = this.db.rows<StoredLink>(
			"SELECT file, position, target, plain, resolved, route FROM links WHERE name_key = ?",
			key,
		);

		for (const { file, position, target, plain, resolved, route } of links) {
			const now = this.#follow(target, this.files.withId(file)?.path ?? "", plain === 1);

			this.touch(file);
			if (now.resolved === resolved && now.route === route) continue;

			this.db.run(
				"UPDATE links SET resolved = ?, route = ? WHERE file = ? AND position = ?",
				...[now.resolved, now.route, file, position],
			);
			if (resolved !== null) this.touch(resolved);
			if (now.resolved !== null) this.touch(now.resolved);
		}
	}

	touchLinksNamed(key: string): void {
		for (const file of this.db.values<number>("SELECT file FROM links WHERE name_key = ?", key)) {
			this.touch(file);
		}
	}

	#follow(target: string, from: string, plain: boolean): Destination {
		const file = plain ? this.#resolvePlain(target, from) : this.resolve(target, from);

		if (file) {
			const hasNamesakes = this.files.pathsWithKey(linkKey(target)).length > 1;

			return { resolved: file.id, route: hasNamesakes ? "namesakes" : null };
		}

		const meant = this.#resolveUnprefixed(target, from);

		if (meant) return { resolved: meant.id, route: "prefix" };

		return { resolved: null, route: target.includes("/") ? "astray" : null };
	}

	#resolveUnprefixed(target: string, from: string): FileRecord | undefined {
		const real = unprefixed(target, this.prefixes);

		return real ? this.resolve(real, from) : undefined;
	}

	/** A page is often named after its source, and then a bare name in `sources` means the source. */
	#resolvePlain(target: string, from: string): FileRecord | undefined {
		const sources = this.files
			.candidatesFor(target, from)
			.filter((path) => isSourceRole(this.files.get(path)?.role ?? "other"));

		return this.#among(target, from, sources) ?? this.resolve(target, from);
	}

	#among(target: string, from: string, candidates: readonly string[]): FileRecord | undefined {
		const path = resolveLink(target, from, candidates);

		return path === undefined ? undefined : this.files.get(path);
	}
}
