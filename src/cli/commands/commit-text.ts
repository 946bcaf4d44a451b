import type { CommitResult } from "../../wiki/git/results";

export function commitLines({ commit_sha, commit_skipped }: CommitResult): string[] {
	if (commit_sha !== undefined) return [`Committed ${commit_sha}.`];

	return commit_skipped === undefined ? [] : [`Commit skipped: ${commit_skipped}`];
}
