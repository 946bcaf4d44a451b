import type { CommitResult } from "../git/results";

export interface CollectionResult {
	readonly name: string;
	/** Absolute. */
	readonly output_path: string;
	/** From the vault's root. */
	readonly path: string;
	readonly bytes: number;
	readonly items: number;
	/** Nothing was written. */
	readonly skipped?: true;
	readonly skip_reason?: string;
	/** Names the notes that could not be read, whose items are therefore missing. */
	readonly warning?: string;
	readonly error?: string;
}

export interface CollectionsResult extends CommitResult {
	readonly collections: readonly CollectionResult[];
	readonly dry_run?: true;
}

export interface AffectedResult {
	/** The collections whose text would now differ, sorted. */
	readonly affected: readonly string[];
	readonly reason: Readonly<Record<string, readonly string[]>>;
}
