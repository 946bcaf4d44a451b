import { factsOf } from "../../manifest/note-facts";
import { parseNote } from "../../markdown/parse-note";
import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import { readLinkPrefixes, unprefixed, type LinkPrefix } from "../../vault/link-prefixes";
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

type PageRow = [
	path: string,
	hash: string | null,
	title: string | null,
	type: string | null,
	created: string | null,
	updated: string | null,
	sources: number | null,
];

/** The wiki's pages, with one that a change is about to write, and where links to them lead. */
export class Pages {
	readonly #byPath = new Map<string, Page>();
	readonly #prefixes: readonly LinkPrefix[];

	constructor(
		private readonly wiki: Wiki,
		private readonly planned?: Page,
	) {
		for (const page of storedPages(wiki)) this.#byPath.set(page.path, page);
		if (planned) this.#byPath.set(planned.path, planned);
		this.#prefixes = readLinkPrefixes(wiki.profile.link_prefixes);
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
		return unprefixed(target, this.#prefixes) ?? target;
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

function storedPages({ manifest, profile }: Wiki): Page[] {
	// One JSON value leaves SQLite several times faster than 10,000 rows do.
	const [json = "[]"] = manifest.db.values<string>(
		`SELECT json_group_array(json_array(path, hash, title, type, created, updated, (
			SELECT sum(value IS NOT NULL) FROM properties
			WHERE properties.file = files.id AND key IN (${profile.source_keys.map(() => "?").join()})
		)))
		FROM files LEFT JOIN notes ON notes.file = files.id WHERE role = 'page'`,
		...profile.source_keys,
	);

	// A page that is too large to parse has no title, and is still a page.
	return (JSON.parse(json) as PageRow[]).map(
		([path, hash, title, type, created, updated, sources]) => ({
			path,
			hash,
			title: title ?? stemOf(path),
			type,
			created,
			updated,
			sources,
		}),
	);
}
