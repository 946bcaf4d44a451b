import { matchAt } from "../markdown/lookahead";

/**
 * - A `word` takes a place in the text. In scripts without spaces, each `character` does.
 * - The others lie over the token before them: the `compound` `nodejs` for `node.js`, the `part`
 *   `user` for `getUser`, and the `pair` of a character and the one before it.
 */
export type TokenKind = "word" | "character" | "compound" | "part" | "pair";

export interface Token {
	/** In lower case and without accents. */
	readonly text: string;
	readonly kind: TokenKind;
	readonly start: number;
	readonly end: number;
}

const UNSPACED_SCRIPTS = [
	"Han",
	"Hiragana",
	"Katakana",
	"Hangul",
	"Thai",
	"Lao",
	"Khmer",
	"Myanmar",
];
const UNSPACED = `${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}ーｰ`;
const LETTER = `[^\\p{P}\\p{S}\\p{Z}\\p{C}${UNSPACED}]`;

/** Soft hyphens and joiners are invisible, so they do not end a word. */
const WORD = `${LETTER}+(?:[\\xad\\u200c\\u200d]${LETTER}+)*`;

/** The ending is that of `C++`, `C#` and `A+`. */
const CHUNK = new RegExp(
	`(?:(?![\\p{P}\\p{S}])[${UNSPACED}][\\p{M}ﾞﾟ]*)+|${WORD}(?:[._-]${WORD})*(?:\\+\\+|[#+](?![\\w^]))?`,
	"gu",
);

const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const CHARACTER = /\P{M}[\p{M}ﾞﾟ]*/gu;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
const BEFORE_HUMP = /\p{Ll}(?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll}{2})/gu;

/** Accents, and the vowel points of Hebrew and Arabic. Other scripts' marks are letters. */
const OPTIONAL_MARKS =
	/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe00-\ufe0f]|\xad|\u200c|\u200d/g;

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
	ß: "ss",
	æ: "ae",
	œ: "oe",
	ø: "o",
	đ: "d",
	ł: "l",
	ı: "i",
	ς: "σ",
};

/** Long enough for a SHA-256. A longer word is known by its start. */
const LONGEST_WORD = 64;

const LOWER_CASE_BIT = 0x20;

export function isOverlay({ kind }: Token): boolean {
	return kind !== "word" && kind !== "character";
}

export function isUnspaced(word: string): boolean {
	return word.charCodeAt(0) >= 0xe00 && STARTS_UNSPACED.test(word);
}

/** Meant for a passage at a time, not a whole note. */
export function tokensOf(text: string): Token[] {
	const tokens: Token[] = [];

	for (const { 0: chunk, index } of text.matchAll(CHUNK)) addChunk(tokens, chunk, index);

	return tokens;
}

/** Is given a token's text as a part of some string. */
type WordVisitor = (text: string, start: number, end: number, isOverlay: boolean) => void;

/**
 * As `tokensOf`, without their places. Most words are plain ASCII, and those are found by hand,
 * which spares them the pattern and a string of their own.
 */
export function eachWord(text: string, visit: WordVisitor): void {
	for (let at = 0; at < text.length;) {
		const first = text.charCodeAt(at);
		const end = plainWordEnd(text, at);

		if (end === at) {
			at = isAsciiMark(first) ? at + 1 : visitNextChunk(text, at, visit);
			continue;
		}

		if (isSmallLetter(first)) visit(text, at, end, false);
		else visit(text.slice(at, end).toLowerCase(), 0, end - at, false);

		at = end;
	}
}

/** Answers with `start` unless a whole chunk that fits `PLAIN_WORD` surely starts there. */
function plainWordEnd(text: string, start: number): number {
	if (!isSmallLetter(text.charCodeAt(start) | LOWER_CASE_BIT)) return start;

	let end = start + 1;

	while (end < text.length && isSmallLetter(text.charCodeAt(end))) end++;

	return end - start <= LONGEST_WORD && endsChunk(text, end) ? end : start;
}

