/**
 * A MinHash of a note's runs of three words: a few bytes, from which the share of runs that two
 * notes have in common can be told without reading either.
 */

import { bodyOf } from "./frontmatter";
import { HASHES } from "./heading-line";

const BINS = 64;
const BANDS = 8;
const BINS_IN_BAND = 4;

/** Shorter texts are alike by chance, as stubs are. */
const LEAST_WORDS = 30;

/** Headings are mostly a template's, or the page's name. */
const HEADING_LINE = new RegExp(`^${HASHES} .*`, "gm");
const EMPTY = 0x7fffffff;

export interface TextSketch {
	/** A character for each bin. */
	readonly bins: string;
	/** Texts that share three runs in four agree in one of these, nineteen times in twenty. */
	readonly bands: readonly number[];
	/** Its prose starts with the title, or has it after an article, as a definition does. */
	readonly opensWithTitle: boolean;
}

/** Nothing for a note that says too little. */
export function sketchOf(text: string, title: string): TextSketch | undefined {
	const body = bodyOf(text);
	const words = wordHashesOf(body.replace(HEADING_LINE, ""));

	if (words.length < LEAST_WORDS) return undefined;

	const least = leastInBins(words);
	const named = wordHashesOf(title);

	const bands = Array.from({ length: BANDS }, (_, band) => {
		let key = band;

		// Far apart, since neighbours may have borrowed one value.
		for (let bin = band; bin < BINS; bin += BINS / BINS_IN_BAND) key = mix(key, least[bin] ?? 0);

		return key;
	});

	return {
		bins: String.fromCharCode(...least.map((hash) => 0x21 + ((mix(hash, 1) >>> 1) % 94))),
		bands,
		opensWithTitle: [0, 1].some((start) => named.every((word, at) => word === words[start + at])),
	};
}

/** From 0 to 1: about what share of all their runs of words two notes both hold. */
export function likenessOf(bins: string, otherBins: string): number {
	let same = 0;

	for (let bin = 0; bin < bins.length; bin++) if (bins[bin] === otherBins[bin]) same++;

	return same / BINS;
}

/** A bin that no run fell into borrows from the next that has one. */
function leastInBins(words: readonly number[]): number[] {
	const least = new Array<number>(BINS).fill(EMPTY);

	for (let at = 2; at < words.length; at++) {
		const run = mix(mix(words[at - 2] ?? 0, words[at - 1] ?? 0), words[at] ?? 0);
		const bin = run & (BINS - 1);

		least[bin] = Math.min(least[bin] ?? EMPTY, run >>> 6);
	}

	return least.map((_, bin) => {
		let lender = bin;

		while (least[lender] === EMPTY) lender = (lender + 1) % BINS;

		return least[lender] ?? 0;
	});
}

/** By hand, since a pattern for words would take longer than parsing the note does. */
function wordHashesOf(written: string): number[] {
	const text = written.normalize().toLowerCase();
	const words: number[] = [];
	let word = 0;

	for (let at = 0; at <= text.length; at++) {
		const code = at < text.length ? text.charCodeAt(at) : 0;

		if (isSpacedLetter(code)) {
			word = (Math.imul(word, 31) + code) | 0;
		} else {
			if (word !== 0) words.push(word);
			if (isUnspacedLetter(code)) words.push(code);
			word = 0;
		}
	}

	return words;
}

/** In lower case. Thai and the scripts after it are left to the other test, but for Vietnamese. */
function isSpacedLetter(code: number): boolean {
	if (code < 0xc0) return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);

	return code < 0xe00 || (code >= 0x1e00 && code < 0x2000);
}

function isUnspacedLetter(code: number): boolean {
	return (code >= 0xe00 && code < 0x1e00) || (code >= 0x3040 && code < 0xd800);
}

function mix(a: number, b: number): number {
	const first = Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b;
	const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);

	return second ^ (second >>> 16);
}
