import { stemOf } from "../../search/stems";

/** What editors and terminals add to a prompt: dashes, curled quotes, arrows, boxes and emoji. */
const SIGNS = /[\xa0«»\u2010-\u2027\u2190-\u23ff\u2500-\u2775\u{1f300}-\u{1faff}]\ufe0f?/gu;

/** The second range, here and below, is lower-case Cyrillic. */
const ACCENTED = /([a-zа-џ])[\u0300-\u036f]+/g;

/** Any other character, a word such as `C#`, and a word that is long enough to be data. */
const NEEDS_TOKENIZER = /[^ -~а-џ\t\r\n]|(?:^|[^a-zа-џ\d])(?:[a-zа-џ\d][#+]|[a-zа-џ\d]{65})/;

/** The stems of words with a space around each, so that a row of them is a substring. */
export function asStems(words: readonly string[]): string {
	return ` ${words.map(stemOf).join(" ")} `;
}

/**
 * What `stemsOf` gives, for most Latin and Cyrillic text, and otherwise undefined. Compiling the
 * tokenizer's Unicode classes would take a third of a hook's time.
 */
export function plainStemsOf(text: string): string | undefined {
	const plain = text
		.replace(SIGNS, " ")
		.normalize("NFD")
		.toLowerCase()
		.replaceAll("и\u0306", "й")
		.replace(ACCENTED, "$1");

	return NEEDS_TOKENIZER.test(plain) ? undefined : asStems(plain.match(/[a-zа-џ\d]+/g) ?? []);
}

/** A pattern is a trigger's stems, or the trigger itself if it has no words. */
export function patternMatcher(text: string, stems: string): (pattern: string) => boolean {
	return (pattern) => (pattern[0] === " " ? stems : text).includes(pattern);
}
