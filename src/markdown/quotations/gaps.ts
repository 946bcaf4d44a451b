import { isUnspaced } from "./scripts";

const IGNORED = /["'`‘’‚‛“”„‟«»‹›「」『』〝〞´*_\\]/g;
const DASHES = /[-‐‑‒–—―−⸺•]+/g;
const FULL_WIDTH = /[\uff01-\uff5e…]/g;
const APOSTROPHE = /^['’‘´`]$/;
const HYPHEN = /^[-‐‑]$/;

/** Some extractors keep the line break after the hyphen, and others make it a space. */
const HYPHENATION = /^[-‐‑]\s+$/;

/** What a source has among its words that a person who quotes it may leave out. */
const ASIDE = new RegExp(
	[
		// A page or sentence number, a subtitle's times, or a rule, on a line of its own.
		/\n[ \t]*\S[^\n]*(?=\n)/,
		// The marker of a list's item.
		/\n[ \t]*(?:-|\(?\d{1,3}[.)])(?=\s)/,
		// A reference to a note.
		/\\?\[\d[\d\s,–-]{0,20}\\?\]|\^\d+|[⁰¹²³⁴-⁹]+/,
	]
		.map(({ source }) => source)
		.join("|"),
	"g",
);

/** Of more asides in one gap, either all are left out or none is. */
const MOST_ASIDES = 5;

const HAN_NUMERAL = /[〇零一二两三四五六七八九十百千万亿]/;
const HAN_NEGATION = /[不没沒未非无無]/;

/** What stands between two letters, or between a letter and the text's edge, where it has "". */
export interface Gap {
	readonly before: string;
	readonly text: string;
	readonly after: string;
}

/** The digits and punctuation that must agree. Of white space, only that between numbers is kept. */
export function signsIn(gap: string): string {
	return gap
		.replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"))
		.replaceAll("。", ".")
		.replace(IGNORED, "")
		.replace(/\s+/g, " ")
		.replace(/(\d) (?=\d)| /g, (_space, digit?: string) => (digit ? `${digit} ` : ""))
		.replace(DASHES, "-");
}

/** Whether a gap inside a quotation says the same as the one in the source. */
export function isSameGap(quoted: string, source: Gap): boolean {
	if (quoted === source.text) return true;

	const wanted = meaningOf(quoted, source);

	if (wanted === "" && HYPHENATION.test(source.text)) return true;

	return readingsOf(source.text).some((text) => meaningOf(text, source) === wanted);
}

/** Whether two gaps differ only in that one joins a word with a hyphen, and the other without. */
export function differInHyphen(a: string, b: string): boolean {
	return HYPHEN.test(a + b);
}

/** Whether a quotation that has these signs before its first letter can start in this gap. */
export function canStartIn(gap: Gap, signs: string): boolean {
	if (signs === "") {
		return !splitsWord(gap) && !(gap.text === "" && HAN_NEGATION.test(gap.before));
	}

	// Without its minus, a number is another number.
	if (
		/(?:^|[\s(])[-−]\d[\d.,]*\D*$/.test(gap.text.slice(-40)) &&
		/^(?:[\d.,]*\d|[.,])\D*$/.test(signs)
	) {
		return false;
	}

	return readingsOf(gap.text).some((text) => {
		const all = signsIn(text);
		const rest = all.slice(0, -signs.length).slice(-2);
		const splitsNumber = /\d$/.test(rest) || (/\d[.,]$/.test(rest) && joins(text, rest, signs));

		return all.endsWith(signs) && !splitsNumber;
	});
}

/** Whether a quotation that has these signs after its last letter can end in this gap. */
export function canEndIn(gap: Gap, signs: string): boolean {
	if (signs === "") return !splitsWord(gap) && !(APOSTROPHE.test(gap.text) && isInWord(gap));

	return readingsOf(gap.text).some((text) => {
		const all = signsIn(text);
		const rest = all.slice(signs.length);

		if (!all.startsWith(signs)) return false;
		if (!/\d$/.test(signs)) return true;
		if (rest === "") return !(/\d$/.test(text) && isSpacedLetter(gap.after));

		return (
			!/^(?:\d| \d{3}(?!\d))/.test(rest) && !(/^[.,]\d/.test(rest) && joins(text, signs, rest))
		);
	});
}

/** Whether the end of one and the start of the other touch, as in "3.5" and not in "3. 5". */
function joins(text: string, first: string, second: string): boolean {
	return text.includes(`${first}${second}`.slice(Math.max(0, first.length - 2), first.length + 2));
}

/** The gap with and without each of its asides. */
function readingsOf(gap: string): string[] {
	const asides = gap.match(ASIDE)?.length ?? 0;

	if (asides > MOST_ASIDES) return [gap, gap.replace(ASIDE, " ")];

	return Array.from({ length: 2 ** asides }, (_, leftOut) => {
		let position = 0;

		return gap.replace(ASIDE, (aside) => ((leftOut >> position++) & 1 ? " " : aside));
	});
}

/** A gap with no signs still tells "a part" from "apart", and "we'll" from "well". */
function meaningOf(text: string, { before, after }: Gap): string {
	const signs = signsIn(text);

	if (signs !== "" || isUnspaced(before) || isUnspaced(after)) return signs;
	if (/\s/.test(text)) return " ";

	return /['’‘´]/.test(text) ? "'" : "";
}

function withoutFinalBreak(text: string): string {
	const lineEnd = text.indexOf("\n", text.trimEnd().length);

	return lineEnd === -1 ? text : text.slice(0, lineEnd);
}

function splitsWord(gap: Gap): boolean {
	if (gap.text === "" && HAN_NUMERAL.test(gap.before) && HAN_NUMERAL.test(gap.after)) return true;

	return isInWord(gap) && (gap.text === "" || HYPHEN.test(withoutFinalBreak(gap.text)));
}

function isInWord({ before, after }: Gap): boolean {
	return isSpacedLetter(before) && isSpacedLetter(after);
}

function isSpacedLetter(letter: string): boolean {
	return letter !== "" && !isUnspaced(letter);
}
