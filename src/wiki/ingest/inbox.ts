import { editableText, locateInVault, readBounded, type Draft } from "../../changes/draft";
import { splitInbox, type InboxEntry, type InboxOptions } from "../../markdown/captures/inbox";
import { SparksError } from "../../vault/errors";
import { folderOf, fold, isNote, stemOf } from "../../vault/paths";
import type { Profile } from "../../vault/profile";
import type { Wiki } from "../wiki";
import type { FrozenEntry } from "./store";

/** What sync tools add to the name of a copy: " 2", " (1)", " (conflicted copy…)", "-LAPTOP". */
const COPY_SUFFIX = /^(?: \d+| ?\(.+\)| - copy.*| copy.*|.*conflict.*|-(?:desktop|laptop).*)$/;

export interface Inbox {
	readonly text: string;
	readonly entries: readonly InboxEntry[];
	readonly warnings: readonly string[];
}

/** A missing inbox is an empty one. */
export async function readInbox(wiki: Wiki, draft: Draft): Promise<Inbox> {
	return parseInbox(wiki, (await draft.readText(wiki.profile.inbox)) ?? "");
}

/** As `readInbox`, outside a change. */
export async function peekInbox(wiki: Wiki): Promise<Inbox> {
	const { files } = wiki.host;
	const path = await locateInVault(files, wiki.profile.inbox);
	const bytes = await readBounded(files, path);

	return parseInbox(wiki, bytes ? editableText(path, bytes) : "");
}

/** An inbox that cannot be read gives a warning, so that a person can learn why an ingest fails. */
export async function countInbox(wiki: Wiki): Promise<{ pending: number; warnings: string[] }> {
	try {
		const { entries, warnings } = await peekInbox(wiki);

		return { pending: entries.length, warnings: [...warnOfInboxCopies(wiki), ...warnings] };
	} catch (error) {
		if (!(error instanceof SparksError)) throw error;

		return { pending: 0, warnings: [error.message] };
	}
}

/** Pairs each frozen entry with one inbox entry of exactly its text, if there still is one. */
export function matchInInbox(
	frozen: readonly FrozenEntry[],
	inbox: readonly InboxEntry[],
): Map<FrozenEntry, InboxEntry> {
	const unclaimed = new Map<string, InboxEntry[]>(frozen.map(({ raw }) => [raw, []]));
	const matches = new Map<FrozenEntry, InboxEntry>();

	for (const entry of inbox) unclaimed.get(entry.raw)?.push(entry);

	for (const entry of frozen) {
		const match = unclaimed.get(entry.raw)?.shift();

		if (match) matches.set(entry, match);
	}

	return matches;
}

export function warnOfInboxCopies({ manifest, profile }: Wiki): string[] {
	const stem = fold(stemOf(profile.inbox));

	return manifest.db
		.values<string>(
			"SELECT path FROM files WHERE folded > ?1 AND folded < ?1 || char(1114111) ORDER BY path",
			fold(profile.inbox.slice(0, -".md".length)),
		)
		.filter((path) => isNote(path) && folderOf(path) === folderOf(profile.inbox))
		.filter((path) => COPY_SUFFIX.test(fold(stemOf(path)).slice(stem.length)))
		.map(
			(path) =>
				`${path} looks like a sync tool's copy of the inbox. Its captures are not ingested until they are moved into ${profile.inbox}.`,
		);
}

export function parseInbox({ profile }: Wiki, text: string): Inbox {
	return { text, ...splitInbox(text, inboxOptionsOf(profile)) };
}

/** For yogirk/sparks, all that stands above the first rule is a header. */
export function inboxOptionsOf({ dialect }: Profile): InboxOptions {
	return { preamble: dialect === "go" ? "header" : "entry" };
}
