import type { FixReport } from "../fixes/results";
import type { WantedPage } from "./wanted-pages";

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
	/** Up to three files that a link may have been written for. */
	readonly candidates?: readonly string[];
	readonly fixable: boolean;
	/** In lint's result, the id of the cause that it is one of. */
	readonly cause?: string;
}

/** Many issues with one remedy. */
export interface Cause {
	/** Give it as lint's `cause`, to list or to fix just these. */
	readonly id: string;
	readonly check: string;
	readonly severity: Severity;
	readonly count: number;
	/** How many files they are in. */
	readonly files: number;
	/** It opens with the count. */
	readonly message: string;
	/** The commonest few, where the issues differ in folder, target or value. */
	readonly examples: readonly string[];
	readonly remedy: string;
	/** How many of them a fix of this cause mends. */
	readonly fixable: number;
}

export interface LintResult extends Partial<FixReport> {
	/** Of the issues that match the filters, the gravest first. An agent is given the foremost. */
	readonly causes: readonly Cause[];
	readonly causes_total: number;
	/** Likewise, the most wanted first. */
	readonly wanted_pages: readonly WantedPage[];
	readonly wanted_pages_total: number;
	/** Sorted by check, path and line, except that those of a large cause come after the rest. */
	readonly issues: readonly Issue[];
	/** For the whole vault, whatever the filters. Every check is named, even at zero. */
	readonly counts: Readonly<Record<string, number>>;
	/** How many issues match the filters. */
	readonly total: number;
	readonly next_cursor?: string;
	/** Notes that Obsidian itself has yet to index. Sparks has read them, so the issues hold. */
	readonly still_indexing?: number;
	/** PDFs that have yet to be searched for their quotations. The next lint goes on with them. */
	readonly sources_to_read?: number;
}
