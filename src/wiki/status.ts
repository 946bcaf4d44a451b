import type { OpenIngestSummary } from "./ingest/results";

export interface StatusResult {
	readonly vault_root: string;
	readonly vault_name: string;
	readonly host: "obsidian" | "folder";
	readonly schema_version: number;
	/** False in a vault with no wiki in it, where `init` would make one. */
	readonly has_wiki: boolean;
	/** The inbox's path. */
	readonly inbox: string;
	readonly pages: number;
	readonly pages_by_type: Readonly<Record<string, number>>;
	/** `changed` and `deleted` count from the last finished ingest. */
	readonly files: { readonly total: number; readonly changed: number; readonly deleted: number };
	readonly inbox_pending: number;
	readonly sources_pending: number;
	readonly open_ingest?: OpenIngestSummary;
	readonly still_indexing?: number;
	/** What stands in the way, such as a broken `Sparks.md`, and what to do about it. */
	readonly warnings: readonly string[];
}
