import type { Wiki } from "../wiki";
import { citationOf } from "./archiving";
import { freezeEntries } from "./freeze";
import { matchInInbox, type Inbox } from "./inbox";
import type { IngestState, OpenIngest } from "./store";

/**
 * The open ingest with the inbox's entries as they are now. One that is unchanged keeps its id, but
 * not its number, so an ingest that another client has seen is left as it is.
 */
export async function followInbox(
	wiki: Wiki,
	{ open, twins }: IngestState,
	{ entries: inbox }: Inbox,
	{ client, limit }: { client: string; limit: number },
): Promise<OpenIngest | undefined> {
	// Once the inbox is emptied, the frozen entries may be the only copies.
	if (!open || inbox.length === 0 || open.shown.some((each) => each.client !== client)) return open;

	const matches = matchInInbox(open.entries, inbox);
	const frozenOf = new Map([...matches].map(([frozen, entry]) => [entry, frozen]));
	const reach = Math.max(limit, inbox.findLastIndex((entry) => frozenOf.has(entry)) + 1);
	const fresh = await freezeEntries(wiki, inbox, reach, twins);

	const entries = [
		...inbox.slice(0, reach).flatMap((entry, at) => frozenOf.get(entry) ?? fresh[at] ?? []),
		...open.entries.filter((entry) => !matches.has(entry) && citationOf(wiki, entry)),
	];

	return { ...open, entries: entries.map((entry, at) => ({ ...entry, index: at + 1 })) };
}
