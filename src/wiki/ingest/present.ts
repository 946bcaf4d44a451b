import { hintsOf, type Hints } from "../../markdown/captures/hints";
import type { InboxEntry } from "../../markdown/captures/inbox";
import { sha256 } from "../../vault/bytes";
import { firstThatFit, largestThatFits, sizeOf } from "../../vault/fitting";
import { prefixOf } from "../../vault/wording";
import { matchInInbox } from "./inbox";
import type { Related } from "./related";
import type { PreparedEntry, PrepareResult, WaitingSource } from "./results";
import { sourceOf, type FrozenEntry, type OpenIngest } from "./store";

/** An entry cut shorter than this says too little, so fewer entries are shown instead. */
const SHORTEST_EXCERPT = 300;

export interface IngestView {
	readonly ingest: OpenIngest | undefined;
	readonly resumed: boolean;
	readonly inbox: readonly InboxEntry[];
	readonly waiting: readonly WaitingSource[];
	readonly related: Related;
	/** The collections that will list something of the ingest's entries. */
	readonly collections: readonly string[];
	readonly warnings: readonly string[];
	readonly budget: number;
}

/** Shares the budget out: a little for warnings and sources, and the rest among the entries. */
export async function presentIngest(view: IngestView): Promise<PrepareResult> {
	const { ingest, related, budget } = view;
	const waiting = view.waiting.map((source) => ({ ...source, related: related.get(source.path) }));
	const sources = firstThatFit(ingest?.sources ?? [], budget * 0.15);
	const frozen = ingest?.entries ?? [];
	const whole = await Promise.all(frozen.map((entry) => prepared(entry, related)));

	const frame: PrepareResult = {
		ingest_id: ingest?.id ?? 0,
		entries: [],
		total: whole.length,
		remaining: view.inbox.length,
		sources,
		related: Object.fromEntries(
			firstThatFit(
				sources.map((path) => [path, related.get(path) ?? []] as const),
				budget * 0.15,
			),
		),
		new_sources: firstThatFit(waiting, budget * (whole.length > 0 ? 0.15 : 0.7)),
		new_sources_total: waiting.length,
		affected_collections: affectedCollections(whole, view.collections),
		warnings: firstThatFit(view.warnings, budget * 0.1),
		already_in_progress: view.resumed || undefined,
	};

	const entries = fitEntries(whole, budget - sizeOf(frame));
	const shown = matchInInbox(frozen.slice(0, entries.length), view.inbox);
	const result = {
		...frame,
		entries,
		total: entries.length,
		remaining: view.inbox.length - shown.size,
	};

	// Whatever room the entries left goes to the sources.
	const spare = budget - sizeOf({ ...result, new_sources: [] });

	return { ...result, new_sources: firstThatFit(waiting, spare) };
}

async function prepared(entry: FrozenEntry, related: Related): Promise<PreparedEntry> {
	return {
		index: entry.index,
		capture_date: entry.date,
		content: entry.content,
		hash: await sha256(entry.content),
		hints: hintsOf(entry.content),
		source: sourceOf(entry),
		related: related.get(sourceOf(entry)) ?? [],
		already_archived: entry.archived ? true : undefined,
	};
}

/** The longest entries are cut first, and all to the same length. */
function fitEntries(whole: readonly PreparedEntry[], room: number): readonly PreparedEntry[] {
	if (room === Infinity) return whole;

	const cutTo = (entries: readonly PreparedEntry[], length: number): PreparedEntry[] =>
		entries.map((entry) => excerpt(entry, length));

	const shown = whole.slice(0, firstThatFit(cutTo(whole, SHORTEST_EXCERPT), room).length);
	const extra = largestThatFits(
		room,
		(more) => sizeOf(cutTo(shown, SHORTEST_EXCERPT + more)) <= room,
	);

	return cutTo(shown, SHORTEST_EXCERPT + extra);
}

function excerpt(entry: PreparedEntry, length: number): PreparedEntry {
	if (entry.content.length <= length) return entry;

	const { tasks, bookmarks } = entry.hints;

	const hints: Hints = {
		...entry.hints,
		tasks: tasks && firstThatFit(tasks, length / 2),
		bookmarks: bookmarks && firstThatFit(bookmarks, length / 2),
	};

	return { ...entry, content: prefixOf(entry.content, length), hints, truncated: true };
}

/** As in yogirk/sparks, any entry at all may hold an idea, and the tasks count as a collection. */
function affectedCollections(entries: readonly PreparedEntry[], fed: readonly string[]): string[] {
	const hinted = entries.flatMap(({ hints }) => (hints.tasks ? ["Ideas", "Tasks"] : ["Ideas"]));

	return [...new Set([...fed, ...hinted])].sort();
}
