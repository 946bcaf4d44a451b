// How files and links are named in a row or a title.
import { isNote, nameOf, stemOf } from "../vault/paths";

const WIKILINK = /!?\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/g;
const MARKDOWN_LINK = /!?\[([^[\]\n]+)\]\((?:[^()\n]|\([^()\n]*\))*\)/g;

/** As Obsidian names a file: only a note goes without its extension. */
export function titleOf(path: string): string {
	return isNote(path) ? stemOf(path) : nameOf(path);
}

/** A note's words for a row of a list, where a link cannot be followed and its marks are noise. */
export function withLinkLabels(text: string): string {
	return text
		.replace(WIKILINK, (_link, target: string, label?: string) => label ?? labelFor(target))
		.replace(MARKDOWN_LINK, "$1");
}

/** "Basil › Revision" for `wiki/Basil#Revision`. */
function labelFor(target: string): string {
	const [path = "", ...headings] = target.split("#");

	return [nameOf(path), ...headings].filter(Boolean).join(" › ");
}
