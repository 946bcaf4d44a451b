import { linkTo } from "../escape";
import { parseNote } from "../parse-note";
import { matchHeadings } from "../sections";

/** What Obsidian drops from a heading before it compares, and a link cannot hold. */
const NOT_IN_LINKS = /[\s#^[\]|\\`]+|%%/g;

/**
 * The closest link to a line (from 1) that needs no edit of the note, which may be a source:
 * to the id of a block that starts there, else to the nearest heading whose name is its own, else to the note.
 */
export function linkToPassage(path: string, text: string, first: number): string {
	const { blocks, headings } = parseNote(text);
	const block = blocks.find(({ line }) => line === first);

	if (block && blocks.filter(({ id }) => id === block.id).length === 1) {
		return linkTo(path, { subpath: `^${block.id}` });
	}

	let level = Infinity;

	for (const heading of headings.filter(({ line }) => line <= first).reverse()) {
		if (heading.level >= level) continue;

		const subpath = heading.text.replace(NOT_IN_LINKS, " ").trim();

		if (headings.filter((each) => looseName(each.text) === looseName(subpath)).length === 1) {
			if (matchHeadings(headings, subpath)[0] === heading) return linkTo(path, { subpath });
		}

		level = heading.level;
	}

	return linkTo(path);
}

/** Obsidian takes the first heading that differs only in case and punctuation. */
function looseName(heading: string): string {
	return heading.toLowerCase().replace(/[\s\p{P}\p{S}]/gu, "");
}
