import type { Draft } from "../changes/draft";
import { missingCloser } from "../markdown/captures/open-blocks";
import { inlineText } from "../markdown/escape";
import { gapAfter } from "../markdown/marked-block";
import { lineEndingOf, withLineEndings } from "../markdown/text";
import { localDate } from "../vault/calendar";
import type { CommitResult } from "./git/results";
import { callerGuards } from "./pages/guards";
import type { Wiki } from "./wiki";

export const NEW_LOG = "# Log\n";

export interface LogEntry {
	readonly action: string;
	readonly title: string;
	readonly text?: string;
}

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

/** Plans an entry at the end of the log, and answers with its heading. */
export async function appendToLog(wiki: Wiki, draft: Draft, entry: LogEntry): Promise<string> {
	const existing = (await draft.readText(wiki.profile.log)) || NEW_LOG;
	const date = localDate(wiki.host.clock);
	const heading = `## [${date}] ${inlineText(entry.action)} | ${inlineText(entry.title)}`;

	const text = contained(entry.text ?? "");
	const addition = gapAfter(existing) + (text ? `${heading}\n\n${text}\n` : `${heading}\n`);

	await draft.writeText(
		wiki.profile.log,
		existing + withLineEndings(addition, lineEndingOf(existing)),
	);

	return heading;
}

/** The text, kept from passing for another entry and from swallowing those that follow. */
function contained(text: string): string {
	const escaped = text.trim().replace(/^(?=## \[\d{4}-\d\d-\d\d\])/gm, "\\");
	const closer = missingCloser(escaped);

	return closer ? `${escaped}\n${closer}` : escaped;
}
