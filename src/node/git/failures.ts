import { stripVTControlCharacters } from "node:util";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { GitOutcome } from "./run-git";

const LOCKED = /\.lock': File exists|cannot lock ref/;
const NO_IDENTITY = /identity unknown|tell me who you are|empty ident name/;

/** Another program, such as obsidian-git, is using the repository. That usually passes. */
export function isLocked({ stderr }: GitOutcome): boolean {
	return LOCKED.test(stderr);
}

export function outputOf(outcome: GitOutcome): string {
	if (outcome.ended !== "well") throw gitFailure(outcome);

	return outcome.stdout;
}

export function gitFailure(outcome: GitOutcome): SparksError {
	return new SparksError("io_error", explain(outcome));
}

function explain(outcome: GitOutcome): string {
	if (outcome.ended === "interrupted") return "Sparks is shutting down";

	if (outcome.ended === "too-late") {
		return "git timed out and was stopped (a hook or a signing prompt may be waiting)";
	}

	if (isLocked(outcome)) {
		return "another program holds git's lock (if none is running, delete index.lock in .git)";
	}

	if (NO_IDENTITY.test(outcome.stderr)) {
		return "git has no identity (set user.name and user.email with `git config`)";
	}

	const said = stripVTControlCharacters(outcome.stderr.slice(0, 2_000)).replace(/\s+/g, " ").trim();

	// Git adds no word of its own when a hook refuses.
	if (/^(fatal|error): /.test(said)) return `git failed: ${clip(said)}`;

	return `a git hook refused the commit${said && `: ${clip(said)}`}`;
}
