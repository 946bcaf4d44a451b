import type { FixReport } from "../fixes/results";

export type Severity = "error" | "warning" | "info";

export interface Issue {
	readonly check: string;
	readonly path: string;
	/** From 1. A finding about a whole page is on its first line. */
	readonly line: number;
	readonly severity: Severity;
	/** What is wrong, and what to do about it. */
	readonly message: string;
	/** The link, source, alias or property that it concerns. */
	readonly target?: string;
	readonly fixable: boolean;
}

export interface LintResult extends Partial<FixReport> {
	/** Sorted by check, path and line. */
	readonly issues: readonly Issue[];
	/** For the whole vault, whatever the filters. Every check is named, even at zero. */
	readonly counts: Readonly<Record<string, number>>;
	/** How many issues match the filters. */
	readonly total: number;
	readonly next_cursor?: string;
	/** Notes that Obsidian itself has yet to index. Sparks has read them, so the issues hold. */
	readonly still_indexing?: number;
}
