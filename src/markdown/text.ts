import { withLoneReturnsOf, withoutLoneReturns } from "./lone-returns";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "binary";
export type LineEnding = "\n" | "\r\n";

export interface DecodedText {
	/** Without its byte order mark. Empty for a binary file. */
	readonly text: string;
	readonly encoding: Encoding;
	readonly bom: boolean;
}

const BINARY: DecodedText = { text: "", encoding: "binary", bom: false };
const SAMPLE_BYTES = 8192;

/** All below the space, but for white space. */
const CONTROL = /[^\t-\r -\uffff]/g;
/** It colours terminal output, which is text. */
const ESCAPE = "\u001b";

/** Bytes 0x80 to 0x9F. Some Node versions decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** A file's text, with LF for any carriage return that stands alone. `encodeLike` undoes that. */
export function decodeText(bytes: Uint8Array): DecodedText {
	const decoded = decodeExactly(bytes);

	return { ...decoded, text: withoutLoneReturns(decoded.text) };
}

/** Text that is neither UTF-8 nor UTF-16 is taken for Windows-1252. */
export function decodeExactly(bytes: Uint8Array): DecodedText {
	const [first, second, third] = bytes;

	if (first === 0xff && second === 0xfe) return decodeUtf16(bytes, "utf-16le", true);
	if (first === 0xfe && second === 0xff) return decodeUtf16(bytes, "utf-16be", true);

	const byteOrder = guessUtf16(bytes.subarray(0, SAMPLE_BYTES));
	if (byteOrder) return decodeUtf16(bytes, byteOrder, false);

	const bom = first === 0xef && second === 0xbb && third === 0xbf;
	const utf8 = decodeStrictly(bytes, "utf-8");
	if (utf8 !== undefined)
		return looksBinary(utf8) ? BINARY : { text: utf8, encoding: "utf-8", bom };

	if (bytes.includes(0)) return BINARY;

	const text = new TextDecoder("windows-1252")
		.decode(bytes.subarray(bom ? 3 : 0))
		.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_EXTRAS.charAt(byte.charCodeAt(0) - 0x80));

	return looksBinary(text) ? BINARY : { text, encoding: "windows-1252", bom };
}

/** The text as UTF-8. */
export function encodeText(text: string, bom = false): Uint8Array {
	return new TextEncoder().encode(bom ? `\uFEFF${text}` : text);
}

/** The text as UTF-8, with the byte order mark and lone returns of the file that it replaces. */
export function encodeLike(saved: Uint8Array | undefined, text: string): Uint8Array {
	const [first, second, third] = saved ?? [];
	const hasMark = first === 0xef && second === 0xbb && third === 0xbf;
	const withReturns = saved?.includes(0x0d) ? decodeExactly(saved).text : "";

	return encodeText(withLoneReturnsOf(withReturns, text), hasMark);
}

/** The ending that most lines have; LF on a tie. */
export function lineEndingOf(text: string): LineEnding {
	let balance = 0;

	for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) {
		balance += text[at - 1] === "\r" ? 1 : -1;
	}

	return balance > 0 ? "\r\n" : "\n";
}

export function withLineEndings(text: string, ending: LineEnding): string {
	return text.replace(/\r?\n/g, ending);
}

/** The line that holds an offset, counted from 1. For many offsets, use `lineCounter`. */
export function lineAt(text: string, offset: number): number {
	return lineCounter(text)(offset);
}

/** A `lineAt` that moves on from its last answer, so nearby offsets cost one pass in all. */
export function lineCounter(text: string): (offset: number) => number {
	let line = 1;
	let start = 0;
	let newline = text.indexOf("\n");

	return (offset) => {
		while (offset < start && line > 1) {
			newline = start - 1;
			start = newline === 0 ? 0 : text.lastIndexOf("\n", newline - 1) + 1;
			line--;
		}

		while (newline !== -1 && newline < offset) {
			start = newline + 1;
			newline = text.indexOf("\n", start);
			line++;
		}

		return line;
	};
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		return undefined;
	}
}

function decodeUtf16(bytes: Uint8Array, encoding: Encoding, bom: boolean): DecodedText {
	// With no mark to vouch for the encoding, only flawless text is believed.
	const text = bom ? new TextDecoder(encoding).decode(bytes) : decodeStrictly(bytes, encoding);

	return text === undefined || looksBinary(text) ? BINARY : { text, encoding, bom };
}

/** In UTF-16 of any script, spaces, line breaks and ASCII put zeros on one side of each pair. */
function guessUtf16(sample: Uint8Array): Encoding | undefined {
	if (sample.length % 2 !== 0 || !sample.includes(0)) return undefined;

	let little = 0;
	let big = 0;

	for (let at = 0; at < sample.length; at += 2) {
		if (sample[at + 1] === 0) little++;
		if (sample[at] === 0) big++;
	}

	// A stray zero in UTF-8 must not turn the whole note into Chinese.
	const mostlyZeros = Math.max(little, big) > sample.length / 8;
	if (!mostlyZeros && readsAsUtf8(sample)) return undefined;

	if (little === big) return undefined;

	return little > big ? "utf-16le" : "utf-16be";
}

function readsAsUtf8(sample: Uint8Array): boolean {
	// The sample may end inside a character, which streaming holds back.
	const text = new TextDecoder().decode(sample, { stream: true });

	return !text.includes("\uFFFD") && !looksBinary(text);
}

/** Text may hold a few control characters, as pasted terminal output does, but not many. */
function looksBinary(text: string): boolean {
	const sample = text.slice(0, SAMPLE_BYTES);
	const controls = sample.match(CONTROL)?.filter((each) => each !== ESCAPE).length ?? 0;

	return controls > 1 && controls > sample.length / 32;
}

/** Trimmed, with one space for each run of white space. */
export function oneLine(text: string): string {
	return text.replace(/[\s\x85]+/g, " ").trim();
}
