import type { Draft } from "../../changes/draft";
import { appendToArchive, archivedForm, readArchive } from "../../markdown/captures/archive";
import type { InboxEntry } from "../../markdown/captures/inbox";
import { fileKey, resolveLink } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";
import type { Wiki } from "../wiki";
import { captureHash } from "./freeze";
import type { FrozenEntry, IngestState } from "./store";

/** A day's archive with these entries in it. One that is there already is not added again. */
export function withEntries(
	existing: string | undefined,
	archive: string,
	entries: readonly FrozenEntry[],
): string {
	const present = readArchive(existing ?? "");
	const ids = new Set(present.map(({ id }) => id));
	const unheaded = new Set(present.filter(({ id }) => !id).map(({ text }) => text));

	const isPresent = ({ id, archived, raw, content }: FrozenEntry): boolean =>
		ids.has(id) ||
		(archived === "without-heading" && (unheaded.has(content) || unheaded.has(archivedForm(raw))));

	const missing = entries.filter((entry) => entry.archive === archive && !isPresent(entry));

	return appendToArchive(existing, stemOf(archive), missing);
}

/** Answers with the day files that received an entry. */
export async function archiveEntries(
	draft: Draft,
	entries: readonly FrozenEntry[],
): Promise<string[]> {
	const grown: string[] = [];

	for (const archive of new Set(entries.map((entry) => entry.archive))) {
		const existing = await draft.readText(archive);
		const text = withEntries(existing, archive, entries);

		if (text === existing) continue;

		await draft.writeText(archive, text);
		grown.push(archive);
	}

	return grown.sort();
}

/** How a note of the wiki cites an entry: by its own heading, by its day file alone, or not at all. */
export function citationOf(
	{ manifest }: Wiki,
	{ archive, id }: FrozenEntry,
): "entry" | "day" | undefined {
	const links = manifest.db.rows<{ path: string; target: string; subpath: string }>(
		`SELECT path, target, subpath FROM links JOIN files ON files.id = links.file
		WHERE name_key = ? AND role NOT IN ('source', 'archive')`,
		fileKey(archive),
	);

	if (links.some(({ subpath }) => subpath.toLowerCase().startsWith(id))) return "entry";

	const citesDay = links.some(
		({ path, target, subpath }) => subpath === "" && resolveLink(target, path, [archive]),
	);

	return citesDay ? "day" : undefined;
}

/**
 * The `twins` once an ingest has closed.
 *
 * @param archived All of the ingest's entries that the archive now holds.
 * @param stayed Those of them that are also still in the inbox.
 */
export async function countTwins(
	earlier: IngestState["twins"],
	archived: readonly FrozenEntry[],
	stayed: readonly FrozenEntry[],
	inbox: readonly InboxEntry[],
): Promise<IngestState["twins"]> {
	const archivedTexts = new Set(archived.map(({ raw }) => raw));
	const hasEarlier = Object.keys(earlier).length > 0;
	const copies = new Map<string, number>();
	const twins: Record<string, number> = {};

	for (const { raw } of inbox) {
		if (hasEarlier || archivedTexts.has(raw)) copies.set(raw, (copies.get(raw) ?? 0) + 1);
	}

	for (const [raw, inInbox] of copies) {
		const hash = await captureHash(raw);

		const hasText = (entry: FrozenEntry): boolean => entry.raw === raw;

		const unarchived = archivedTexts.has(raw)
			? inInbox - stayed.filter(hasText).length - (archived.find(hasText)?.archivedTwins ?? 0)
			: Math.min(inInbox, earlier[hash] ?? 0);

		if (unarchived > 0) twins[hash] = unarchived;
	}

	return twins;
}
