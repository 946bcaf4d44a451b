import { isSourceRole } from "../../vault/layout";
import { prefixFor, readLinkPrefixes, type LinkPrefix } from "../../vault/link-prefixes";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import type { Wiki } from "../wiki";

/** `plain` is a path or a name in a source property, which is no link to Obsidian. */
export type Syntax = "wikilink" | "markdown" | "plain";

export interface Link {
	/** Decoded, and without its `#subpath`. */
	readonly target: string;
	readonly syntax: Syntax;
	/** The path of the note that it is in. */
	readonly holder: string;
}

export function syntaxOf(original: string): Syntax {
	return original.endsWith("]]") ? "wikilink" : "markdown";
}

/** Where links lead in the vault as it would be with some files added, and one taken away. */
export class LinkTargets {
	readonly prefixes: readonly LinkPrefix[];

	constructor(
		private readonly wiki: Wiki,
		private readonly added: readonly string[] = [],
		private readonly removed?: string,
	) {
		this.prefixes = readLinkPrefixes(wiki.profile.link_prefixes);
	}

	resolve(link: Link): string | undefined {
		const target = this.#realTarget(link);

		return resolveLink(target, link.holder, this.#matches({ ...link, target }));
	}

	/** How many files the link could be taken for. A path from the root names only one. */
	readings(link: Link): number {
		const target = this.#realTarget(link);
		const matches = this.#matches({ ...link, target });
		const isExact = resolveLink(`/${target}`, "", matches) !== undefined;

		return isExact ? 1 : matches.length;
	}

	/** The prefix without which the link would lead nowhere. */
	prefixOf(link: Link): LinkPrefix | undefined {
		const prefix = prefixFor(link.target, this.prefixes);

		return prefix && this.#matches(link).length === 0 ? prefix : undefined;
	}

	#realTarget(link: Link): string {
		const { written = "", real = "" } = this.prefixOf(link) ?? {};

		return real + link.target.slice(written.length);
	}

	#matches({ target, syntax, holder }: Link): string[] {
		const { manifest, layout } = this.wiki;
		const key = linkKey(target);
		const namesakes = new Set([
			...manifest.files.pathsWithKey(key),
			...this.added.filter((path) => fileKey(path) === key),
		]);

		const matches = [...namesakes].filter(
			(path) => path !== this.removed && resolveLink(target, holder, [path]) !== undefined,
		);

		// As in the manifest, a plain name that a page shares with its source means the source.
		const sources = matches.filter((path) => isSourceRole(layout.roleOf(path)));

		return syntax === "plain" && sources.length > 0 ? sources : matches;
	}
}
