import type { LostWordsReport } from "../edits/restore-words";
import type { Hints } from "../../markdown/captures/hints";
import type { CommitResult } from "../git/results";

export interface PreparedEntry {
	/** From 1, and fixed for as long as the ingest is open. */
	readonly index: number;
	readonly capture_date: string;
	readonly content: string;
	/** SHA-256 of the whole content. */
	readonly hash: string;
	readonly hints: Hints;
	/** What to cite: the entry's heading in the archive. It can be read before it is archived. */
	readonly source: string;
	/** The pages that it might belong in, likeliest first. */
	readonly related: readonly string[];
	/** `content` is only the start. Read `source` for the rest. */
	readonly truncated?: true;
	/** The archive has it already, so finalize only takes it out of the inbox. */
	readonly already_archived?: true;
}

export interface WaitingSource {
	readonly path: string;
	/** `changed`: it was ingested or skipped before, with other content. */
	readonly reason: "new" | "changed";
	/** As for an entry, in a prepared ingest, on the first few. */
	readonly related?: readonly string[];
}

export interface PrepareResult {
	/** Zero when there is nothing to work on, in which case no ingest is open. */
	readonly ingest_id: number;
	readonly entries: readonly PreparedEntry[];
	/** How many entries this ingest holds. */
	readonly total: number;
	/** Entries in the inbox that this ingest does not hold. */
	readonly remaining: number;
	/** The source files that this ingest is for. */
	readonly sources: readonly string[];
	/** The pages that each of those might belong in. */
	readonly related: Readonly<Record<string, readonly string[]>>;
	/** Source files that wait to be ingested or skipped. */
	readonly new_sources: readonly WaitingSource[];
	readonly new_sources_total: number;
	readonly affected_collections: readonly string[];
	readonly warnings: readonly string[];
	readonly already_in_progress?: true;
}

export interface FinalizeResult extends CommitResult {
	readonly ingest_id: number;
	/** The whole ingest's id in the history, by which it is reviewed and undone. */
	readonly change_id: string;
	/** Entries that were archived and taken out of the inbox. */
	readonly entry_count: number;
	/** How many day files received an entry. */
	readonly archived_files: number;
	readonly archive_paths: readonly string[];
	readonly inbox_bytes_kept: number;
	readonly bytes_removed: number;
	/** Entries still in the inbox. */
	readonly remaining: number;
	readonly sources_ingested: number;
	readonly sources_skipped: number;
	/** Pages that differ from when the ingest was prepared, whoever wrote them. */
	readonly pages_changed: readonly string[];
	readonly pages_changed_total: number;
	/** The notes whose locked or kept text was changed straight on disk, and is not yet restored. */
	readonly kept_text_changed?: readonly string[];
	readonly kept_text_changed_total?: number;
	readonly warnings: readonly string[];
	/** This ingest was finished before, and nothing was done now. */
	readonly already_finalized?: true;
}

export interface AbortResult extends LostWordsReport {
	/** Zero when no ingest was open. */
	readonly ingest_id: number;
	readonly aborted: boolean;
	/** The sources of entries that a page cites. They were archived, and also stay in the inbox. */
	readonly archived: readonly string[];
}

export interface OpenIngestSummary {
	readonly ingest_id: number;
	readonly client: string;
	readonly opened_at: string;
	readonly entries: number;
	readonly sources: number;
}