function endsChunk(text: string, at: number): boolean {
	if (at === text.length || text[at] === " ") return true;
	if (!isAsciiMark(text.charCodeAt(at)) || text[at] === "#" || text[at] === "+") return false;

	const mayJoin = text[at] === "." || text[at] === "_" || text[at] === "-";

	return !mayJoin || at + 1 === text.length || isAsciiMark(text.charCodeAt(at + 1));
}

/** Answers with where it ends. */
function visitNextChunk(text: string, from: number, visit: WordVisitor): number {
	const match = matchAt(CHUNK, text, from);
	const tokens: Token[] = [];

	// `matchAll` would go on from where the pattern was left.
	CHUNK.lastIndex = 0;

	if (!match) return text.length;

	addChunk(tokens, match[0], 0);
	for (const token of tokens) visit(token.text, 0, token.text.length, isOverlay(token));

	return match.index + match[0].length;
}

function isSmallLetter(code: number): boolean {
	return code >= 0x61 && code <= 0x7a;
}

/** Neither a letter nor a digit. */
function isAsciiMark(code: number): boolean {
	return code < 0x80 && !isSmallLetter(code | LOWER_CASE_BIT) && (code < 0x30 || code > 0x39);
}

export function foldWord(word: string): string {
	// Russian й is a letter of its own, on which its stemmer depends.
	return word
		.normalize("NFKD")
		.toLowerCase()
		.replaceAll("и\u0306", "й")
		.replace(OPTIONAL_MARKS, "")
		.replace(/[ßæœøđłıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
		.normalize();
}

function addChunk(tokens: Token[], chunk: string, offset: number): void {
	if (PLAIN_WORD.test(chunk)) addToken(tokens, chunk.toLowerCase(), "word", offset, chunk);
	else if (isUnspaced(chunk)) addCharacters(tokens, chunk, offset);
	else addCompound(tokens, chunk, offset);
}

function addCharacters(tokens: Token[], run: string, offset: number): void {
	let previous: Token | undefined;

	for (const { 0: written, index } of run.matchAll(CHARACTER)) {
		const text = written.normalize("NFKC");
		const start = offset + index;
		const end = start + written.length;
		const character: Token = { text, kind: "character", start, end };

		tokens.push(character);
		if (previous)
			tokens.push({ text: previous.text + text, kind: "pair", start: previous.start, end });
		previous = character;
	}
}

function addCompound(tokens: Token[], chunk: string, offset: number): void {
	// `C++` is not `C`, but `Notepad++` is found by `Notepad`.
	const bare = /^.[#+]+$/.test(chunk) ? chunk : chunk.replace(/[#+]{1,2}$/, "");
	const words = bare.split(/[._-]/);
	let start = offset;

	for (const word of words) {
		const parts = word.replace(BEFORE_HUMP, "$& ").split(" ");

		addToken(tokens, foldWord(word), "word", start, word);

		for (const part of parts.length > 1 ? parts : []) {
			if (part.length > 1) addToken(tokens, foldWord(part), "part", start, word);
		}

		start += word.length + 1;
	}

	// Between digits the mark stays, or 3.14 would be 314.
	if (words.length > 1 || bare !== chunk) {
		const joined = chunk.replace(/(\d[._-](?=\d))|[._-]/g, "$1");

		addToken(tokens, foldWord(joined), "compound", offset, chunk);
	}
}

function addToken(
	tokens: Token[],
	text: string,
	kind: TokenKind,
	start: number,
	written: string,
): void {
	if (text !== "") tokens.push({ text: startOf(text), kind, start, end: start + written.length });
}

function startOf(word: string): string {
	if (word.length <= LONGEST_WORD) return word;

	return word.slice(0, LONGEST_WORD).replace(/[\ud800-\udbff]$/, "");
}
