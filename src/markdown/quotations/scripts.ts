/** For a character class: the scripts that put no space between words. */
export const UNSPACED =
	"\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";

const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const WORD = new RegExp(
	`[${UNSPACED}]{1,2}|\\d+(?:[.,]\\d+)*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`,
	"gu",
);

export function isUnspaced(character: string): boolean {
	return character >= "\u0e00" && IS_UNSPACED.test(character);
}

/** Words and numbers. In a script without spaces, two characters stand for a word. */
export function wordsOf(text: string): string[] {
	return text.match(WORD) ?? [];
}
