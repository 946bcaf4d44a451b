import { Notice } from "obsidian";
import { messageOf, toFailure } from "../vault/errors";
import { type CommitResult, SKIPPED } from "../wiki/git/results";

/** Long enough to read two sentences and act on them. */
const LONG_NOTICE_MS = 12_000;

/** The most characters that can be read before a notice goes by itself. */
const SHORT_NOTICE = 50;

export const NO_WIKI = "This vault has no wiki yet. Run “Sparks: Create wiki” to make one.";

export function explain(error: unknown): string {
	const failure = toFailure(error);

	// The engine's own advice names an agent's tool, where a person needs a command.
	return failure.code === "no_wiki" ? NO_WIKI : failure.error;
}

export function warn(message: string): void {
	new Notice(message, LONG_NOTICE_MS);
}

/** Says what a change did, and what git made of it. */
export function announce(message: string, result: object & CommitResult): void {
	const commit = describeCommit(result);
	const text = commit ? `${message}\n${commit}` : message;

	new Notice(text, text.length > SHORT_NOTICE ? LONG_NOTICE_MS : undefined);
}

export function describeCommit({ commit_sha: sha, commit_skipped: reason }: CommitResult): string {
	if (sha) return `Committed as ${sha}.`;
	if (reason === SKIPPED.nothing) return "There was nothing to commit.";

	return reason ? `Not committed: ${reason.replace(/\.?$/, ".")}` : "";
}

/** Runs something that a person asked for. If it fails, a notice says what to do. */
export async function attempt(action: () => unknown): Promise<void> {
	try {
		await action();
	} catch (error) {
		warn(explain(error));
	}
}

export async function copy(text: string, what: string): Promise<void> {
	try {
		await activeWindow.navigator.clipboard.writeText(text);
		new Notice(`Copied ${what}.`);
	} catch (error) {
		warn(`Could not copy ${what}: ${messageOf(error)}`);
	}
}
