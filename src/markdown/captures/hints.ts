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

export interface LabelledLine extends FoundItem {
	/** In lower case, without spaces or hyphens: `To-Read:` gives `toread`. */
	readonly label: string;
}

const LIST_MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]+`;
const OPEN_TASK = new RegExp(String.raw`^[\s>]*${LIST_MARKER}\[ \][ \t]`);

/** One or two words and a colon at the start of a line or list item, bold or not. */
const LABEL = new RegExp(
	String.raw`^\s*(?:${LIST_MARKER})?(?:\*\*)?([a-z]{2,12}(?:[- ][a-z]{2,12})?)` +
		String.raw`(?:\*\*[:：]|[:：]\*\*(?=\s)|::?|：)(?!//)`,
	"i",
);

export function hintsOf(content: string): Hints {
	const tasks = findTasks(content).map(({ text }) => text);
	const labels = findLabelled(content).map(({ label }) => label);
	const bookmarks = new Set<string>();

	for (const line of proseLines(content)) {
		for (const { url, image } of findUrls(line.text)) if (!image) bookmarks.add(url);
	}

	return {
		...(tasks.length > 0 && { tasks }),
		...(bookmarks.size > 0 && { bookmarks: [...bookmarks] }),
		has_quote: findQuotes(content).length > 0,
		has_book: labels.includes("book"),
		has_to_read: labels.includes("toread"),
	};
}

/** Open checkboxes and `TODO:` lines. */
export function findTasks(text: string): FoundItem[] {
	return [...proseLines(text)].flatMap((line) => {
		const labelled = readLabel(line);
		const boxed = OPEN_TASK.test(line.text) && line.text.replace(OPEN_TASK, "").trim();
		const task = labelled?.label === "todo" ? labelled.text : boxed;

		return task ? [{ text: task, line: line.number }] : [];
	});
}

/** Lines such as `book: Dune`, whatever their label. */
export function findLabelled(text: string): LabelledLine[] {
	return [...proseLines(text)].flatMap((line) => readLabel(line) ?? []);
}

function readLabel({ text, number }: Line): LabelledLine | undefined {
	const [prefix = "", label] = LABEL.exec(text) ?? [];
	const rest = label && text.slice(prefix.length).trim();

	if (!label || !rest) return undefined;

	return { label: label.toLowerCase().replace(/[- ]/, ""), text: rest, line: number };
}

function* proseLines(text: string): Generator<Line> {
	for (const line of blockLinesOf(text)) if (!line.block) yield line;
}
