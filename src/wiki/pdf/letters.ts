/** Chinese and Japanese, with their punctuation. Korean has spaces between its words. */
const UNSPACED =
	"[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3001-\\u303f\\u30fc\\uff01-\\uff65]";

const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, "u");
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, "u");
const LETTER_SPACED = new RegExp(`^(?:${UNSPACED} ){2,}${UNSPACED}$`, "u");

/**
 * Ligatures, Arabic's joined shapes, upright punctuation, and the radicals that a font gives for
 * ideographs of the same shape. Not all of NFKC, which would turn x² into x2.
 */
const GLYPH_FORMS = /[\u2e80-\u2fdf\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc]/g;

/** NFKC leaves these radicals alone. The pairs are from Unicode's Equivalent_Unified_Ideograph. */
const RADICALS = "⺁⺎⺒⺠⺩⻁⻄⻅⻆⻉⻋⻑⻓⻔⻗⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳";
const IDEOGRAPHS = "厂兀巳民王虎西见角贝车長长门雨青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟";

/** TeX draws an accent, and then the letter under it. */
const LOOSE_ACCENT = /([¨´ˆ]) ?([aeiouıAEIOU])/g;
const COMBINING: Readonly<Record<string, string>> = { "¨": "\u0308", "´": "\u0301", ˆ: "\u0302" };

/** A run's text as a person would type it. */
export function plainLetters(drawn: string): string {
	const text = drawn
		.replace(/\s+/g, " ")
		.replace(/\p{Cc}/gu, "")
		.replace(GLYPH_FORMS, (form) => IDEOGRAPHS[RADICALS.indexOf(form)] ?? form.normalize("NFKC"))
		.trim();

	return LETTER_SPACED.test(text) ? text.replaceAll(" ", "") : text;
}

/** For whole lines, since an accent and its letter are often two runs. */
export function withAccents(text: string): string {
	return text
		.replace(
			LOOSE_ACCENT,
			(_, accent: string, letter: string) => letter.replace("ı", "i") + COMBINING[accent],
		)
		.normalize("NFC");
}

/** Whether these meet in a script that puts no space between words. */
export function isUnspacedPair(before: string, after: string): boolean {
	return ENDS_UNSPACED.test(before.slice(-2)) && STARTS_UNSPACED.test(after);
}

export function startsUnspaced(text: string): boolean {
	return STARTS_UNSPACED.test(text);
}
