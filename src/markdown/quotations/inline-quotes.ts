import { endsInNamingCue, introducesSpeech, isSchematic, isTitleCase, reportsSpeech } from "./cues";
import { markedSpans, type Marked } from "./marks";
import { FOOTNOTE } from "./mask";
import { plainText } from "./plain-text";
import type { Sighting } from "./quotation";
import { isUnspaced, wordsOf } from "./scripts";
import {
	citationsAfter,
	NAMES_SOURCE,
	paragraphAround,
	sentenceAround,
	type MaskedPassage,
} from "./surroundings";

/** With fewer words it is a term, unless it has a number in it. */
const LEAST_WORDS = 3;

/** With this many it is more than a phrase, and a citation at it vouches for the wording. */
const CLAUSE_WORDS = 5;

/** With this many it is too long for a scare quote. */
const SENTENCE_WORDS = 8;
const LONG_WORDS = 12;

/** A word and a number, as in "rose 5%" and unlike "Apollo 11". */
const FIGURE = /^(?=.*\p{L})(?=.*\d)(?:\P{Lu}*$|.*%)/u;

const SENTENCE_SIGN = /^[\s*_]*\p{Lu}|[.!?。！？][\s*_]*$/u;
const NAME_AFTER_DASH = /^[\s*_]*(?:[—–―]|--)\s*[*_]*[\p{Lu}[]/u;

/** Assigned, passed, or part of a list or an object. */
const DATA_BEFORE = /(?:[={[]\s*|\w\(|["']:\s*)$/;
const DATA_AFTER = /^(?::\s*["'\d[{]|\s*[}\]])/;
const YAML_KEY = /(?:^|\n)\s*[a-z][\w-]*: $/;

/** The words in quotation marks in a passage, but for titles, terms, examples and data. */
export function inlineQuotes(passage: MaskedPassage): Sighting[] {
	return markedSpans(passage.mask).flatMap((span) => sightingOf(passage, span) ?? []);
}

function sightingOf(passage: MaskedPassage, span: Marked): Sighting | undefined {
	const text = passage.text.slice(span.start + 1, span.end - 1);
	const plain = plainText(text);
	const words = wordsOf(plain).length;

	if (words < LEAST_WORDS && !FIGURE.test(plain)) return undefined;

	// A link or code with marks around it is the name of something.
	if (!/\p{L}/u.test(passage.mask.slice(span.start, span.end))) return undefined;

	const { before, after } = sentenceAround(passage, span);
	const isSpoken = introducesSpeech(before) || reportsSpeech(after);
	const isAnnounced = isSpoken && /[:：][\s*_]*$/.test(before.slice(-10));

	if (isTitleCase(plain) && !isAnnounced) return undefined;
	if (DATA_BEFORE.test(before.slice(-10)) || DATA_AFTER.test(after.slice(0, 10))) return undefined;
	if (!isSpoken && (endsInNamingCue(before) || YAML_KEY.test(before.slice(-60)))) return undefined;

	const citations = [citationsAfter(passage, span), ...footnotesInside(passage, span)];
	const isCited = citations.some((each) => NAMES_SOURCE.test(each)) || NAME_AFTER_DASH.test(after);

	// A footnote that links to nothing is a reference to a work, and the marks hold its title.
	const isReference = passage.footnote !== undefined && !NAMES_SOURCE.test(before + after);
	const isDoubtful = isReference || (isSchematic(plain) && !isAnnounced);

	return {
		text,
		start: passage.start + span.start,
		firm: !isDoubtful && words >= wordsNeeded(plain, isSpoken, isCited),
		at: citations,
		beside: [before, after],
		nearby: paragraphAround(passage, span),
	};
}

/** The less a page does to present words as someone's, the more of them it takes to be sure. */
function wordsNeeded(plain: string, isSpoken: boolean, isCited: boolean): number {
	if (isSpoken) return isCited ? LEAST_WORDS : LEAST_WORDS + 1;

	// Chinese puts marks around a phrase for emphasis, where English has italics.
	if (isUnspaced(plain)) return isCited ? LONG_WORDS : Infinity;
	if (isCited) return CLAUSE_WORDS;

	// A question that nobody is said to have asked is one that the page imagines.
	if (plain.trimEnd().endsWith("?")) return Infinity;

	return SENTENCE_SIGN.test(plain) ? SENTENCE_WORDS : LONG_WORDS;
}

/** A link inside a quotation is part of it, but a footnote there is the page's own. */
export function footnotesInside({ text, mask }: MaskedPassage, { start, end }: Marked): string[] {
	return [...mask.slice(start, end).matchAll(new RegExp(`${FOOTNOTE}+`, "g"))].map(
		({ 0: mark, index }) => text.slice(start + index, start + index + mark.length),
	);
}
