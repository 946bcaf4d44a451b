import type { Draft } from "../../changes/draft";
import { clip } from "../../vault/wording";
import { collectionsFedBy } from "../collections/fed-by-entries";
import type { Wiki } from "../wiki";
import { followInbox } from "./follow-inbox";
import { freezeEntries } from "./freeze";
import { readInbox, warnOfInboxCopies, type Inbox } from "./inbox";
import { markPages, markSources } from "./page-marks";
import { presentIngest } from "./present";
import { relatedTo } from "./related";
import type { PrepareResult } from "./results";
import type { IngestState, OpenIngest } from "./store";
import { findSource } from "./waiting-sources";

export interface PrepareRequest {
	readonly client: string;
	readonly limit: number;
	readonly sources: readonly string[];
	/** The most characters that the result may take. */
	readonly budget: number;
	/** An open ingest that only this client has seen takes in what was typed since. */
	readonly followsInbox?: boolean;
}

/** Opens an ingest, or gives the open one again. It writes no note. */
export async function prepare(wiki: Wiki, request: PrepareRequest): Promise<PrepareResult> {
	// Before the lock is taken, since a first indexing could outlast it.
	await wiki.search.warmUp();

	const { result } = await wiki.writer.apply({
		client: request.client,
		action: "prepare",
		guards: [],
		plan: (draft) => plan(wiki, draft, request),
	});

	return result;
}

async function plan(wiki: Wiki, draft: Draft, request: PrepareRequest): Promise<PrepareResult> {
	// Under the lock, so that what another process has just archived is known to be archived.
	await wiki.tracker.sweep();

	const state = await wiki.ingests.read(draft);
	const inbox = await readInbox(wiki, draft);
	const waiting = wiki.waitingSources.all();
	const named = request.sources.map((given) => findSource(wiki, given).path);
	const hasWork = inbox.entries.length + waiting.length + named.length > 0;

	const resumed = request.followsInbox
		? await followInbox(wiki, state, inbox, request)
		: state.open;
	const current = resumed ?? (hasWork ? await begin(wiki, state, inbox, request) : undefined);

	const ingest = current && {
		...current,
		sources: [...new Set([...current.sources, ...named])],
		fingerprints: { ...markSources(wiki.manifest), ...current.fingerprints },
	};

	const result = await presentIngest({
		ingest,
		resumed: state.open !== undefined,
		inbox: inbox.entries,
		waiting,
		related: await relatedTo(wiki, ingest, waiting),
		collections: collectionsFedBy(wiki, ingest?.entries ?? []),
		warnings: [...warnOfInboxCopies(wiki), ...inbox.warnings, ...warnOfEntries(ingest, inbox)],
		budget: request.budget,
	});

	if (ingest) {
		const open = afterShowing(ingest, request.client, result.entries.length);

		await wiki.ingests.write(draft, { ...state, lastId: ingest.id, open });
	}

	return result;
}

async function begin(
	wiki: Wiki,
	{ lastId, twins }: IngestState,
	inbox: Inbox,
	{ client, limit }: PrepareRequest,
): Promise<OpenIngest> {
	const entries = await freezeEntries(wiki, inbox.entries, limit, twins);

	return {
		id: lastId + 1,
		client,
		openedAt: wiki.host.clock.now(),
		entries,
		returned: entries.length,
		shown: [],
		sources: [],
		pages: markPages(wiki.manifest),
		logHash: wiki.manifest.files.get(wiki.profile.log)?.hash ?? null,
	};
}

/** A person who is shown every entry must not make an agent finalize some that it never saw. */
function afterShowing(ingest: OpenIngest, client: string, entries: number): OpenIngest {
	const shown = [...ingest.shown.filter((each) => each.client !== client), { client, entries }];

	return { ...ingest, shown, returned: Math.min(...shown.map((each) => each.entries)) };
}

function warnOfEntries(ingest: OpenIngest | undefined, inbox: Inbox): string[] {
	if (!ingest) return [];

	if (ingest.entries.length === 0 && inbox.entries.length > 0) {
		return [
			"The inbox's entries came after this ingest was opened. Finalize it, then prepare again.",
		];
	}

	const byText = new Map(inbox.entries.map((entry) => [entry.raw, entry]));

	return ingest.entries.flatMap(({ index, raw }) => {
		const found = byText.get(raw);

		if (!found)
			return [`Entry ${index} has been edited or removed in the inbox since it was prepared.`];

		return found.dateWarning ? [`Entry ${index}: ${clip(found.dateWarning)}`] : [];
	});
}
