import type { Draft } from "../changes/draft";
import { checkOwnWords } from "../changes/own-words";
import { withLogEntry, type LogEntry } from "../markdown/log-writing";
import { localTimestamp } from "../vault/calendar";
import type { CommitResult } from "./git/results";
import { callerGuards } from "./pages/guards";
import type { Wiki } from "./wiki";

export const NEW_LOG = "# Log\n";

export interface LogResult extends CommitResult {
	readonly path: string;
	readonly heading: string;
}

export async function logEntry(wiki: Wiki, client: string, entry: LogEntry): Promise<LogResult> {
	const { result: heading } = await wiki.writer.apply({
		client,
		action: "log",
		guards: callerGuards(wiki),

		async plan(draft) {
			draft.group = await wiki.ingests.openGroup();

			return appendToLog(wiki, draft, entry);
		},
	});

	const path = wiki.profile.log;
	const message = `${entry.action}: ${entry.title}`.replace(/\s+/g, " ");
	const commit = await wiki.committer.commitIfWanted({ client, message, written: path });

	return { path, heading, ...commit };
}

/** Plans an entry in the log's own form and order, and answers with the line that opens it. */
export async function appendToLog(wiki: Wiki, draft: Draft, entry: LogEntry): Promise<string> {
	const existing = (await draft.readText(wiki.profile.log)) || NEW_LOG;
	const { text, heading } = withLogEntry(existing, entry, localTimestamp(wiki.host.clock));

	checkOwnWords(wiki.profile.log, existing, text);
	await draft.writeText(wiki.profile.log, text);

	return heading;
}
