import { commentsIn, sliceAround } from "./comments";
import { bodyStartOf } from "./frontmatter";
import { isHeading, isUnderline } from "./heading-line";
import { blockLinesOf } from "./lines";
import { matchAt } from "./lookahead";

/** A page with so many words is neither thin nor a stub, whatever else it holds. */
export const PLENTY_OF_WORDS = 100;

export interface ProseSize {
	/** Sentences, list items, table rows, and blocks of code or maths. */
	readonly statements: number;
	readonly words: number;
}

const QUOTE_MARKS = /^[\s>]*(?:\[![\w-]+\][+-]?)?/;
const LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)])(?:\s+(?:\[.\](?:\s|$))?|$)/;
const NOT_PROSE = /\]\([^\s()]*\)|https?:\/\/[!-~]+|<\/?[a-z][^<>]*>|\[\^[^\s[\]]*\]:?/g;
const LETTER = /[\p{L}\p{N}]/u;

const THAI_AND_KIN = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff";
const HAN = "\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3ffff}";
const KANA = "\\u3041-\\u30fa\\u30fc";

/** A Latin stop needs a space after it. Thai has no stop, and ends a sentence with the space alone. */
const SENTENCE_END =
	/[.!?…]["'”’»)\]*_]{0,4}(?=\s|$)|[。！？｡।॥؟۔።։။។།]|[!?](?=[\u3041-\u9fff])|[\u0e00-\u0eff]{12} (?=[\u0e00-\u0eff])/g;
const ABBREVIATION = /(?:^|[\s(.])(?:\p{L}|mrs?|ms|dr|prof|st|vs|cf|fig|nr|abs|bzw|vgl|ca)$/iu;

/** In scripts without spaces, a word is taken to be a run of that script's usual length. */
const WORD = new RegExp(
	`[${HAN}]{1,2}|[${KANA}]{1,3}|[${THAI_AND_KIN}]{1,5}|` +
		`[\\p{L}\\p{N}][^\\s|/—\\u3000-\\u9fff\\uff00-\\uff0f${THAI_AND_KIN}]{0,99}`,
	"gu",
);

/**
 * How much a note's body says, leaving out its headings and comments. Counting stops soon after
 * `PLENTY_OF_WORDS`.
 */
export function measureProse(text: string): ProseSize {
	let statements = 0;
	let words = 0;
	let paragraph: string[] = [];

	const endParagraph = (): void => {
		if (paragraph.length === 0) return;

		const prose = paragraph.join("\n");

		statements += countSentences(prose);
		words += countWords(prose);
		paragraph = [];
	};

	for (const line of blockLinesOf(bodyWithoutComments(text))) {
		if (words >= PLENTY_OF_WORDS) break;

		if (line.block) {
			endParagraph();
			if (line.opens) statements++;
			if (!line.opens) words += countWords(line.text);
			continue;
		}

		const content = line.text.replace(QUOTE_MARKS, "").replace(NOT_PROSE, " ").trim();

		if (isUnderline(content) && paragraph.length === 1 && !line.text.startsWith("- ")) {
			paragraph = [];
		} else if (content === "" || isHeading(content)) {
			endParagraph();
		} else if (content.startsWith("|")) {
			endParagraph();
			if (LETTER.test(content)) statements++;
			words += countWords(content);
		} else if (LIST_MARKER.test(content)) {
			endParagraph();
			// The empty line before the item keeps a rule below it from being taken for an underline.
			paragraph.push("", content.replace(LIST_MARKER, ""));
		} else {
			paragraph.push(content);
		}
	}

	endParagraph();

	return { statements, words };
}

function bodyWithoutComments(text: string): string {
	const bodyStart = bodyStartOf(text);

	return sliceAround(text, [bodyStart, text.length], commentsIn(text, ["<!--", "%%"]));
}

function countSentences(prose: string): number {
	let count = 0;
	let start = 0;

	for (const { 0: stop, index } of prose.matchAll(SENTENCE_END)) {
		if (stop === "." && ABBREVIATION.test(prose.slice(Math.max(0, index - 5), index))) continue;

		if (LETTER.test(prose.slice(start, index + stop.length))) count++;
		start = index + stop.length;
	}

	return LETTER.test(prose.slice(start)) ? count + 1 : count;
}

function countWords(prose: string): number {
	let count = 0;

	for (let found = matchAt(WORD, prose, 0) !== null; found; found = WORD.test(prose)) count++;

	return count;
}
