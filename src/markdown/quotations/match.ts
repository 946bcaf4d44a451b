import { canEndIn, canStartIn, differInHyphen, isSameGap, type Gap } from "./gaps";
import { lowerCase } from "./letters";
import { partsOf, type Part } from "./parts";
import { plainText, withoutJsonEscapes } from "./plain-text";
import type { QuotedText } from "./quoted-text";

const NUMBER = /\d+(?:[.,]\d+)*/g;

/**
 * A formula, which text from a PDF spells in its own way, and a number in brackets, may stand for
 * other words. They may not where the source has the sign of the same thing, and so could agree.
 */
const STAND_INS = [
	{ standIn: /\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)/g, sign: /\$/ },
	{ standIn: /\[[^[\]]{0,200}\]/g, sign: /\[[^[\]]{0,200}\d/ },
];

const NEGATION =
	/^\P{L}*(?:(?:\p{L}{2,6} )?not|\p{L}{2,6}n['’]t|cannot|no|never|nicht|nie|niemals|kein\p{L}{0,2}|не|нет|ни|никогда|pas|jamais|nunca|non|não|niet|不|没有?|未|非|无)\P{L}*$/u;

/** Only a text that repeats itself has so many parts in a row in so many places. The first will do. */
const TELLING_PARTS = 8;
const MOST_CHAINS = 32;

/** Offsets in a source's plain text. */
export interface Place {
	readonly start: number;
	readonly end: number;
}

/**
 * Where a quotation stands in a source, or undefined if its words are not there.
 *
 * @param quotation As the page has it, with its markup.
 */
export function locateQuotation(quotation: string, source: QuotedText): Place | undefined {
	const readings = new Set([quotation, withoutJsonEscapes(quotation)]);

	for (const reading of readings) {
		const place = locateParts(partsOf(plainText(reading)), source);

		if (place) return place;
	}

	return locateAroundStandIns(quotation, source);
}

function locateAroundStandIns(quotation: string, source: QuotedText): Place | undefined {
	const plain = plainText(quotation);

	for (const { standIn, sign } of STAND_INS) {
		const blanked = plain.replace(standIn, " [ ] ");
		const place = blanked === plain ? undefined : locateParts(partsOf(blanked), source);
		const passage = place && source.text.slice(Math.max(0, place.start - 10), place.end + 10);

		if (passage === undefined || sign.test(passage)) continue;
		if (!swapsNumber(plain.match(standIn) ?? [], plain, passage)) return place;
	}

	return undefined;
}

/** "rose [50%]" for "rose 5%": a bracket that gives a number where the source has another. */
function swapsNumber(standIns: readonly string[], quotation: string, passage: string): boolean {
	const quoted = new Set(quotation.match(NUMBER));
	const givesNumber = standIns.some((each) => /^\[[^\p{L}\d]*\d\P{L}*\]$/u.test(each));

	return (
		givesNumber &&
		(passage.slice(10, -10).match(NUMBER) ?? []).some((number) => !quoted.has(number))
	);
}

function locateParts(parts: readonly Part[], source: QuotedText): Place | undefined {
	let chains: Place[] = [];

	for (const [index, part] of parts.entries()) {
		const places = placesOf(part, source, chains[0]?.end ?? 0);

		if (parts.length === 1) return places.next().value ?? undefined;

		chains = index === 0 ? [...places] : extend(chains, places, part.reach, source);
		if (chains.length === 0) break;
		if (index >= TELLING_PARTS) chains = chains.slice(0, MOST_CHAINS);
	}

	return chains[0];
}

/** Those places that closely follow a chain, each joined to it. Both are in order of their ends. */
function extend(
	chains: Place[],
	places: Iterable<Place>,
	reach: number,
	source: QuotedText,
): Place[] {
	const extended: Place[] = [];
	let passed = 0;

	for (const { start, end } of places) {
		while ((chains[passed]?.end ?? Infinity) <= start) passed++;

		const chain = chains[passed - 1];
		const isOutOfReach = !chain || start - chain.end > reach;

		if (isOutOfReach && passed === chains.length) break;
		if (isOutOfReach) continue;

		// To leave out nothing but a "not" is to change the words, however it is marked.
		const omitted = start - chain.end < 20 ? source.text.slice(chain.end, start) : "";

		if (!NEGATION.test(lowerCase(omitted))) extended.push({ start: chain.start, end });
	}

	return extended;
}

function* placesOf(part: Part, source: QuotedText, from: number): Generator<Place, undefined> {
	const { run, text } = part.letters;

	if (run === "") return yield* placesOfNumbers(text, source.text);

	for (const index of source.indexesOf(run, from)) {
		if (standsAt(part, source, index)) {
			yield { start: source.offsetOf(index), end: source.offsetOf(index + run.length - 1) + 1 };
		}
	}
}

/** For a part that has no letters, as in "rose … 5%". */
function* placesOfNumbers(part: string, text: string): Generator<Place, undefined> {
	const wanted = part.match(NUMBER) ?? [];
	const numbers = [...text.matchAll(NUMBER)];

	for (const [at, { 0: first, index }] of numbers.entries()) {
		if (wanted.every((number, step) => numbers[at + step]?.[0] === number)) {
			yield { start: index, end: index + first.length };
		}
	}
}

/** The letters are known to agree, but for their case. */
function standsAt(part: Part, source: QuotedText, start: number): boolean {
	const { letters } = part;
	const end = start + letters.run.length;

	if (!part.startsInWord && !canStartIn(gapBefore(start, source), part.opening)) return false;
	if (!part.endsInWord && !canEndIn(gapBefore(end, source), part.closing)) return false;

	for (let at = 1; at < letters.run.length; at++) {
		const quoted = letters.gapBefore(at);
		const gap = gapBefore(start + at, source);

		if (letters.letterAt(at) !== gap.after) return false;
		if (source.hasGuessedHyphens && differInHyphen(quoted, gap.text)) continue;
		if (!isSameGap(quoted, gap)) return false;
	}

	return true;
}

function gapBefore(index: number, source: QuotedText): Gap {
	return {
		before: source.letterAt(index - 1),
		text: source.gapBefore(index),
		after: source.letterAt(index),
	};
}
