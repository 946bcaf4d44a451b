import { factsOf } from "../../manifest/note-facts";
import { parseNote } from "../../markdown/parse-note";
import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";
import type { Wiki } from "../wiki";

/** What an index can say of a page. */
export interface Page {
	readonly path: string;
	readonly hash: string | null;
	readonly title: string;
	readonly type: string | null;
	readonly created: string | null;
	readonly updated: string | null;
	/** How many it gives. Null when it has no such property. */
	readonly sources: number | null;
}

type PageRow = Omit<Page, "path" | "hash"> & { readonly file: number };

/** The wiki's pages, with one that a change is about to write, and where links to them lead. */
export class Pages {
	readonly #byPath = new Map<string, Page>();
	readonly #prefixes: string[][];

	constructor(
		private readonly wiki: Wiki,
		private readonly planned?: Page,
	) {
		const rows = new Map(pageRows(wiki).map((row) => [row.file, row]));

		for (const { id, path, role, hash } of wiki.manifest.files.all()) {
			if (role === "page")
				this.#byPath.set(path, { path, hash, ...(rows.get(id) ?? unread(path)) });
		}

		if (planned) this.#byPath.set(planned.path, planned);
		this.#prefixes = wiki.profile.link_prefixes.map((rule) =>
			rule.split("->").map((part) => part.trim()),
		);
	}

	all(): Page[] {
		return [...this.#byPath.values()];
	}

	get(path: string | undefined): Page | undefined {
		return path === undefined ? undefined : this.#byPath.get(path);
	}

	/** The files that a link of this name could lead to, once the change is made. */
	namesakes(target: string): readonly string[] {
		const key = linkKey(target);
		const paths = this.wiki.manifest.files.pathsWithKey(key);
		const planned = this.planned?.path;

		return planned && fileKey(planned) === key && !paths.includes(planned)
			? [...paths, planned]
			: paths;
	}

	/** The file that Obsidian will open, once the change is made. */
	resolve(target: string, from: string): string | undefined {
		return resolveLink(target, from, this.namesakes(target));
	}

	/** The file that a link was written for. A new namesake does not take over another page's line. */
	meantBy(target: string, from: string): string | undefined {
		return (
			this.wiki.manifest.links.resolve(target, from)?.path ??
			this.resolve(target, from) ??
			this.resolve(this.unprefixed(target), from)
		);
	}

	/** The target with the profile's `link_prefixes` applied. */
	unprefixed(target: string): string {
		const [written = "", real = ""] =
			this.#prefixes.find(([each = ""]) => target.startsWith(each)) ?? [];

		return real + target.slice(written.length);
	}
}

/** A page as the manifest will know it, once these bytes are written. */
export async function plannedPage(wiki: Wiki, path: string, bytes: Uint8Array): Promise<Page> {
	const { text } = decodeText(bytes);
	const note = { path, role: "page" as const, text, metadata: parseNote(text) };
	const { title, type, created, updated, properties } = await factsOf(note, wiki.layout);
	const items = properties.filter(({ key }) => wiki.profile.source_keys.includes(key));
	const sources = items.length > 0 ? items.filter(({ value }) => value !== null).length : null;

	return { path, hash: await sha256(bytes), title, type, created, updated, sources };
}

function pageRows({ manifest, profile }: Wiki): PageRow[] {
	return manifest.db.rows<PageRow>(
		`SELECT file, title, type, created, updated, (
			SELECT sum(value IS NOT NULL) FROM properties
			WHERE properties.file = notes.file AND key IN (${profile.source_keys.map(() => "?").join()})
		) AS sources
		FROM notes CROSS JOIN files ON files.id = notes.file AND role = 'page'`,
		...profile.source_keys,
	);
}

/** A page that is too large to parse is still a page. */
function unread(path: string): Omit<Page, "path" | "hash"> {
	return { title: stemOf(path), type: null, created: null, updated: null, sources: null };
}
