import { stemOf } from "../../search/stems";

/** The stems of words with a space around each, so that a row of them is a substring. */
export function asStems(words: readonly string[]): string {
	return ` ${words.map(stemOf).join(" ")} `;
}

/**
 * What `stemsOf` gives, for plain ASCII with no word such as `C#`, and otherwise undefined.
 * Compiling the tokenizer's Unicode classes would take a third of a hook's time.
 */
export function plainStemsOf(text: string): string | undefined {
	if (/[^ -~\t\r\n]|\w[#+]/.test(text)) return undefined;

	return asStems(text.toLowerCase().match(/(?<![a-z\d])[a-z\d]{1,64}(?![a-z\d])/g) ?? []);
}

/** A pattern is a trigger's stems, or the trigger itself if it has no words. */
export function patternMatcher(text: string, stems: string): (pattern: string) => boolean {
	return (pattern) => (pattern[0] === " " ? stems : text).includes(pattern);
}
