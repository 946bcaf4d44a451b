/** Both are absent when no commit was called for. A commit never fails the change that it records. */
export interface CommitResult {
	/** Abbreviated. */
	readonly commit_sha?: string;
	readonly commit_skipped?: string;
}

/** Scripts may match the first three, which are word for word those of yogirk/sparks. */
export const SKIPPED = {
	noRepository: "vault is not a git repository (run `git init` to enable auto-commit)",
	nothing: "nothing to commit (working tree clean)",
	offInToml: "auto_commit = false in sparks.toml",
	off: "git is off (set git to ingest in Sparks.md to enable auto-commit)",
	noGit: "git is not installed, or not on the PATH",
	noDesktop: "git cannot run on this device",
	crowded: "another commit is still under way",
} as const;
