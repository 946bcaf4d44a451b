import { placesOfPath } from "../../markdown/edits/edit-paths";
import { scanInline } from "../../markdown/inline-scanner";
import { linesOf } from "../../markdown/lines";
import { decodeText } from "../../markdown/text";
import type { Role } from "../../vault/layout";
import { splitLink } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";
import { inBatches, pacer } from "../../vault/scheduling";
import type { Wiki } from "../wiki";
import type { Relocation } from "./relocation";

/** The log is left out, since it tells of files as they were. */
const SEARCHED: readonly Role[] = ["page", "index", "tasks", "inbox", "profile", "rules"];

const READ_AT_ONCE = 32;

/** What opens code, maths or a comment, and so hides a link from the parser. */
const HIDES_LINKS = /[`$]|<!--/g;

/**
 * The notes that still name a file's old place once its links have followed: in code, in a comment,
 * in prose, or in the inbox. The manifest holds none of that, so this reads them.
 */
export async function notesMentioning(wiki: Wiki, move: Relocation): Promise<string[]> {
	const { files, clock } = wiki.host;
	const pace = pacer(clock);
	const found: string[] = [];

	const notes = wiki.manifest.files
		.all()
		.filter(({ role, hash }) => SEARCHED.includes(role) && hash !== null);

	for (const batch of inBatches(notes, READ_AT_ONCE)) {
		// The move has been made, and a note that cannot be read must not make it seem to have failed.
		const contents = await Promise.all(
			batch.map(({ path }) => files.read(path).catch(() => undefined)),
		);

		for (const [index, { path }] of batch.entries()) {
			const bytes = contents[index];

			if (bytes && mentions(move, path, decodeText(bytes).text)) found.push(path);
			await pace();
		}
	}

	return found;
}

function mentions(move: Relocation, holder: string, text: string): boolean {
	const name = stemOf(move.from);

	if (!text.includes(name)) return false;
	if (move.from.includes("/") && placesOfPath(text, move.from).length > 0) return true;

	return [...linesOf(text)]
		.filter((line) => line.text.includes(name))
		.flatMap((line) => scanInline(line.text.replace(HIDES_LINKS, " ")))
		.filter(({ kind, value }) => kind !== "tag" && !value.startsWith("#"))
		.some(({ value }) =>
			move.isOutdated({ target: splitLink(value).path, syntax: "wikilink", holder }),
		);
}
