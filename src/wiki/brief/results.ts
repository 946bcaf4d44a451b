export interface LoggedEntry {
	readonly date: string;
	/** The heading and what stands under it. */
	readonly text: string;
	readonly line: number;
}

export interface NewSource {
	readonly path: string;
	readonly mtime: string;
}

export interface UpdatedPage {
	readonly path: string;
	readonly title: string;
	readonly type: string;
	readonly maturity: string;
	readonly updated: string;
}

export interface WantedPage {
	readonly target: string;
	/** How many pages link to it. */
	readonly pages: number;
	/** Where one of those links stands. */
	readonly path: string;
	readonly line: number;
}

export interface Contradiction {
	readonly path: string;
	readonly line: number;
	readonly heading: string;
}

/** Any list may be only its start. `totals` has each one's true length. */
export interface Brief {
	readonly vault_root: string;
	readonly window: { readonly days: number; readonly since: string; readonly now: string };
	/** The log's path. */
	readonly log: string;
	/** These three are newest first. */
	readonly log_entries: readonly LoggedEntry[];
	readonly new_raw: readonly NewSource[];
	readonly updated_wiki: readonly UpdatedPage[];

	readonly revisit: {
		readonly stale: readonly string[];
		readonly seed_orphans: readonly string[];
		readonly thin: readonly string[];
		/** Not updated for `review_after` days, the oldest first. */
		readonly due: readonly string[];
	};

	readonly tasks: {
		readonly open: number;
		/** The text of up to five. */
		readonly first?: readonly string[];
		readonly path: string;
		readonly items: readonly { readonly text: string; readonly line: number }[];
	};

	readonly needs_you: {
		readonly inbox_pending: number;
		readonly waiting_sources: readonly string[];
		readonly wanted_pages: readonly WantedPage[];
		readonly contradictions: readonly Contradiction[];
	};

	readonly totals: Readonly<Record<BriefList, number>>;
}

export type BriefList =
	| "log_entries"
	| "new_raw"
	| "updated_wiki"
	| "stale"
	| "seed_orphans"
	| "thin"
	| "due"
	| "tasks"
	| "waiting_sources"
	| "wanted_pages"
	| "contradictions";
