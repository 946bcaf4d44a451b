/** Both are absent when no commit was called for. A commit never fails the change that it records. */
export interface CommitResult {
	/** Abbreviated. */
	readonly commit_sha?: string;
	readonly commit_skipped?: string;
}
