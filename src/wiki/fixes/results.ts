import type { Issue } from "../lint/issue";

/** One place in a file that a fix changes, in whole lines. */
export interface FixedLines {
	readonly path: string;
	/** From 1, in the file as it was. */
	readonly line: number;
	readonly before: string;
	readonly after: string;
}

/** Present in a result when `fix` was asked for. With `dry_run`, it tells what would be done. */
export interface FixReport {
	/** How many issues were mended. */
	readonly fixed: number;
	readonly fixed_files: number;
	/** For an agent, only as many as fit. */
	readonly edits: readonly FixedLines[];
	/** How many issues were not mended because their page is locked, or their line is kept. */
	readonly left_in_kept_text?: number;
	readonly dry_run?: true;
}

export interface FormatResult extends Partial<FixReport> {
	/** How many pages were looked at. */
	readonly checked: number;
	/** What is wrong with their properties, after any fixes. */
	readonly issues: readonly Issue[];
	readonly total: number;
	readonly next_cursor?: string;
}
