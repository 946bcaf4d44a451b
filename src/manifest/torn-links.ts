import { type FoundLink, retargetLinks } from "../markdown/edits/edit-links";
import type { NoteMetadata } from "../markdown/metadata";
import type { Note, NoteFacts } from "./note-facts";
import { linkReference } from "./references";

const TABLE_ROW = /^[ \t>]*\|.*/gm;
const BARE_PIPE_IN_LINK = /\[\[[^[\]|]*[^[\]|\\]\|/;

/** Adds the links that a table has torn, which count in the graph though Obsidian sees none. */
export function withTornLinks(facts: NoteFacts, { role, text, metadata }: Note): NoteFacts {
	const torn = role === "page" || role === "index" ? tornLinksIn(text, metadata) : [];
	const references = torn.map(({ path, line = 1 }) => linkReference("torn", path, line));

	return torn.length > 0 ? { ...facts, references: [...facts.references, ...references] } : facts;
}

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
