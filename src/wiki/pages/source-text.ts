import { citedText } from "../../manifest/cited-text";
import { parseNote } from "../../markdown/parse-note";
import { sectionOf } from "../../markdown/sections";
import { describeSize, LIMITS } from "../../vault/limits";
import type { PdfText } from "../pdf/extract";
import { pageRangeOf } from "../pdf/page-range";
import { pdfTextOf } from "../pdf/pdf-texts";
import type { Wiki } from "../wiki";
import { findHeading } from "./find-heading";
import { openNote, type OpenedNote } from "./open-note";

export interface PdfPage {
	/** From 1, whatever is printed on it. */
	readonly number: number;
	/** Empty if it has no text layer, and null if it is damaged. */
	readonly text: string | null;
}

export type SourceText = { readonly path: string } & (
	| {
			/** A PDF's pages are parted by a blank line, and nothing else. */
			readonly text: string;
			/** The pages that make up the text, and how many the whole file has. */
			readonly pdf?: { readonly pages: readonly PdfPage[]; readonly total: number };
	  }
	| {
			readonly text: undefined;
			/** A sentence or two on why there is none. */
			readonly notice: string;
	  }
);

const WHY_NONE: Record<PdfText["outcome"], string> = {
	read: "has no text layer. It may be a scan, which needs OCR in another program",
	encrypted: "is encrypted, and needs a password. Save a copy without one to have it read",
	damaged: "is damaged, or is not a PDF. Download or export it again",
	stalled: "took too long to read. Try again, or export it afresh",
	too_long: `holds over ${describeSize(LIMITS.noteBytes)} of text. Split it to have it read`,
};

/**
 * All the text of a note, a prepared entry, a PDF or any other file that agents may reach, or why it
 * has none. With a subpath, such as `#Heading` or `#page=3`, it is that part's. It rejects as
 * `sparks_read` does when the file or the part is not there.
 */
export async function sourceText(wiki: Wiki, given: string): Promise<SourceText> {
	const note = await openNote(wiki, given);

	return textOfPart(wiki, note, note.subpath);
}

export async function textOfPart(wiki: Wiki, note: OpenedNote, part: string): Promise<SourceText> {
	const { path, text, pdfBytes, size } = note;
	const reader = wiki.host.pdf;

	if (text !== undefined)
		return { path, text: part === "" ? text : partOf(wiki, path, text, part) };
	if (pdfBytes && reader) return pagesOf(path, await pdfTextOf(wiki, reader, pdfBytes), part);

	return none(path, `(${describeSize(size)}) has no text that Sparks can read`);
}

function partOf({ layout }: Wiki, path: string, text: string, subpath: string): string {
	const role = layout.roleOf(path);

	// An entry may hold headings of its own, so it does not end where a section would.
	const cited =
		role === "archive" || subpath.startsWith("^") ? citedText(text, role, subpath) : undefined;

	if (cited !== undefined) return cited;

	const { headings } = parseNote(text);
	const { start, end } = sectionOf(text, headings, findHeading(path, headings, subpath));

	return text.slice(start, end);
}

function pagesOf(path: string, { outcome, pages: all }: PdfText, subpath: string): SourceText {
	if (outcome !== "read") return none(path, WHY_NONE[outcome]);
	if (all.length === 0) return none(path, WHY_NONE.damaged);

	const [first, last] = pageRangeOf(path, subpath, all.length);
	const pages = all.slice(first - 1, last).map((text, index) => ({ number: first + index, text }));
	const text = pages.flatMap((page) => page.text || []).join("\n\n");

	if (text !== "") return { path, text, pdf: { pages, total: all.length } };

	const why = WHY_NONE[pages.some((page) => page.text === null) ? "damaged" : "read"];
	const range = first === last ? first : `${first}-${last}`;

	return none(path, pages.length === all.length ? why : `at page ${range} ${why}`);
}

function none(path: string, why: string): SourceText {
	return { path, text: undefined, notice: `${path} ${why}.` };
}
