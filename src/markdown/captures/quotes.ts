import { blockLinesOf } from "../lines";

export interface Quote {
	/** Without quotation marks or `>`. It keeps its line breaks. */
	readonly text: string;
	/** What follows the dash, whole: "Bob, Book" and "King, Jr." are not taken apart. */
	readonly attribution: string | undefined;
	/** Counted from 1. */
	readonly line: number;
}

interface Passage {
	readonly line: number;
	readonly lines: string[];
}

const QUOTE_MARK = /^ {0,3}>[ \t>]*/;
const CALLOUT = /^\[![^\]]+\]/;

/** A single hyphen is left out, since it starts a list item. */
const ATTRIBUTION = /^(?:[—–―]{1,2}|--(?!-)|~(?= ))\s*(\S.*)$/;
const TRAILING_ATTRIBUTION = /["”“»’」』](?:\s*(?:[—–―]{1,2}|--|~|- )|\s+-)\s*(?=[^\s-])/g;

const ITEM_PREFIX = /^(?:[-*+]\s+)?(?:quote:\s*)?/i;
const OPENING_MARK = /^["“„«‘「『]/;
const IN_MARKS = /^["“„«‘「『]([^"“”«»「」]+)["”“»’」』]$/;

/** Block quotes other than callouts, and words in quotation marks that a dash and a name follow. */
export function findQuotes(text: string): Quote[] {
	const quotes: Quote[] = [];
	let passage: Passage | undefined;
	/** A quote that the next line of text may still attribute. */
	let waiting: Quote | undefined;
	let waitingIsBlock = false;

	const settle = (attribution?: string): void => {
		if (waiting && (attribution || waitingIsBlock)) quotes.push({ ...waiting, attribution });
		waiting = undefined;
	};

	const endPassage = (): void => {
		const quote = passage && blockQuote(passage);
		passage = undefined;

		if (quote?.attribution) quotes.push(quote);
		else if (quote) [waiting, waitingIsBlock] = [quote, true];
	};

	for (const { text: content, number: line, block } of blockLinesOf(text)) {
		if (!block && QUOTE_MARK.test(content)) {
			const inner = content.replace(QUOTE_MARK, "").trimEnd();

			settle();
			passage ??= { line, lines: [] };
			passage.lines.push(inner);

			// An attribution ends its quote, even when another follows in the same block.
			if (ATTRIBUTION.test(inner) && !CALLOUT.test(passage.lines[0] ?? "")) endPassage();
			continue;
		}

		endPassage();

		const trimmed = content.trim();
		if (trimmed === "") continue;

		settle(block ? undefined : ATTRIBUTION.exec(trimmed)?.[1]);

		const quote = block ? undefined : markedQuote(trimmed.replace(ITEM_PREFIX, ""), line);

		if (quote?.attribution) quotes.push(quote);
		else if (quote) [waiting, waitingIsBlock] = [quote, false];
	}

	endPassage();
	settle();

	return quotes;
}

function blockQuote({ lines, line }: Passage): Quote | undefined {
	if (CALLOUT.test(lines[0] ?? "")) return undefined;

	const attribution = ATTRIBUTION.exec(lines.at(-1) ?? "")?.[1];
	const text = (attribution ? lines.slice(0, -1) : lines).join("\n").trim();
	if (text === "") return undefined;

	if (attribution) return { text: withoutMarks(text), attribution, line };

	return markedQuote(text, line) ?? { text, attribution: undefined, line };
}

/** Reads `"Words"` or `"Words" — Name`. */
function markedQuote(text: string, line: number): Quote | undefined {
	if (!OPENING_MARK.test(text)) return undefined;

	const dash = Array.from(text.matchAll(TRAILING_ATTRIBUTION)).at(-1);

	if (dash && dash.index > 1) {
		const attribution = text.slice(dash.index + dash[0].length);

		return { text: text.slice(1, dash.index).trim(), attribution, line };
	}

	return IN_MARKS.test(text)
		? { text: withoutMarks(text), attribution: undefined, line }
		: undefined;
}

function withoutMarks(text: string): string {
	return IN_MARKS.exec(text)?.[1]?.trim() ?? text;
}
