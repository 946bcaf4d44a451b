import type { Heading } from "../../../markdown/metadata";
import { matchHeadings } from "../../../markdown/sections";
import { resolveLink, splitLink } from "../../../vault/link-resolver";
import { extensionOf } from "../../../vault/paths";
import type { Wiki } from "../../../wiki/wiki";
import { blockAnchor, headingAnchors, slugOf } from "../markdown/anchors";
import type { Destination } from "../markdown/context";
import { fileUrl, missingUrl, noteUrl } from "../urls";

/** Where the links of one note lead in the viewer. */
export class Destinations {
	readonly #headings = new Map<string, { headings: Heading[]; anchors: string[] }>();

	constructor(
		private readonly wiki: Wiki,
		private readonly from: string,
		/** The archives that the open ingest will write. Pages may cite them already. */
		private readonly promised: readonly string[],
	) {}

	ofLink(link: string): Destination {
		const { path, subpath } = splitLink(link);

		return this.ofTarget(path, subpath, this.wiki.manifest.links.meantBy(path, this.from)?.path);
	}

	/** @param resolved The file that the target leads to, if there is one. */
	ofTarget(target: string, subpath: string, resolved: string | undefined): Destination {
		const path = resolved ?? resolveLink(target, this.from, this.promised);

		if (path === undefined) return { kind: "broken", url: missingUrl(target.trim()) };
		if (!this.wiki.layout.isReachable(path)) return { kind: "outside" };

		// A browser shows a PDF by itself, and understands `#page=3` as Obsidian does.
		const url =
			extensionOf(path) === "pdf"
				? fileUrl(path) + (subpath && `#${subpath}`)
				: noteUrl(path, this.#anchor(path, subpath));

		return { kind: "file", path, url };
	}

	#anchor(path: string, subpath: string): string {
		if (subpath === "") return "";
		if (subpath.startsWith("^")) return blockAnchor(subpath.slice(1));

		const { headings, anchors } = this.#headingsOf(path);
		const [heading] = matchHeadings(headings, subpath);

		// A Markdown link may name a heading by its slug, as on GitHub.
		return (heading && anchors[headings.indexOf(heading)]) ?? slugOf(subpath);
	}

	#headingsOf(path: string): { headings: Heading[]; anchors: string[] } {
		const known = this.#headings.get(path);
		if (known) return known;

		const { db, files } = this.wiki.manifest;

		const headings = db.rows<Heading>(
			`SELECT text, level, line, 0 AS start, 0 AS "end" FROM headings WHERE file = ? ORDER BY line`,
			files.get(path)?.id ?? null,
		);

		const found = { headings, anchors: headingAnchors(headings.map(({ text }) => text)) };

		this.#headings.set(path, found);

		return found;
	}
}
