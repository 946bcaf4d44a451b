import { blockLinesOf, type Line } from "../lines";
import { findUrls } from "../urls";
import { findQuotes } from "./quotes";

/** What a capture seems to hold, under the names that agents are given. */
export interface Hints {
	tasks?: readonly string[];
	bookmarks?: readonly string[];
	has_quote: boolean;
	has_book: boolean;
	has_to_read: boolean;
}

export interface FoundItem {
	readonly text: string;
	/** Counted from 1. */
	readonly line: number;
}

const LIST_MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]+`;
const OPEN_TASK = new RegExp(String.raw`^[\s>]*${LIST_MARKER}\[ \][ \t]`);

const TODO = labelled("todo|to-do");
const BOOK = labelled("book");
const TO_READ = labelled("to[- ]?read");

export function hintsOf(content: string): Hints {
	const tasks = findTasks(content).map(({ text }) => text);
	const bookmarks = new Set<string>();

	for (const line of proseLines(content)) {
		for (const { url, image } of findUrls(line.text)) if (!image) bookmarks.add(url);
	}

	return {
		...(tasks.length > 0 && { tasks }),
		...(bookmarks.size > 0 && { bookmarks: [...bookmarks] }),
		has_quote: findQuotes(content).length > 0,
		has_book: findBooks(content).length > 0,
		has_to_read: findToRead(content).length > 0,
	};
}

/** Open checkboxes and `TODO:` lines. */
export function findTasks(text: string): FoundItem[] {
	return findAfter(text, [OPEN_TASK, TODO]);
}

export function findBooks(text: string): FoundItem[] {
	return findAfter(text, [BOOK]);
}

export function findToRead(text: string): FoundItem[] {
	return findAfter(text, [TO_READ]);
}

/** Matches `label:` at the start of a line or list item, in any case, bold or not. */
function labelled(label: string): RegExp {
	return new RegExp(
		String.raw`^\s*(?:${LIST_MARKER})?(?:\*\*)?(?:${label})(?:\*\*[:：]|[:：]\*\*(?=\s)|::?|：)`,
		"i",
	);
}

/** The rest of each line that opens with one of the prefixes. */
function findAfter(text: string, prefixes: readonly RegExp[]): FoundItem[] {
	const items: FoundItem[] = [];

	for (const line of proseLines(text)) {
		const prefix = prefixes.find((pattern) => pattern.test(line.text));
		const rest = prefix && line.text.replace(prefix, "").trim();

		if (rest) items.push({ text: rest, line: line.number });
	}

	return items;
}

function* proseLines(text: string): Generator<Line> {
	for (const line of blockLinesOf(text)) if (!line.block) yield line;
}
