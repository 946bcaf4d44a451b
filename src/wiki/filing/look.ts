import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import { notesCiting } from "../ingest/archiving";
import { matchInInbox, peekInbox, warnOfInboxCopies, type Inbox } from "../ingest/inbox";
import { changedSince } from "../ingest/page-marks";
import type { WaitingSource } from "../ingest/results";
import type { FinishedIngest, OpenIngest } from "../ingest/store";
import type { Wiki } from "../wiki";
import { readChoices, type Choices, type EntryChoice } from "./choices";

/** Enough to know an entry by, and to find it by its words. */
const SHOWN_CHARACTERS = 2_000;

/** How long a finalized ingest counts as news. */
const RECENT_MS = 86_400_000;

export interface WaitingEntry {
	readonly text: string;
	readonly date: string | undefined;
	readonly line: number;
	/** The notes that cite it, which they can once an ingest holds it. */
	readonly cited_by: readonly string[];
	/** What the person has chosen for it, in the open ingest. */
	readonly choice: EntryChoice | undefined;
}

export interface IngestProgress {
	readonly ingest_id: number;
	/** The other clients that have been shown it. With none, it is the caller's own. */
	readonly others: readonly string[];
	readonly entries: number;
	readonly cited: number;
	readonly chosen: number;
	readonly pages: readonly { readonly path: string; readonly isNew: boolean }[];
}

export interface RecentIngest {
	readonly change_id: string;
	readonly client: string | undefined;
	readonly time: string;
	readonly entries: number;
	readonly sources: number;
	readonly pages: number;
}

export interface InboxView {
	readonly inbox: string;
	readonly entries: readonly WaitingEntry[];
	/** Why the inbox could not be read. */
	readonly failure: string | undefined;
	readonly sources: readonly WaitingSource[];
	readonly marks: Choices["sources"];
	readonly warnings: readonly string[];
	readonly open: IngestProgress | undefined;
	readonly recent: RecentIngest | undefined;
}

/** All that waits, and how far any ingest has come. It opens none, and writes nothing. */
export async function lookAtInbox(wiki: Wiki, client: string): Promise<InboxView> {
	const { open, finished } = await wiki.ingests.peek();
	const { entries: inbox, warnings, failure } = await tryInbox(wiki);
	const choices = open && (await readChoices(wiki, open));
	const held = [...matchInInbox(open?.entries ?? [], inbox)];
	const frozenOf = new Map(held.map(([frozen, entry]) => [entry, frozen]));

	const entries = inbox.map((entry): WaitingEntry => {
		const frozen = frozenOf.get(entry);

		return {
			text: clip(entry.content, SHOWN_CHARACTERS),
			date: entry.date,
			line: entry.line,
			cited_by: frozen ? notesCiting(wiki, frozen) : [],
			choice: frozen && choices?.entries[frozen.id],
		};
	});

	const ofDates = inbox.flatMap(({ line, dateWarning }) =>
		dateWarning ? [`Line ${line}: ${clip(dateWarning)}`] : [],
	);

	return {
		inbox: wiki.profile.inbox,
		entries,
		failure,
		sources: wiki.waitingSources.all(),
		marks: choices?.sources ?? {},
		warnings: [...warnOfInboxCopies(wiki), ...warnings, ...ofDates],
		open: open && {
			ingest_id: open.id,
			others: othersAtWork(open, client),
			entries: held.length,
			cited: entries.filter(({ cited_by }) => cited_by.length > 0).length,
			chosen: entries.filter(({ choice }) => choice).length,
			pages: pagesWritten(wiki, open),
		},
		recent: recentOf(wiki, finished.at(-1)),
	};
}

export function othersAtWork({ client: opener, shown }: OpenIngest, client: string): string[] {
	const clients = new Set([opener, ...shown.map((each) => each.client)]);

	return [...clients].filter((each) => each !== client);
}

/** The source files are listed even when the inbox cannot be read. */
async function tryInbox(wiki: Wiki): Promise<Inbox & { failure?: string }> {
	try {
		return await peekInbox(wiki);
	} catch (error) {
		if (!(error instanceof SparksError)) throw error;

		return { text: "", entries: [], warnings: [], failure: error.message };
	}
}

function pagesWritten({ manifest }: Wiki, open: OpenIngest): IngestProgress["pages"] {
	return changedSince(manifest, open.pages)
		.filter((path) => manifest.files.get(path)?.role === "page")
		.map((path) => ({ path, isNew: !(path in open.pages) }));
}

function recentOf({ host }: Wiki, last: FinishedIngest | undefined): RecentIngest | undefined {
	if (!last || host.clock.now() - last.time > RECENT_MS) return undefined;

	const { change_id, entry_count, sources_ingested, sources_skipped } = last.result;

	return {
		change_id,
		client: last.client,
		time: localTimestamp(host.clock, last.time),
		entries: entry_count,
		sources: sources_ingested + sources_skipped,
		pages: last.result.pages_changed_total,
	};
}
