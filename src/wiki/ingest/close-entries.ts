import type { Draft } from "../../changes/draft";
import { removeEntries } from "../../markdown/captures/inbox";
import { sha256 } from "../../vault/bytes";
import type { Wiki } from "../wiki";
import { archiveEntries, citationOf, countTwins } from "./archiving";
import { matchInInbox, readInbox } from "./inbox";
import type { FrozenEntry, IngestState } from "./store";

export interface ClosedEntries {
	/** Archived, and taken out of the inbox. */
	readonly moved: readonly FrozenEntry[];
	/** Named, but no longer in the inbox as they were prepared. */
	readonly edited: readonly FrozenEntry[];
	/** Archived only because a note cites them. */
	readonly cited: readonly FrozenEntry[];
	/** Archived because the inbox was emptied meanwhile, which left no other copy. */
	readonly rescued: readonly FrozenEntry[];
	readonly archives: readonly string[];
	readonly remaining: number;
	readonly twins: IngestState["twins"];
	readonly inboxBytes: { readonly before: number; readonly after: number };
}

/**
 * Plans the end of an ingest's entries. Those that are `named` move from the inbox to the archive.
 * Any other that a note cites is archived too, since its frozen copy is about to go.
 */
export async function closeEntries(
	wiki: Wiki,
	draft: Draft,
	{ open, twins }: IngestState,
	named: readonly FrozenEntry[],
): Promise<ClosedEntries> {
	const all = open?.entries ?? [];
	const inbox = await readInbox(wiki, draft);
	const matches = matchInInbox(
		[...named, ...all.filter((each) => !named.includes(each))],
		inbox.entries,
	);

	const moved = named.filter((entry) => matches.has(entry));
	const edited = named.filter((entry) => !matches.has(entry));

	const cited = all.filter((entry) => {
		const citation = moved.includes(entry) ? undefined : citationOf(wiki, entry);

		return citation === "entry" || (citation === "day" && edited.includes(entry));
	});

	const rescued =
		inbox.entries.length === 0
			? await inNoArchive(
					wiki,
					all.filter((entry) => !cited.includes(entry)),
				)
			: [];

	// The archive comes first, so that at no moment is an entry in neither file.
	const toArchive = all.filter((entry) =>
		[moved, cited, rescued].some((list) => list.includes(entry)),
	);
	const archives = await archiveEntries(draft, toArchive);
	const before = (await draft.read(wiki.profile.inbox))?.length ?? 0;

	const removed = new Set(moved.flatMap((entry) => matches.get(entry) ?? []));
	const left = inbox.entries.filter((entry) => !removed.has(entry));

	if (removed.size > 0)
		await draft.writeText(wiki.profile.inbox, removeEntries(inbox.text, [...removed]));

	const archived = all.filter((entry) => entry.archived !== undefined || toArchive.includes(entry));
	const stayed = archived.filter((entry) => matches.has(entry) && !moved.includes(entry));

	return {
		moved,
		edited,
		cited,
		rescued,
		archives,
		remaining: left.length,
		twins: await countTwins(twins, archived, stayed, left),
		inboxBytes: { before, after: (await draft.read(wiki.profile.inbox))?.length ?? 0 },
	};
}

/** Another device may have emptied the inbox by archiving the same entries. */
async function inNoArchive(
	{ manifest }: Wiki,
	entries: readonly FrozenEntry[],
): Promise<FrozenEntry[]> {
	const hashes = await Promise.all(entries.map(({ content }) => sha256(content)));

	return entries.filter(
		(_, index) =>
			manifest.db.values("SELECT 1 FROM captures WHERE hash = ?", hashes[index] ?? null).length ===
			0,
	);
}
