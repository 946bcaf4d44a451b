/** For a character class: the scripts that put no space between words. */
const UNSPACED =
	"\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";

const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const WORD = new RegExp(
	`[${UNSPACED}]{1,2}|\\d+(?:[.,]\\d+)*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`,
	"gu",
);

const TOKEN = new RegExp(
	`[${UNSPACED}]|\\d+(?:[.,]\\d+)*%?|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`,
	"gu",
);

/** Whether any character of the text is of such a script. */
export function isUnspaced(text: string): boolean {
	return IS_UNSPACED.test(text);
}

/** Words and numbers. In a script without spaces, two characters stand for a word. */
export function wordsOf(text: string): string[] {
	return text.match(WORD) ?? [];
}

/** As `wordsOf`, but with each such character alone, so that one more does not shift the rest. */
export function tokensIn(text: string): RegExpExecArray[] {
	return [...text.matchAll(TOKEN)];
}
