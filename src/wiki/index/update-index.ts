import type { Draft } from "../../changes/draft";
import type { CommitResult } from "../git/results";
import type { Wiki } from "../wiki";

export interface IndexResult extends CommitResult {
	/** Absolute. */
	readonly output_path: string;
	/** From the vault's root. */
	readonly path: string;
	readonly bytes: number;
	readonly pages_by_type: Readonly<Record<string, number>>;
	readonly descriptions_kept: number;
	readonly descriptions_blank: number;
	/** How many lines were added, pointed at a page's new place, and taken out. */
	readonly added: number;
	readonly moved: number;
	readonly removed: number;
	readonly changed: boolean;
	readonly dry_run?: true;
}

export function updateIndex(wiki: Wiki, client: string, dryRun: boolean): Promise<IndexResult> {
	throw new Error("Not built.");
}

export function planIndex(wiki: Wiki, draft: Draft): Promise<IndexResult> {
	return Promise.resolve({} as IndexResult);
}
