import { FEEDS, readFeedRule } from "../../vault/feeds";
import { didYouMean } from "../../vault/did-you-mean";
import { PROFILE_PATH } from "../../vault/profile";
import { SparksError } from "../../vault/errors";
import { clip, listSome } from "../../vault/wording";
import type { Wiki } from "../wiki";
import type { Collection } from "./collection";

/** Agents can read a collection, so it must not copy from notes that they cannot. */
export function checkFeedIsReachable({ manifest, layout }: Wiki, { reads }: Collection): void {
	const closed = manifest.db
		.values<string>(
			`SELECT path FROM items CROSS JOIN files ON files.id = items.file
			WHERE kind = 'note' AND feed = ? AND role = 'other' ORDER BY path`,
			reads?.feed ?? null,
		)
		.filter((path) => !layout.isReachable(path));

	if (closed.length === 0) return;

	throw new SparksError(
		"forbidden",
		`It would show agents the text of notes outside the wiki, such as ${closed[0]}. To allow that, add their folder to readable or source_folders in ${PROFILE_PATH}.`,
	);
}

/** Names the notes that would feed the collection, if only they could be read. */
export function warnOfUnreadNotes(
	{ manifest, layout }: Wiki,
	{ reads }: Collection,
): string | undefined {
	if (!reads) return undefined;

	const { feed } = reads;

	const unread = manifest.db
		.rows<{ path: string; role: string; problem: string }>(
			"SELECT path, role, problem FROM files WHERE problem IS NOT NULL ORDER BY path",
		)
		.filter(
			({ path, role }) => role === "archive" || (feed && layout.feedsOf(path).includes(feed)),
		);

	const [first] = unread;
	if (!first) return undefined;

	const paths = listSome(
		unread.map(({ path }) => clip(path)),
		2,
	);

	return `Left out: ${paths}. ${unread.length > 1 ? "The first" : "It"} ${clip(first.problem)}.`;
}

/** A rule of `collection_sources` that names no collection with a folder has no effect. */
export function idleRules({ profile }: Wiki): { name: string; error: string }[] {
	return profile.collection_sources
		.map((rule) => clip(readFeedRule(rule).name, 40))
		.filter((name) => !FEEDS.some((feed) => feed === name))
		.map((name) => ({
			name,
			error: `collection_sources in ${PROFILE_PATH} names "${name}", which takes no folder. ${didYouMean(name, FEEDS)}Use one of: ${FEEDS.join(", ")}.`,
		}));
}
