import { citedText } from "../../manifest/cited-text";
import { parseNote } from "../../markdown/parse-note";
import { sectionOf } from "../../markdown/sections";
import { SparksError } from "../../vault/errors";
import { firstThatFit, largestThatFits, sizeOf } from "../../vault/fitting";
import { describeSize } from "../../vault/limits";
import { isNote } from "../../vault/paths";
import { clip, prefixOf } from "../../vault/wording";
import type { Wiki } from "../wiki";
import { findHeading } from "./find-heading";
import { openNote, revisionOf, type OpenedNote } from "./open-note";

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

	if (note.text === undefined) {
		return {
			path,
			content: "",
			notice: `${path} (${describeSize(note.size)}) has no text that Sparks can read.`,
		};
	}

	const part = heading ?? note.subpath;
	const text = part === "" ? note.text : partOf(wiki, note, note.text, part);

	// The stamp is not the revision, which the reader must not have before the end.
	const stamp = await revisionOf(`${note.revision}#${part}`);
	const start = cursor ? offsetOf(cursor, stamp, path) : 0;
	const rest = text.slice(start);
	const last = { path, content: rest, revision: part === "" ? note.revision : undefined };
	const limit = request.limit ?? Infinity;

	if (rest.length <= Math.min(limit, budget) && sizeOf(last) <= budget) return last;

	const outline = start === 0 && isNote(path) ? outlineOf(text, budget * OUTLINE_SHARE) : undefined;
	const frame = {
		path,
		content: "",
		total: text.length,
		next_cursor: `${text.length}.${stamp}`,
		outline,
	};
	const content = firstPart(rest, limit, budget - sizeOf(frame));

	return { ...frame, content, next_cursor: `${start + content.length}.${stamp}` };
}

function partOf({ layout }: Wiki, { path }: OpenedNote, text: string, subpath: string): string {
	const role = layout.roleOf(path);

	// An entry may hold headings of its own, so it does not end where a section would.
	const cited =
		role === "archive" || subpath.startsWith("^") ? citedText(text, role, subpath) : undefined;

	if (cited !== undefined) return cited;

	const { headings } = parseNote(text);
	const { start, end } = sectionOf(text, headings, findHeading(path, headings, subpath));

	return text.slice(start, end);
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
