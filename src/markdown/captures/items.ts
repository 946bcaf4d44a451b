import { blockLinesOf } from "../lines";
import { findOuterUrls, type FoundUrl } from "../urls";
import { findLabelled } from "./hints";
import { findQuotes } from "./quotes";

/** A labelled line's kind is its label, such as `book:`. */
export type ItemKind = "quote" | "link" | "note" | `${string}:`;

/** Something that a collection could list. A part that it lacks is empty. */
export interface Item {
	readonly kind: ItemKind;
	/** A quote's words, a link's label, a note's title, or the rest of a labelled line. */
	readonly text: string;
	/** A quote's attribution, what is said about a link, or a note's status. */
	readonly detail: string;
	readonly url: string;
}

const LINE_MARKS = /^[\s>]*(?:#{1,6}\s+|(?:[-*+]|\d{1,9}[.)])\s+(?:\[.\]\s+)?)?/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** What parts a link from the words about it, or is left of the marks around it. */
const SEPARATOR = /[\s:：,，;、。|*_~`—–-]/;
const EMPTY_BRACKETS = /\(\s?\)|\[\s?\]|<\s?>|（\s?）/g;

export function quoteItems(text: string): Item[] {
	return findQuotes(text).map(({ text: words, attribution = "" }) => ({
		kind: "quote",
		text: words,
		detail: attribution,
		url: "",
	}));
}

export function labelledItems(text: string): Item[] {
	return findLabelled(text).map(({ label, text: rest }) => ({
		kind: `${label}:`,
		text: rest,
		detail: "",
		url: "",
	}));
}

/** Every web address outside code and comments, but for images. */
export function linkItems(text: string): Item[] {
	const items: Item[] = [];

	for (const line of blockLinesOf(text)) {
		const urls = line.block ? [] : findOuterUrls(line.text);
		const detail = urls.length > 0 ? remarkOn(urls, line.text) : "";

		for (const { url, label = "", image } of urls) {
			if (!image) items.push({ kind: "link", text: label, detail, url });
		}
	}

	return items;
}

/** The line without its links. A label in the middle of a sentence stays, as one of its words. */
function remarkOn(urls: readonly FoundUrl[], line: string): string {
	const hasWords = (text: string): boolean => WORD_CHARACTER.test(text);
	let from = LINE_MARKS.exec(line)?.[0].length ?? 0;
	let remark = "";

	urls.forEach(({ whole, label = "", image }, index) => {
		const before = line.slice(from, whole.start);
		const after = line.slice(whole.end, urls[index + 1]?.whole.start);

		remark += before + (!image && hasWords(before) && hasWords(after) ? label : "");
		from = whole.end;
	});

	remark = (remark + line.slice(from)).replace(EMPTY_BRACKETS, "").replace(/\s+/g, " ");

	return hasWords(remark) ? withoutSeparators(remark).replace(/ ([.,;:!?])(?= |$)/g, "$1") : "";
}

function withoutSeparators(text: string): string {
	let start = 0;
	let end = text.length;

	while (SEPARATOR.test(text.charAt(start)) || text.startsWith(". ", start)) start++;
	while (end > start && SEPARATOR.test(text.charAt(end - 1))) end--;

	return text.slice(start, end);
}
