import type { CommitResult } from "../git/results";
import type { Issue } from "../lint/issue";

/** One thing that can be undone: a tool's call, a whole ingest, or a burst of writes on disk. */
export interface ChangeSummary {
	readonly id: string;
	/** Whoever made it. `outside` wrote straight on disk. */
	readonly client: string;
	/** RFC 3339, of its last write. */
	readonly time: string;
	/** Such as `write`, `move`, `ingest`, `undo`, `outside`, or `by hand` for the person in the app. */
	readonly action: string;
	/** The first few, in the order in which they were first written. */
	readonly paths: readonly string[];
	readonly paths_total: number;
	/** Some or all of it was written straight on disk. */
	readonly outside?: true;
	/** Absent while all of it stands. */
	readonly undone?: "wholly" | "partly";
	/** For an undo: the change that it took back. */
	readonly undoes?: string;
	readonly ingest_id?: number;
	/** An ingest that is neither finalized nor aborted. */
	readonly open?: true;
	/** History has dropped its first writes, which can no longer be undone. */
	readonly incomplete?: true;
}

/** What history no longer holds, because of its limits on size and age. */
export interface Dropped {
	readonly changes: number;
	/** RFC 3339. Nothing up to this time is kept. */
	readonly through: string;
}

export interface HistoryList {
	/** Newest first. */
	readonly changes: readonly ChangeSummary[];
	readonly total: number;
	readonly next_cursor?: string;
	readonly dropped?: Dropped;
	/** Such as that a damaged record was passed over. */
	readonly warnings: readonly string[];
}

export interface ChangeDiff extends ChangeSummary {
	/** A unified diff of each file, or as much of it as fits. */
	readonly diff: string;
	readonly next_cursor?: string;
}

/** What a change did to one file. What the person typed meanwhile is no part of it. */
export interface FileChange {
	readonly path: string;
	/** A move is one file deleted and another created. */
	readonly kind: "created" | "changed" | "deleted";
	/** Without any byte order mark. Empty where there was no file, and when `unshown` is given. */
	readonly before: string;
	readonly after: string;
	/** The two texts are only the parts that changed, with some lines around them. */
	readonly excerpt?: true;
	readonly unshown?: "binary" | "not kept";
	readonly outside: boolean;
	readonly undone: boolean;
}

export interface ReviewedFile extends FileChange {
	/** The file's lint findings that came with this change, and still stand. */
	readonly new_issues: readonly Issue[];
}

export interface ChangeReview extends ChangeSummary {
	/** One page of them. `paths_total` counts them all. */
	readonly files: readonly ReviewedFile[];
	readonly next_cursor?: string;
}

/**
 * - `restored`: it is again as it was before the change, which may mean that it is gone;
 * - `merged`: the change is taken back, and what was edited since is kept;
 * - `left_alone`: it could not be taken back safely, and `reason` says why;
 * - `unchanged`: there was nothing left to take back.
 */
export type UndoOutcome = "restored" | "merged" | "left_alone" | "unchanged";

export interface UndoneFile {
	readonly path: string;
	readonly outcome: UndoOutcome;
	/** A sentence. Always given with `left_alone`. */
	readonly reason?: string;
	/** The undo deletes it, since the change had created it. */
	readonly removed?: true;
	/** The change wrote it straight on disk. */
	readonly outside?: true;
}

export interface UndoResult extends CommitResult {
	/** The change that was taken back. */
	readonly id: string;
	/** The undo's own id, by which it can be undone. Absent when nothing was written. */
	readonly change_id?: string;
	readonly dry_run?: true;
	/** Those left alone come first. An agent is given as many as fit. */
	readonly files: readonly UndoneFile[];
	readonly counts: Readonly<Record<UndoOutcome, number>>;
	/** How many captures went back to the inbox. */
	readonly captures_returned: number;
	/** It was undone before, and nothing was done now. */
	readonly already_undone?: true;
	readonly warnings: readonly string[];
}
