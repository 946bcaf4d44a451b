import { splitLink } from "../vault/link-resolver";
import { isInside } from "../vault/paths";
import type { Profile } from "../vault/profile";

/**
 * - `source`: an item of a source property that names a file, which must therefore exist;
 * - `mention`: text that cites a file if there is one by that name, and is prose otherwise;
 * - `torn`: a wikilink that its own pipe has cut into two cells of a table.
 */
export type LinkKind = "link" | "embed" | "property" | "source" | "mention" | "torn";

/** Anything in a note that may lead to a file. */
export interface Reference {
	readonly kind: LinkKind;
	readonly line: number;
	readonly target: string;
	readonly subpath: string;
	/** Written as a bare path or name, which Obsidian does not treat as a link. */
	readonly plain: boolean;
}

const FILE_ENDING =
	"\\.(?:md|markdown|txt|pdf|epub|html?|jsonl?|csv|tsv|xml|ya?ml|docx?|pptx?|xlsx?|rtf|eml|srt|vtt|" +
	"png|jpe?g|gif|webp|svg|mp[34]|m4a|wav|mov|webm|canvas|ipynb)";

/** A file name, an optional #subpath, and then perhaps a remark such as "(p. 3)". */
const NAMED_FILE = new RegExp(`^(.+?${FILE_ENDING})(?:#(.*)|[\\s,;:(].*)?$`, "is");
const LIST_SEPARATOR = new RegExp(`(${FILE_ENDING})\\s*[,;]\\s+`, "gi");

/** An address, a host name with a path, or a file somewhere else on the machine. */
const OUTSIDE = /:\/\/|^(?:www\.|doi:|~?\/|[a-z]:[\\/]|[\w.-]+\.[a-z]{2,}\/)/i;

const WIKILINK = /\[\[([^[\]|]+?)\\?(?:\|[^[\]]*)?\]\]/g;
const LONGEST_PATH = 400;

export function linkReference(kind: LinkKind, link: string, line: number): Reference {
	const { path, subpath } = splitLink(link);

	return { kind, line, target: path, subpath, plain: false };
}

/** What one item of a source property, which Obsidian did not take for a link, points to. */
export function sourceReferences(value: string, line: number, profile: Profile): Reference[] {
	if (value.length > LONGEST_PATH * 5) return [];

	const links = [...value.matchAll(WIKILINK)].map((match) => match[1] ?? "");

	if (links.length > 0) return links.map((link) => linkReference("source", link.trim(), line));

	return value
		.replace(LIST_SEPARATOR, "$1\n")
		.split("\n")
		.flatMap((item) => plainSource(item.trim(), line, profile));
}

function plainSource(item: string, line: number, profile: Profile): Reference[] {
	const text = item.replaceAll("\\", "/");
	const folders = [...profile.source_folders, ...profile.page_folders].filter(Boolean);
	const inWiki = folders.some((folder) => isInside(text.replace(/^\.?\//, ""), folder));

	if (text === "" || (!inWiki && OUTSIDE.test(text))) return [];

	const [, file, subpath = ""] = NAMED_FILE.exec(text) ?? [];
	const target = (file ?? text).replace(/^\/|\/$/g, "");

	return [{ kind: file || inWiki ? "source" : "mention", line, target, subpath, plain: true }];
}

/** Paths into a source folder that stand in a page's text, as in "(source: raw/talk.md)". */
export function pathMentions(text: string, firstLine: number, profile: Profile): Reference[] {
	const prefixes = profile.source_folders.filter(Boolean).map((folder) => `${folder}/`);

	if (!prefixes.some((prefix) => text.includes(prefix))) return [];

	return text.split("\n").flatMap((lineText, index) =>
		prefixes
			.flatMap((prefix) => pathsFrom(lineText, prefix))
			.map(([target, subpath]) => ({
				kind: "mention" as const,
				line: firstLine + index,
				target,
				subpath,
				plain: true,
			})),
	);
}

const MENTIONED_PATH = new RegExp(`^([^\`"<>|[\\]]*?${FILE_ENDING})(?:#([\\w^-]+))?(?!\\w)`, "i");

function pathsFrom(text: string, prefix: string): [string, string][] {
	const found: [string, string][] = [];

	for (let at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) {
		// Part of a longer path or address, or the target of a link, which is already counted.
		if (/(?:[\w/-]|\[\[|\]\(<?)$/.test(text.slice(Math.max(0, at - 3), at))) continue;

		const [, path, subpath = ""] = MENTIONED_PATH.exec(text.slice(at, at + LONGEST_PATH)) ?? [];

		if (path) found.push([path, subpath]);
	}

	return found;
}
