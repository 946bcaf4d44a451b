import { introducesSpeech, isSchematic, reportsSpeech } from "./cues";
import { footnotesInside } from "./inline-quotes";
import { markedSpans } from "./marks";
import type { Passage } from "./passages";
import { plainText } from "./plain-text";
import type { Sighting } from "./quotation";
import { wordsOf } from "./scripts";
import { isAttribution, masked, type MaskedPassage } from "./surroundings";

/** What may stand before the opening mark: emphasis, or the name of a speaker. */
const BEFORE_MARK = /^[\s*_]*(?:[^\n:："“„«]{1,60}[:：][\s*_]*)?$/;

const GOES_ON = /^[*_,]* ?[\p{Ll}\p{Lo}]/u;

/** Where an attribution may start in the last line of a quotation that has no marks. */
const AFTER_SENTENCE =
	/[.!?…。！？][*_]{0,3}(?=\s*(?:[—–―]|--|[(（\ue000\ue001]))|\S(?= [(（]| ?[—–―-]{1,2} ?\ue000)/g;

/** "Note:", or a speaker's name. It is the page's own, whatever follows it. */
const LABEL = /^[*_]{0,2}\p{Lu}[\p{L};]{0,20}(?: \p{Lu}\p{L}{0,20})?[*_]{0,2}:[*_]{0,2}\s+/u;

/** A remark often opens in bold, with a footnote's star or some other sign, or with a topic. */
const REMARK = /^(?:\*\*|__|\*[^*]*$|\p{So}|\p{L}{1,20}(?: \p{L}{1,20})?[:：])/u;

const LEAST_WORDS = 2;
const LEAST_UNPRESENTED_WORDS = 5;
const LONGEST_NAME = 12;
const LONGEST_LABEL = 200;

/** What the page says around a block quote. */
export interface Frame {
	/** The sentence that introduces it. */
	readonly before: string;
	/** The attribution below it. */
	readonly after: string;
	/** Whether it stands at the head of the page, where a summary or a byline goes. */
	readonly opensPage: boolean;
}

/** The quotations among the passages of one block quote. Each paragraph may be from another place. */
export function blockQuotes(passages: readonly Passage[], frame: Frame): Sighting[] {
	const sightings: Sighting[] = [];
	let waiting: Passage[] = [];

	const attribute = (attribution: string): void => {
		for (const each of waiting) {
			for (const found of quotationsIn(masked(each), attribution, frame)) sightings.push(found);
		}

		waiting = [];
	};

	for (const passage of passages) {
		for (const [words, attribution] of cutAtAttributions(passage, waiting.length > 0)) {
			if (words.text.trim() !== "") waiting.push(words);
			if (attribution !== "") attribute(attribution);
		}
	}

	attribute(frame.after);

	return sightings;
}

/** Each run of lines, with the line of attribution that ends it. */
function cutAtAttributions(passage: Passage, followsWords: boolean): [Passage, string][] {
	const runs: [Passage, string][] = [];
	let start = 0;
	let end = 0;

	const cut = (attribution: string): void => {
		const text = passage.text.slice(start, end);

		runs.push([{ ...passage, start: passage.start + start, text }, attribution]);
	};

	for (const line of passage.text.split("\n")) {
		if ((followsWords || end > 0) && isAttribution(line)) {
			cut(line);
			start = end + line.length + 1;
		}

		end += line.length + 1;
	}

	cut("");

	return runs;
}

function quotationsIn(passage: MaskedPassage, attribution: string, frame: Frame): Sighting[] {
	const marked = markedQuotes(passage);
	const quotes = marked.length > 0 ? marked : [unmarkedQuote(passage, attribution, frame)];

	return quotes
		.filter(({ text }) => wordsOf(plainText(text)).length >= LEAST_WORDS)
		.map(({ at, beside, ...quote }) => ({
			...quote,
			at: [...at, attribution],
			beside: [...beside, frame.before, passage.calloutTitle ?? ""],
		}));
}

/** Those that open a line, or go on after "she said". Other marks are around a term or a title. */
function markedQuotes(passage: MaskedPassage): Sighting[] {
	const { text, mask } = passage;
	const spans = markedSpans(mask);
	const lineBefore = (offset: number): string =>
		text
			.slice(Math.max(0, offset - LONGEST_LABEL), offset)
			.split("\n")
			.at(-1) ?? "";

	const [first] = spans;
	if (!first || !BEFORE_MARK.test(mask.slice(0, first.start))) return [];

	// The block only happens to open with a term in marks.
	const rest = mask.slice(first.end, first.end + LONGEST_LABEL);
	if (GOES_ON.test(rest) && !reportsSpeech(rest)) return [];

	const quoted = spans.filter(({ start }, index) => {
		const before = lineBefore(start);
		const between = mask.slice(spans[index - 1]?.end, start);

		return (
			index === 0 ||
			BEFORE_MARK.test(before) ||
			introducesSpeech(before) ||
			!/[\p{L}—–-]/u.test(between)
		);
	});

	return quoted.map((span, index) => ({
		text: text.slice(span.start + 1, span.end - 1),
		start: passage.start + span.start,
		firm: true,
		at: [text.slice(span.end, quoted[index + 1]?.start), ...footnotesInside(passage, span)],
		beside: [lineBefore(span.start)],
		nearby: [],
	}));
}

/** Pages set their own remarks off in the same way, and far more often. */
function unmarkedQuote(passage: MaskedPassage, attribution: string, frame: Frame): Sighting {
	const { text, mask, calloutTitle } = passage;
	const span = { start: text.length - text.trimStart().length, end: endOfWords(passage) };
	const words = text.slice(span.start, span.end).trimEnd();
	const rest = text.slice(span.end);

	const isPresented =
		calloutTitle !== undefined ||
		introducesSpeech(frame.before) ||
		attribution !== "" ||
		/[^\s\ue001]/.test(mask.slice(span.end));

	const isRemark =
		REMARK.test(words) ||
		LABEL.test(words) ||
		isSchematic(mask) ||
		wordsOf(words).length < LEAST_UNPRESENTED_WORDS ||
		(rest.trim() === "" && (frame.opensPage || /[\ue000\ue002]/.test(mask)));

	return {
		text: words.replace(LABEL, ""),
		start: passage.start + span.start,
		firm: isPresented || !isRemark,
		at: [rest, ...footnotesInside(passage, span)],
		beside: [],
		nearby: [],
	};
}

/** Where the words end, and any attribution on the same line begins. */
function endOfWords({ text, mask }: MaskedPassage): number {
	const from = Math.max(0, mask.trimEnd().length - 400);

	const ends = [...mask.slice(from).matchAll(AFTER_SENTENCE)].map(
		({ 0: last, index }) => from + index + last.length,
	);

	// A dash between two sentences is the source's own, as in dialogue.
	const isName = (rest: string): boolean =>
		wordsOf(rest).length <= LONGEST_NAME && !/\p{L}{3}[.!?…。]\s*$/u.test(rest);

	return (
		ends.find((end) => isAttribution(text.slice(end)) && isName(mask.slice(end))) ?? text.length
	);
}
