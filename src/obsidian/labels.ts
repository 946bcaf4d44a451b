// How files, links and passages read in a row or a title.
import { nameOf } from "../vault/paths";
import { clip } from "../vault/wording";

const WIKILINK = /!?\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/g;
const MARKDOWN_LINK = /!?\[([^[\]\n]+)\]\((?:[^()\n]|\([^()\n]*\))*\)/g;
const LINE_MARKUP = /^[\s>]*(?:#+ |(?:[-*+]|\d+[.)]) (?:\[.\] )?)?|^-{3,}$/gm;
const ADDRESS = /https?:\/\/(?:www\.)?([^\s/)>]+)[^\s)>]*/g;

/** A note's words for a row of a list, where a link cannot be followed and its marks are noise. */
export function withLinkLabels(text: string): string {
	return text
		.replace(WIKILINK, (_link, target: string, label?: string) => label ?? labelFor(target))
		.replace(MARKDOWN_LINK, "$1");
}

/** A text's first words on one line, without list marks, and an address among them cut to its site. */
export function gistOf(text: string, length = 160): string {
	const words = withLinkLabels(text.slice(0, 4 * length))
		.replace(LINE_MARKUP, "")
		.replace(ADDRESS, (address, site: string) => (address === text ? address : site));

	return clip(words.replace(/\s+/g, " ").trim() || text, length);
}

/** "Basil › Revision" for `wiki/Basil#Revision`. */
function labelFor(target: string): string {
	const [path = "", ...headings] = target.split("#");

	return [nameOf(path), ...headings].filter(Boolean).join(" › ");
}
