import { parseNote } from "../../markdown/parse-note";
import { SparksError } from "../../vault/errors";
import { firstThatFit, largestThatFits, sizeOf } from "../../vault/fitting";
import { isNote } from "../../vault/paths";
import { clip, prefixOf } from "../../vault/wording";
import type { Wiki } from "../wiki";
import { openNote, revisionOf } from "./open-note";
import { textOfPart, type PdfPage } from "./source-text";

const CURSOR = /^(\d+)\.([0-9a-f]+)$/;
const OUTLINE_SHARE = 0.15;

export interface ReadRequest {
	readonly path: string;
	readonly heading?: string;
	/** The most characters of content. */
	readonly limit?: number;
	readonly cursor?: string;
	/** The most characters that the result may take. */
	readonly budget: number;
}

export interface ReadResult {
	readonly path: string;
	/** Of a PDF: the page on which the content starts, and how many the file has. */
	readonly page?: number;
	readonly pages?: number;
	readonly content: string;
	/** Given only with the end of the whole text, so that nobody replaces what they have not read. */
	readonly revision?: string;
	/** Characters in the note or section, when this is only a part of it. */
	readonly total?: number;
	readonly next_cursor?: string;
	readonly outline?: readonly string[];
	/** Why there is no content. */
	readonly notice?: string;
}

export async function readNote(wiki: Wiki, request: ReadRequest): Promise<ReadResult> {
	const { budget, cursor, heading } = request;
	const note = await openNote(wiki, request.path);
	const { path } = note;
	const part = heading ?? note.subpath;
	const source = await textOfPart(wiki, note, part);

	if (source.text === undefined) return { path, content: "", notice: source.notice };

	const { pdf } = source;
	const text = pdf ? pdf.pages.map(labelled).join("") : source.text;

	// The stamp is not the revision, which the reader must not have before the end. It holds the
	// length since the two hosts' pdf.js may differ, and Obsidian may close between two calls.
	const stamp = await revisionOf(`${note.revision}#${part}#${text.length}`);
	const start = cursor ? offsetOf(cursor, stamp, path) : 0;
	const rest = text.slice(start);
	const place = { path, ...(pdf && { page: pageAt(pdf.pages, start), pages: pdf.total }) };
	const last = { ...place, content: rest, revision: part === "" ? note.revision : undefined };
	const limit = request.limit ?? Infinity;

	if (rest.length <= Math.min(limit, budget) && sizeOf(last) <= budget) return last;

	const outline = start === 0 && isNote(path) ? outlineOf(text, budget * OUTLINE_SHARE) : undefined;
	const frame = {
		...place,
		content: "",
		total: text.length,
		next_cursor: `${text.length}.${stamp}`,
		outline,
	};
	const content = firstPart(rest, limit, budget - sizeOf(frame));

	return { ...frame, content, next_cursor: `${start + content.length}.${stamp}` };
}

function labelled({ number, text }: PdfPage): string {
	if (text) return `[Page ${number}]\n${text}\n\n`;

	return `[Page ${number}: ${text === null ? "damaged" : "no text layer"}]\n\n`;
}

function pageAt(pages: readonly PdfPage[], offset: number): number | undefined {
	let end = 0;

	return pages.find((page) => (end += labelled(page).length) > offset)?.number;
}

function offsetOf(cursor: string, stamp: string, path: string): number {
	const [, offset, stamped] = CURSOR.exec(cursor) ?? [];

	if (!stamped) {
		throw new SparksError(
			"invalid_input",
			"That is not a cursor from this tool. Pass next_cursor unchanged.",
		);
	}

	if (stamped !== stamp) {
		throw new SparksError(
			"conflict",
			`${path} has changed since that cursor was given, or it was for another heading. Read again from the start.`,
		);
	}

	return Number(offset);
}

function outlineOf(text: string, room: number): readonly string[] {
	const lines = parseNote(text).headings.map(
		(each) => `${"#".repeat(each.level)} ${clip(each.text, 100)}`,
	);

	return firstThatFit(lines, room);
}

/** Never empty, so that a cursor always moves on. */
function firstPart(text: string, limit: number, room: number): string {
	const fits = (length: number): boolean => sizeOf(prefixOf(text, length)) <= room;
	const length = room === Infinity ? limit : largestThatFits(Math.min(limit, room), fits);

	return prefixOf(text, length) || text.slice(0, 2);
}
