import { archivedForm } from "../../markdown/captures/archive";
import type { InboxEntry } from "../../markdown/captures/inbox";
import { randomHex, sha256 } from "../../vault/bytes";
import { localDate } from "../../vault/calendar";
import { stemOf } from "../../vault/paths";
import type { Wiki } from "../wiki";
import type { FrozenEntry, IngestState } from "./store";

interface ArchivedCopy {
	readonly path: string;
	readonly id: string | null;
}

/** What the archive's copy of an entry hashes to. */
export function captureHash(raw: string): Promise<string> {
	return sha256(archivedForm(raw));
}

/** Fixes the number, date and place in the archive of the inbox's first entries. */
export async function freezeEntries(
	wiki: Wiki,
	inbox: readonly InboxEntry[],
	limit: number,
	twins: IngestState["twins"],
): Promise<FrozenEntry[]> {
	const today = localDate(wiki.host.clock);
	const taken = inbox.slice(0, limit);
	const frozen: FrozenEntry[] = [];

	for (const entry of taken) {
		const { raw, content, date = today } = entry;
		const hash = await captureHash(raw);
		const copiesIn = (entries: readonly { raw: string }[]): number =>
			entries.filter((each) => each.raw === raw).length;

		const mayBeArchived = Math.max(0, copiesIn(inbox) - (twins[hash] ?? 0));
		const copies = (await archivedCopies(wiki, entry, hash)).slice(0, mayBeArchived);
		const copy = copies[copiesIn(frozen)];

		frozen.push({
			index: frozen.length + 1,
			id: copy?.id ?? `c-${randomHex(8)}`,
			date: copy ? stemOf(copy.path) : date,
			raw,
			content,
			archive: copy?.path ?? wiki.layout.archiveFor(date),
			archived: copy && (copy.id ? "with-heading" : "without-heading"),
			archivedTwins: copy && Math.max(0, copies.length - copiesIn(taken)),
		});
	}

	return frozen;
}

/** Newest first. yogirk/sparks archives an entry without its date line, in the file of that date. */
async function archivedCopies(
	wiki: Wiki,
	entry: InboxEntry,
	hash: string,
): Promise<ArchivedCopy[]> {
	return wiki.manifest.db.rows<ArchivedCopy>(
		`SELECT path, captures.id FROM captures JOIN files ON files.id = captures.file
		WHERE captures.hash = ? OR (captures.hash = ? AND captures.id IS NULL AND path = ?)
		ORDER BY path DESC, position DESC`,
		hash,
		await sha256(entry.content),
		entry.date ? wiki.layout.archiveFor(entry.date) : null,
	);
}
