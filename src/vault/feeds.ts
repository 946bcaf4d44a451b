import { joinPath } from "./paths";

/** The collections that a folder feeds, each with its usual folder among the sources. */
const USUAL_FOLDERS = { quotes: "quotes", bookmarks: "weblinks", media: "media", ideas: "ideas" };

export type Feed = keyof typeof USUAL_FOLDERS;

export const FEEDS = Object.keys(USUAL_FOLDERS) as readonly Feed[];

export interface FeedRule {
	/** In lower case. It may name no feed. */
	readonly name: string;
	/** A file, a folder or a glob. Empty leaves the collection to the captures alone. */
	readonly pattern: string;
}

/** Reads an item of `collection_sources`, such as `quotes -> raw/sayings`. */
export function readFeedRule(rule: string): FeedRule {
	const [name = "", ...rest] = rule.split("->");

	return {
		name: name.trim().toLowerCase(),
		pattern: rest
			.join("->")
			.trim()
			.replaceAll("\\", "/")
			.replace(/^\.?\/|\/$/g, ""),
	};
}

/** What the rules name for this feed, or else its usual folder. */
export function patternsOf(feed: Feed, rules: readonly string[], sourceHome: string): string[] {
	const own = rules.map(readFeedRule).filter(({ name }) => name === feed);

	if (own.length === 0) return [joinPath(sourceHome, USUAL_FOLDERS[feed])];

	return own.map(({ pattern }) => pattern).filter(Boolean);
}
