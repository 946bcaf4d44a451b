import { matchAt } from "./lookahead";

/** As in CommonMark's own parser. It keeps a run of `[](` linear. */
const MAX_PARENTHESES = 32;

const SPACES = /\s*/y;
const PLAIN_STOP = /[ \t\r\n()\\]/g;
const ANGLED_STOP = /[<>\n\\]/g;
const TITLE_STOPS: Readonly<Record<string, RegExp>> = {
	'"': /["\\]/g,
	"'": /['\\]/g,
	"(": /[()\\]/g,
};

const ESCAPED_PUNCTUATION = /\\([!-/:-@[-`{-~])/g;
const EXTERNAL = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** The target of a wikilink, given the text between its brackets. */
export function wikilinkTarget(inner: string): string {
	const trimmed = inner.trim();
	const pipe = trimmed.indexOf("|");

	// Obsidian takes `[[|label]]` whole, and drops the backslash that a table puts before the pipe.
	return pipe > 0 ? trimmed.slice(0, pipe).replace(/\\$/, "").trim() : trimmed;
}

/** The target of a Markdown link, or nothing if it is empty or leads out of the vault. */
export function markdownTarget(destination: string): string | undefined {
	if (destination.trim() === "" || EXTERNAL.test(destination)) return undefined;

	const target = destination.replace(ESCAPED_PUNCTUATION, "$1").trim();

	try {
		return decodeURI(target);
	} catch {
		return target;
	}
}

export interface Destination {
	/** As it is written, without any angle brackets. */
	readonly destination: string;
	readonly start: number;
	readonly angled: boolean;
	/** Just after the closing parenthesis. */
	readonly end: number;
}

/** Reads `(destination "title")`, given the offset of its opening parenthesis. */
export function readDestination(text: string, opening: number): Destination | undefined {
	const start = skipSpaces(text, opening + 1);
	const angled = text[start] === "<";
	const stop = angled ? nextUnescaped(ANGLED_STOP, text, start + 1) : plainEnd(text, start);
	if (stop === undefined || (angled && text[stop] !== ">")) return undefined;

	let closing = skipSpaces(text, angled ? stop + 1 : stop);
	const titleStop = TITLE_STOPS[text.charAt(closing)];

	if (titleStop) {
		const titleEnd = nextUnescaped(titleStop, text, closing + 1);
		if (titleEnd === undefined || text[titleEnd] === "(") return undefined;

		closing = skipSpaces(text, titleEnd + 1);
	}

	if (text[closing] !== ")") return undefined;

	const first = angled ? start + 1 : start;

	return { destination: text.slice(first, stop), start: first, angled, end: closing + 1 };
}

function plainEnd(text: string, start: number): number | undefined {
	let depth = 0;

	for (let from = start; depth <= MAX_PARENTHESES;) {
		const at = nextUnescaped(PLAIN_STOP, text, from);
		if (at === undefined) return undefined;

		if (text[at] === "(") depth++;
		else if (depth === 0) return at;
		else if (text[at] === ")") depth--;
		else return undefined;

		from = at + 1;
	}

	return undefined;
}

/** The pattern must match a backslash too. */
function nextUnescaped(stops: RegExp, text: string, from: number): number | undefined {
	let at = matchAt(stops, text, from)?.index;

	while (at !== undefined && text[at] === "\\") {
		at = matchAt(stops, text, at + (/\s/.test(text.charAt(at + 1)) ? 1 : 2))?.index;
	}

	return at;
}

function skipSpaces(text: string, from: number): number {
	return from + (matchAt(SPACES, text, from)?.[0].length ?? 0);
}
