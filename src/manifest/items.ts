import {
	labelledItems,
	linkItems,
	quoteItems,
	type Item,
	type ItemKind,
} from "../markdown/captures/items";
import { readArchive } from "../markdown/captures/archive";
import { splitFrontmatter } from "../markdown/frontmatter";
import { findUrls } from "../markdown/urls";
import type { Feed } from "../vault/feeds";
import type { Layout } from "../vault/layout";
import { stemOf } from "../vault/paths";
import { clip } from "../vault/wording";
import type { Database } from "./database";
import type { Note, PropertyItem } from "./note-facts";

/** A collection links to the whole text, so it need not hold all of a pasted book or picture. */
const LONGEST_TEXT = 4_000;
const LONGEST_DETAIL = 300;
const LONGEST_URL = 8_000;

/** Where clippers and people record the address that a source came from. */
export const ORIGIN_KEYS = ["source", "url", "source_url", "link", "canonical_url", "original_url"];

const IS_CHOSEN = "kind IN (SELECT value FROM json_each(?)) AND feed IN ('captures', ?)";

/** The items of these kinds that were captured, or that are in the feed's folder. */
export interface ItemChoice {
	readonly kinds: readonly ItemKind[];
	readonly feed?: Feed;
}

export interface FedItem extends Item {
	/** Captures feed every collection. */
	readonly feed: Feed | "captures";
	/** The heading of its entry in an archive. Empty where there is none. */
	readonly entry: string;
}

export interface StoredItem extends Item {
	readonly path: string;
	readonly entry: string;
}

/** What the collections could list from this note. */
export function itemsOf(
	note: Note,
	properties: readonly PropertyItem[],
	layout: Layout,
): FedItem[] {
	const fed = (feed: FedItem["feed"], items: readonly Item[], entry = ""): FedItem[] =>
		items
			.filter(({ url }) => url.length <= LONGEST_URL)
			.map((item) => ({
				...item,
				text: clip(item.text, LONGEST_TEXT),
				detail: clip(item.detail, LONGEST_DETAIL),
				feed,
				entry,
			}));

	if (note.role === "archive") {
		return readArchive(plain(note.text)).flatMap(({ id, text }) =>
			fed("captures", [...quoteItems(text), ...linkItems(text), ...labelledItems(text)], id),
		);
	}

	const feeds = layout.feedsOf(note.path);
	const items = feeds.length > 0 ? itemsOfFedNote(note, properties, layout) : [];

	return [
		...feeds.flatMap((feed) => fed(feed, items)),
		// As in yogirk/sparks, `book:` and its like count in any note that lies among the archives.
		...(layout.isBesideArchives(note.path) ? fed("captures", labelledItems(plain(note.text))) : []),
	];
}

/** In order of path. */
export function readItems(db: Database, { kinds, feed }: ItemChoice): StoredItem[] {
	return db.rows<StoredItem>(
		`SELECT path, entry, kind, text, detail, url FROM items CROSS JOIN files ON files.id = items.file
		WHERE ${IS_CHOSEN} ORDER BY path, position`,
		JSON.stringify(kinds),
		feed ?? null,
	);
}

/** Differs whenever `readItems` would, at far less cost: rows are never changed, nor ids reused. */
export function stampOfItems(db: Database, { kinds, feed }: ItemChoice): string {
	return db
		.values<string>(
			`SELECT count(*) || ' ' || coalesce(max(id), 0) FROM items WHERE ${IS_CHOSEN}`,
			JSON.stringify(kinds),
			feed ?? null,
		)
		.join();
}

function itemsOfFedNote(
	{ path, text, metadata }: Note,
	properties: readonly PropertyItem[],
	{ profile }: Layout,
): Item[] {
	const valuesOf = (keys: readonly string[]): string[] =>
		properties.flatMap(({ key, value }) => (value && keys.includes(key) ? [value] : []));

	// Between two rules at the top there may be plain text, which is not to be skipped.
	const body = plain(metadata.properties ? text.slice(splitFrontmatter(text)?.bodyStart) : text);
	const heading = metadata.headings.find(({ level, text: words }) => level === 1 && words)?.text;
	const title = plain(heading?.split("\r")[0] ?? valuesOf(profile.title_keys)[0] ?? stemOf(path));

	const links = [
		...findUrls(valuesOf(ORIGIN_KEYS).join("\n"))
			.filter(({ image }) => !image)
			.map(({ url }): Item => ({ kind: "link", text: title, detail: "", url })),
		...linkItems(body),
	];

	const lastStatus = labelledItems(body).findLast(({ kind }) => kind === "status:")?.text;
	const status = plain(valuesOf(["status"])[0] ?? lastStatus ?? "");
	const url = links.find((link) => link.url.length <= LONGEST_URL)?.url ?? "";

	return [{ kind: "note", text: title, detail: status, url }, ...quoteItems(body), ...links];
}

/** With LF endings, and without the control characters that would make a collection look binary. */
function plain(text: string): string {
	return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
}
