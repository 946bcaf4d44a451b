import type { Extent } from "../edits/splice";
import { scanInline } from "../inline-scanner";

const CODE = /`([^`]+)`/g;

/** Some indexes give paths as code, not as links. */
export type MentionKind = "wikilink" | "markdown" | "code";

/** Text in an index that may stand for a page. */
export interface Mention extends Extent {
	readonly kind: MentionKind;
	/** Decoded, and with any `#subpath`. */
	readonly link: string;
	/** Without the subpath. */
	readonly target: string;
	readonly original: string;
	readonly inTable: boolean;
}

/** In order of position, for a line or a cell that starts at `offset` in its note. */
export function mentionsIn(text: string, offset: number, inTable = false): Mention[] {
	const mention = (kind: MentionKind, link: string, start: number, end: number): Mention => ({
		kind,
		link,
		target: kind === "code" ? link : (link.split("#", 1)[0] ?? ""),
		original: text.slice(start, end),
		inTable,
		start: offset + start,
		end: offset + end,
	});

	const links = scanInline(text)
		.filter(({ kind, value }) => kind !== "tag" && !value.startsWith("#"))
		.map(({ value, start, end }) =>
			mention(text.endsWith("]]", end) ? "wikilink" : "markdown", value, start, end),
		);

	if (links.length > 0) return links;

	return [...text.matchAll(CODE)]
		.filter(([, path = ""]) => path.endsWith(".md") || path.includes("/"))
		.map(({ 0: span, 1: path = "", index }) => mention("code", path, index, index + span.length));
}

/** As written, escapes included. */
export function labelOf({ kind, original }: Mention): string | undefined {
	if (kind === "markdown") return original.slice(1, original.lastIndexOf("]("));

	const pipe = kind === "wikilink" ? original.indexOf("|") : -1;

	return pipe === -1 ? undefined : original.slice(pipe + 1, -"]]".length);
}
