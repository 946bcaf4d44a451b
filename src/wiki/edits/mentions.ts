import { placesOfPath } from "../../markdown/edits/edit-paths";
import { scanInline } from "../../markdown/inline-scanner";
import { linesOf } from "../../markdown/lines";
import { decodeText } from "../../markdown/text";
import type { Role } from "../../vault/layout";
import { splitLink } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";
import { inBatches, pacer } from "../../vault/scheduling";
import type { Wiki } from "../wiki";
import { LinkTargets, type Link } from "./link-targets";
import type { Relocation } from "./relocation";

/** The log is left out, since it tells of files as they were. */
const SEARCHED: readonly Role[] = ["page", "index", "tasks", "inbox", "profile", "rules"];

const READ_AT_ONCE = 32;

/** What opens code, maths or a comment, and so hides a link from the parser. */
const HIDES_LINKS = /[`$]|<!--/g;

/** A Markdown link may spell any part of a name so. */
const PERCENT_ENCODED = /%[\da-f]{2}/i;

/**
 * The notes that give a file's path or a link to it anywhere: also in code, in a comment, or in
 * the inbox. The manifest holds none of that, so this reads them.
 */
export function notesMentioning(wiki: Wiki, path: string): Promise<string[]> {
	const targets = new LinkTargets(wiki);
	const notes = wiki.manifest.files
		.all()
		.flatMap((file) => (SEARCHED.includes(file.role) && file.hash ? [file.path] : []));

	return search(wiki, notes, path, (link) => targets.resolve(link) === path);
}

/** Those of the notes that give a file's old place, now that it has moved and its links with it. */
export function notesStillMentioning(
	wiki: Wiki,
	move: Relocation,
	notes: readonly string[],
): Promise<string[]> {
	return search(wiki, notes, move.from, (link) => move.isOutdated(link));
}

async function search(
	{ host: { files, clock } }: Wiki,
	notes: readonly string[],
	path: string,
	counts: (link: Link) => boolean,
): Promise<string[]> {
	const pace = pacer(clock);
	const found: string[] = [];

	for (const batch of inBatches(notes, READ_AT_ONCE)) {
		// A note that cannot be read must not fail a move, least of all one that has been made.
		const contents = await Promise.all(
			batch.map((note) => files.read(note).catch(() => undefined)),
		);

		for (const [index, holder] of batch.entries()) {
			const { text } = decodeText(contents[index] ?? new Uint8Array());
			const givesPath = path.includes("/") && placesOfPath(text, path).length > 0;

			if (givesPath || linksNaming(path, holder, text).some(counts)) found.push(holder);
			await pace();
		}
	}

	return found;
}

/** All that is written like a link, on the lines that may hold the file's name. */
function linksNaming(path: string, holder: string, text: string): Link[] {
	const name = stemOf(path).toLowerCase();
	const holdsName = (part: string): boolean => part.toLowerCase().includes(name);
	const mayHoldName = (part: string): boolean => holdsName(part) || PERCENT_ENCODED.test(part);

	return (mayHoldName(text) ? [...linesOf(text)] : [])
		.filter((line) => mayHoldName(line.text))
		.flatMap((line) => scanInline(line.text.replace(HIDES_LINKS, " ")))
		.filter(({ kind, value }) => kind !== "tag" && holdsName(value) && !value.startsWith("#"))
		.map(({ value }) => ({ target: splitLink(value).path, syntax: "wikilink", holder }));
}
