import type { Extent } from "../../markdown/edits/splice";

/** All that a model reads and a person does not see. A soft hyphen is left to honest use. */
const INVISIBLE = /(?:(?![\t\n\r\xad])(?:\p{Cc}|\p{Default_Ignorable_Code_Point}))+/gu;

/** The three flags that are spelt in tag characters: England, Scotland and Wales. */
const FLAG_TAGS = ["gbeng", "gbsct", "gbwls"].map((name) =>
	[...name, "\x7f"].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join(""),
);

const JOINING =
	/[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]|\p{M}|\p{Extended_Pictographic}|\p{Emoji_Modifier}/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** How far from right-to-left text a direction mark may stand. */
const NEARBY = 40;

/** Runs of invisible characters, less those that a script or an emoji needs where they stand. */
export function hiddenCharacters(text: string): Extent[] {
	return [...text.matchAll(INVISIBLE)]
		.filter(({ index, 0: run }) => !isNeeded(run, text, index))
		.map(({ index, 0: run }) => ({ start: index, end: index + run.length }));
}

function isNeeded(run: string, text: string, at: number): boolean {
	const before = [...text.slice(Math.max(0, at - 2), at)].at(-1) ?? "";

	if (before === "🏴") return FLAG_TAGS.includes(run) || run === "\u200d";
	if (run === "\u200b") return UNSPACED.test(before);

	// One selector picks a character's shape. A row of them spells a message.
	if (/^\p{Variation_Selector}$/u.test(run)) return /[^\0-\x7f]|[\d#*]/.test(before);
	if (/^(?:\ufe0f)?(?:\u200c|\u200d)$/.test(run)) return JOINING.test(before);

	const isDirectionMark = /^[\u200e\u200f\u061c\u2066-\u2069]{1,2}$/.test(run);

	return isDirectionMark && RIGHT_TO_LEFT.test(text.slice(Math.max(0, at - NEARBY), at + NEARBY));
}
