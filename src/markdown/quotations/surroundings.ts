import { afterSourceLabel } from "./cues";
import { CODE, FOOTNOTE, LINK, maskOf } from "./mask";
import type { Marked } from "./marks";
import type { Passage } from "./passages";

/** How far from a quotation a citation can stand. It keeps an endless paragraph linear. */
const REACH = 1_500;

/** How many passages below a quotation its section's "Source:" line is looked for. */
const SOURCE_LINE_REACH = 30;

const CITATION = `(?:[${LINK}${FOOTNOTE}${CODE}]+|[(（][^()（）]{1,400}[)）])`;

/** Citations that nothing but punctuation parts from the closing mark. */
const CITATIONS_AT_START = new RegExp(`^[\\s*_.,;。，]{0,6}(?:${CITATION}[ ,;]{0,2}){1,20}`);

/** A stop ends a sentence if a capital follows, and the citations between belong to that sentence. */
const SENTENCE_END = new RegExp(
	`(?:[^\\s.]{3}|["”»)\\d])[.!?]["”“»*_]{0,3}(?: ?${CITATION}){0,5}(?=\\s+[*_"“„«]{0,3}[\\p{Lu}${LINK}])|[。！？]["”」]?${FOOTNOTE}*`,
	"gu",
);

/** A link, a footnote, an address or a file's name. Brackets may as well hold a remark. */
export const NAMES_SOURCE = /\[\[|\]\(|\[\^|\^\[|:\/\/|\w\.[a-z]{2,5}\b/;

const DASH_LINE = /^[\s*_]*(?:[—–―]|--|~ |- )/;
const BRACKETED = /[(（][^()（）]*[)）]/g;

export interface MaskedPassage extends Passage {
	readonly mask: string;
}

export function masked(passage: Passage): MaskedPassage {
	return { ...passage, mask: maskOf(passage.text) };
}

/** A line such as "— Ada, [[talk]]" or "Source: talk.md", or one that is only a citation. */
export function isAttribution(text: string): boolean {
	if (text.length > REACH || text.trim() === "") return false;
	if (DASH_LINE.test(text) || afterSourceLabel(text) !== undefined) return true;

	return NAMES_SOURCE.test(text) && !/\p{L}{3}/u.test(maskOf(text).replace(BRACKETED, ""));
}

/** The citations that come straight after a quotation. */
export function citationsAfter({ text, mask }: MaskedPassage, { end }: Marked): string {
	const found = CITATIONS_AT_START.exec(mask.slice(end, end + REACH));

	return text.slice(end, end + (found?.[0].length ?? 0));
}

/** The rest of the sentence that holds a quotation, on either side of it. */
export function sentenceAround(
	{ text, mask }: MaskedPassage,
	{ start, end }: Marked,
): { before: string; after: string } {
	const from = Math.max(0, start - REACH);
	const last = [...mask.slice(from, start + 2).matchAll(SENTENCE_END)]
		.filter(({ 0: stop, index }) => from + index + stop.length <= start)
		.at(-1);

	// The stop may be inside the marks.
	const tail = Math.max(start, end - 5);
	const next = [...mask.slice(tail, end + REACH).matchAll(SENTENCE_END)]
		.map(({ 0: stop, index }) => tail + index + stop.length)
		.find((stop) => stop >= end);

	return {
		before: text.slice(last ? from + last.index + last[0].length : from, start),
		after: text.slice(end, next ?? end + REACH),
	};
}

export function paragraphAround({ text }: Passage, { start, end }: Marked): string[] {
	return [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
}

/** The last sentence of a passage that ends in a colon, and so introduces the next. */
export function leadIn(passage: Passage | undefined): string {
	if (!passage || passage.blockQuote !== undefined) return "";

	const introducing = masked({ ...passage, text: passage.text.slice(-REACH) });
	const end = introducing.text.length;
	const ending = introducing.mask.replace(/[\s*_\ue001]/g, "").at(-1);

	return ending === ":" || ending === "："
		? sentenceAround(introducing, { start: end, end }).before
		: "";
}

/** The next "Source:" line in a passage's section, which speaks for all above it. */
export function sourceLineBelow(passages: readonly Passage[], index: number): string {
	const lines = passages
		.slice(index, index + SOURCE_LINE_REACH)
		.filter(({ section, footnote }) => section === passages[index]?.section && !footnote)
		.flatMap(({ text }) => text.slice(-REACH).split("\n"));

	return lines.find((line) => afterSourceLabel(line) !== undefined) ?? "";
}
