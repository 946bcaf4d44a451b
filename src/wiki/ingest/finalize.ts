import type { Draft } from "../../changes/draft";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { reportLostWords } from "../edits/restore-words";
import type { Wiki } from "../wiki";
import { closeEntries, type ClosedEntries } from "./close-entries";
import { closeSources, type SourceChoice } from "./close-sources";
import { followUp } from "./follow-up";
import { changedSince } from "./page-marks";
import type { FinalizeResult } from "./results";
import {
	groupOf,
	type FinishedIngest,
	type FrozenEntry,
	type IngestState,
	type OpenIngest,
} from "./store";
import { sourcesEmbeddedIn } from "./waiting-sources";

const REMEMBERED_INGESTS = 20;

/** The result is stored to be repeated to any caller, so its lists are always short. */
const LIST_ROOM = 2_500;

export interface FinalizeRequest extends SourceChoice {
	readonly client: string;
	readonly ingestId?: number;
	/** Undefined takes those that prepare returned. */
	readonly entries?: readonly number[];
	readonly message?: string;
	/** Plans edits to pages as part of the same change, and says what is done once they are made. */
	readonly file?: (draft: Draft, open: OpenIngest) => Promise<Filed>;
}

export interface Filed extends SourceChoice {
	readonly entries: readonly number[];
	readonly pages: readonly string[];
	readonly warnings: readonly string[];
}

/** One change writes archive, inbox and ledger, and closes the ingest. Repeatable steps follow. */
export async function finalize(wiki: Wiki, request: FinalizeRequest): Promise<FinalizeResult> {
	const { result: finished, change } = await wiki.writer.apply({
		client: request.client,
		action: "finalize",
		guards: [],
		plan: (draft) => plan(wiki, draft, request),
	});

	const done = finished.unfinished
		? await followUp(wiki, request.client, finished)
		: finished.result;

	const lost = await reportLostWords(wiki, done.change_id);
	const result = { ...done, ...lost, warnings: [...lost.warnings, ...done.warnings] };

	return change ? result : { ...result, already_finalized: true };
}

async function plan(wiki: Wiki, draft: Draft, request: FinalizeRequest): Promise<FinishedIngest> {
	const state = await wiki.ingests.read(draft);
	const { open } = state;

	if (!open || (request.ingestId ?? open.id) !== open.id)
		return findFinished(state, request.ingestId);

	await wiki.tracker.sweep();
	draft.group = groupOf(open);

	const changed = changedSince(wiki.manifest, open.pages);
	const filed = await request.file?.(draft, open);
	const done = filed ?? request;

	const changedPages = [...new Set([...changed, ...(filed?.pages ?? [])])]
		.filter((path) => wiki.layout.roleOf(path) === "page")
		.sort();

	const entries = await closeEntries(wiki, draft, state, chooseEntries(open, done.entries));
	const sources = await closeSources(wiki, draft, done, open, changedPages);
	const warnings = [...warnOf(entries), ...(filed?.warnings ?? []), ...sources.warnings];

	draft.adopted = [...changed, ...sources.ingested, ...sourcesEmbeddedIn(wiki, sources.ingested)];

	const finished: FinishedIngest = {
		time: wiki.host.clock.now(),
		client: request.client,
		unfinished: { message: request.message, logHash: open.logHash, group: draft.group },
		result: {
			ingest_id: open.id,
			change_id: draft.group,
			entry_count: entries.moved.length,
			archived_files: entries.archives.length,
			archive_paths: firstThatFit(entries.archives, LIST_ROOM),
			inbox_bytes_kept: entries.remaining > 0 ? entries.inboxBytes.after : 0,
			bytes_removed: Math.max(0, entries.inboxBytes.before - entries.inboxBytes.after),
			remaining: entries.remaining,
			sources_ingested: sources.ingested.length,
			sources_skipped: sources.skipped,
			pages_changed: firstThatFit(changedPages, LIST_ROOM),
			pages_changed_total: changedPages.length,
			warnings: firstThatFit(warnings, LIST_ROOM),
		},
	};

	await wiki.ingests.write(draft, {
		...state,
		open: undefined,
		twins: entries.twins,
		finished: [...state.finished, finished].slice(-REMEMBERED_INGESTS),
	});

	return finished;
}

/** Without an id, only a finalize that was cut off before it could answer is taken up again. */
function findFinished({ open, finished }: IngestState, id: number | undefined): FinishedIngest {
	const last = finished.at(-1);
	const found =
		id === undefined
			? last?.unfinished && last
			: finished.find(({ result }) => result.ingest_id === id);

	if (found) return found;

	if (open) {
		throw new SparksError(
			"conflict",
			`Ingest ${id} is not open: it was aborted, or never began. The open one is ${open.id}; prepare shows it.`,
			{ open_ingest_id: open.id },
		);
	}

	throw new SparksError("not_found", "No ingest is open. Prepare one first.", {
		last_finalized_id: last?.result.ingest_id,
	});
}

function chooseEntries(open: OpenIngest, indexes: readonly number[] | undefined): FrozenEntry[] {
	if (!indexes) return open.entries.slice(0, open.returned);

	const unknown = indexes.find((index) => open.entries[index - 1] === undefined);

	if (unknown !== undefined) {
		const held = open.entries.length > 0 ? `entries 1 to ${open.entries.length}` : "no entries";

		throw new SparksError(
			"invalid_input",
			`There is no entry ${unknown}. This ingest holds ${held}.`,
		);
	}

	return open.entries.filter(({ index }) => indexes.includes(index));
}

function warnOf({ edited, cited, rescued }: ClosedEntries): string[] {
	const ofEdited = edited.map((entry) => {
		if (rescued.includes(entry)) {
			return `Entry ${entry.index} was archived as prepared, since the inbox was emptied meanwhile. Leave the inbox to finalize.`;
		}

		const archived = cited.includes(entry)
			? "was archived, since a page cites it"
			: "was not archived";

		return `Entry ${entry.index} was edited or removed after prepare. Any edited text stays in the inbox. The prepared text ${archived}.`;
	});

	const ofCited = cited
		.filter((entry) => !edited.includes(entry))
		.map(
			({ index }) =>
				`Entry ${index} stays in the inbox, and was also archived, since a page cites it.`,
		);

	return [...ofEdited, ...ofCited];
}
