import { Notice } from "obsidian";
import { messageOf, toFailure } from "../vault/errors";

/** Long enough to read two sentences and act on them. */
const LONG_NOTICE_MS = 12_000;

export const NO_WIKI = "This vault has no wiki yet. Run “Sparks: Create wiki” to make one.";

export function explain(error: unknown): string {
	const failure = toFailure(error);

	// The engine's own advice names an agent's tool, where a person needs a command.
	return failure.code === "no_wiki" ? NO_WIKI : failure.error;
}

export function warn(message: string): void {
	new Notice(message, LONG_NOTICE_MS);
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
