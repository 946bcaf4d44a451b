import type { StoredItem } from "../../manifest/items";
import { inlineText, linkTo } from "../../markdown/escape";
import { findOuterUrls } from "../../markdown/urls";
import { stemOf } from "../../vault/paths";
import type { Collection, Listing } from "./collection";

/** The object replacement character, which keeps a link's place while the rest is escaped. */
const PLACEHOLDER = "\ufffc";

const UNSAFE_IN_URL = /[\s<>"`|\\[\]]|%(?![\da-f]{2})/gi;
const BRACKET_PAIR = /\([^()]*\)/g;

/** The listings under their headings. It ends with a line feed, unless there are none. */
export function listMarkup({ countsGroups }: Collection, listings: readonly Listing[]): string {
	const sizes = new Map<string | undefined, number>();

	for (const { group } of listings) sizes.set(group, (sizes.get(group) ?? 0) + 1);

	return listings
		.map(({ markdown, group }, index) => {
			const previous = listings[index - 1];
			const gap = previous ? "\n" : "";

			if (group === undefined || group === previous?.group) {
				return `${markdown.startsWith("- ") ? "" : gap}${markdown}\n`;
			}

			const size = countsGroups ? ` (${sizes.get(group)})` : "";

			return `${gap}## ${inlineText(group)}${size}\n\n${markdown}\n`;
		})
		.join("");
}

/** A link to the item's note, or to its entry in an archive. */
export function originLink({ path, entry }: StoredItem): string {
	return linkTo(path, { subpath: entry, label: stemOf(path) });
}

export function via(item: StoredItem): string {
	return `_(via ${originLink(item)})_`;
}

export function webLink(url: string, label = ""): string {
	const safe = url.replace(UNSAFE_IN_URL, encodeURIComponent);
	const isBalanced = !/[()]/.test(safe.replace(BRACKET_PAIR, ""));
	const destination = isBalanced ? safe : safe.replaceAll("(", "%28").replaceAll(")", "%29");

	return `[${inlineText(label) || inlineText(url)}](${destination})`;
}

/** As `inlineText`, but that web addresses can still be clicked. An image becomes a link. */
export function linkedText(given: string): string {
	const text = given.replaceAll(PLACEHOLDER, "");
	const links: string[] = [];
	let outline = "";
	let from = 0;

	for (const { url, label, whole } of findOuterUrls(text)) {
		outline += text.slice(from, whole.start) + PLACEHOLDER;
		links.push(webLink(url, label));
		from = whole.end;
	}

	// After a "!", a link would be an embed.
	return inlineText(outline + text.slice(from))
		.replaceAll(`!${PLACEHOLDER}`, `\\!${PLACEHOLDER}`)
		.split(PLACEHOLDER)
		.map((part, index) => part + (links[index] ?? ""))
		.join("");
}
