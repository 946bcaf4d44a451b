import { type FoundLink, retargetLinks } from "../markdown/edits/edit-links";
import type { NoteMetadata } from "../markdown/metadata";

const TABLE_ROW = /^[ \t>]*\|.*/gm;
const BARE_PIPE_IN_LINK = /\[\[[^[\]|]*[^[\]|\\]\|/;

/** The wikilinks in tables whose pipe lacks its backslash, and so parts two cells. */
export function tornLinksIn(text: string, { links }: Pick<NoteMetadata, "links">): FoundLink[] {
	if (!text.includes("|")) return [];
	if (!text.match(TABLE_ROW)?.some((row) => BARE_PIPE_IN_LINK.test(row))) return [];

	const whole = new Set(links.map(({ line, original }) => `${line}:${original}`));
	const torn: FoundLink[] = [];

	const gather = (link: FoundLink): undefined => {
		const { line, original, generated } = link;
		const isCut = line !== undefined && BARE_PIPE_IN_LINK.test(original);

		if (isCut && !generated && !whole.has(`${line}:${original}`)) torn.push(link);
	};

	retargetLinks(text, gather, { torn: true });

	return torn;
}
