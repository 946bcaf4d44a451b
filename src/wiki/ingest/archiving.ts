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
export function citationOf(wiki: Wiki, entry: FrozenEntry): "entry" | "day" | undefined {
	if (notesCiting(wiki, entry).length > 0) return "entry";

	const citesDay = linksToDayOf(wiki, entry).some(
		({ path, target, subpath }) => subpath === "" && resolveLink(target, path, [entry.archive]),
	);

	return citesDay ? "day" : undefined;
}

/** The notes of the wiki that cite an entry by its own heading, in order of path. */
export function notesCiting(wiki: Wiki, entry: FrozenEntry): string[] {
	const links = linksToDayOf(wiki, entry).filter(({ subpath }) =>
		subpath.toLowerCase().startsWith(entry.id),
	);

	return [...new Set(links.map(({ path }) => path))].sort();
}

function linksToDayOf(
	{ manifest }: Wiki,
	{ archive }: FrozenEntry,
): { path: string; target: string; subpath: string }[] {
	return manifest.db.rows(
		`SELECT path, target, subpath FROM links JOIN files ON files.id = links.file
		WHERE name_key = ? AND role NOT IN ('source', 'archive')`,
		fileKey(archive),
	);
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
