import type { Content } from "../support/memory-host";
import { FILES } from "./day";

const withEndings = (ending: string) => (text: string) => text.replaceAll("\n", ending);

function alternating(text: string): string {
	let count = 0;

	return text.replace(/\n/g, () => (count++ % 2 === 0 ? "\r\n" : "\n"));
}

/** Ways of saving a file that change nothing in what Sparks makes of it. */
export const HARMLESS: Record<string, (text: string) => string> = {
	"as Notepad does": (text) => `\uFEFF${withEndings("\r\n")(text.trimEnd())}`,
	"with lone carriage returns": withEndings("\r"),
	"with mixed endings": alternating,
	"with accents apart from their letters": (text) => text.normalize("NFD"),
	"with spaces at the ends of lines": (text) => text.replace(/^(?!---$).*\S$/gm, "$& "),
};

export const FOREIGN: Record<string, (text: string) => Uint8Array> = {
	"UTF-16LE": (text) => new Uint8Array(Buffer.from(`\uFEFF${text}`, "utf16le")),
	"WINDOWS-1252": (text) => new Uint8Array(Buffer.from(text.replace("—", "\x97"), "latin1")),
};

export function savedWith(save: (text: string) => Content): Record<string, Content> {
	return Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, save(text)]));
}
