/**
 * A day's archive is a title, and then each entry under a heading that is its id. yogirk/sparks
 * writes the same files as `---`, text, `---`, text, and either program may append to the other's.
 */

import { bodyOf, bodyStartOf, splitFrontmatter } from "../frontmatter";
import { blockLinesOf, linesOf, tidyLines } from "../lines";
import { matchAt } from "../lookahead";
import { lineCounter, lineEndingOf, withLineEndings } from "../text";
import { missingCloser } from "./open-blocks";

export interface ArchivedEntry {
	/** Undefined for an entry that yogirk/sparks or a person wrote. */
	readonly id: string | undefined;
	/** With LF endings, and without its heading or rule. */
	readonly text: string;
	/** Where `text` stands in the file. */
	readonly start: number;
	readonly end: number;
	readonly line: number;
}

interface Part {
	readonly id: string | undefined;
	readonly start: number;
	readonly end: number;
}

const ID_HEADING = /(^|\n)## (c-[\da-f]{8})[ \t\r]*(?=\n|$)/g;
const UNDER_HEADING = /\n(?:\r?\n)?/y;
const TITLE = /^\s*# \d{4}-\d\d-\d\d[ \t\r]*(?:\n|$)/;

/**
 * An entry as it will stand under its heading. A block left open is closed, and a line that would
 * be read as the start of another entry is escaped. Nothing else changes.
 */
export function archivedForm(raw: string): string {
	const escaped = tidyLines(raw).replace(ID_HEADING, (heading) => heading.replace("#", "\\#"));
	const closer = missingCloser(escaped);
	const text = closer ? `${escaped}\n${closer}` : escaped;

	// With a space after it, a rule looks the same but is no longer a separator.
	let form = "";
	let from = 0;

	for (const start of appendedRules(text)) {
		form += `${text.slice(from, start)}--- `;
		from = start + "---".length;
	}

	return form + text.slice(from);
}

/** The archive with the entries added. What was there is always a prefix of the result. */
export function appendToArchive(
	existing: string | undefined,
	date: string,
	entries: readonly { id: string; raw: string }[],
): string {
	const before = existing ?? "";
	if (entries.length === 0) return before;

	const lead = before.trim() === "" ? `${before && "\n"}# ${date}\n\n` : leadAfter(before);
	const added = entries.map(({ id, raw }) => `## ${id}\n\n${archivedForm(raw)}\n\n`).join("");

	return before + withLineEndings(lead + added, lineEndingOf(before));
}

/** Every entry of an archive, whichever program wrote it, in order. */
export function readArchive(text: string): ArchivedEntry[] {
	const lineAt = lineCounter(text);

	return splitAtIds(text)
		.flatMap((part) => splitAtRules(text, part))
		.map(({ id, start: from, end: to }) => {
			const stretch = text.slice(from, to).trimEnd();
			const start = from + stretch.lastIndexOf("\n", stretch.search(/\S/)) + 1;

			return {
				id,
				text: tidyLines(stretch),
				start,
				end: from + stretch.length,
				line: lineAt(start),
			};
		})
		.filter((entry) => entry.id !== undefined || entry.text !== "");
}

/** What must come between the existing text and a new heading, for Obsidian to see that heading. */
function leadAfter(existing: string): string {
	let lead = existing.endsWith("\n") ? "" : "\n";

	// Left open, the first rule would pair with any later one, and make properties of all between.
	if (/^---\r?\n/.test(existing + lead) && !splitFrontmatter(existing + lead)) lead += "---\n";

	const text = existing + lead;
	const closer = missingCloser(bodyOf(text));
	if (closer) return `${lead}${closer}\n\n`;

	return /\n\r?\n$/.test(text.slice(-3)) ? lead : `${lead}\n`;
}

function splitAtIds(text: string): Part[] {
	const bodyStart = bodyStartOf(text);
	const title = TITLE.exec(text.slice(bodyStart));
	const parts: Part[] = [];

	// Only above our title is a leading block the file's properties, and not its first entry.
	let start = title ? bodyStart + title[0].length : 0;
	let id: string | undefined;

	for (const heading of text.matchAll(ID_HEADING)) {
		parts.push({ id, start, end: Math.max(start, heading.index) });
		id = heading[2];
		start = heading.index + heading[0].length;
		start += matchAt(UNDER_HEADING, text, start)?.[0].length ?? 0;
	}

	return [...parts, { id, start, end: text.length }];
}

/** Parts off the entries that yogirk/sparks wrote. It never has a rule inside one. */
function splitAtRules(text: string, part: Part): Part[] {
	const stretch = text.slice(part.start, part.end);
	const [firstRule = stretch.length] = part.id === undefined ? [0] : appendedRules(stretch);
	const parts: Part[] = [];
	let { id, start } = part;

	for (const line of linesOf(stretch, firstRule)) {
		if (line.text !== "---") continue;

		parts.push({ id, start, end: part.start + line.start });
		id = undefined;
		start = part.start + line.next;
	}

	return [...parts, { id, start, end: part.end }];
}

/**
 * The rules that look as if yogirk/sparks had appended them to one of our entries: each comes after
 * the blank line that ends an entry, and has text right below it.
 */
function* appendedRules(text: string): Generator<number> {
	let afterBlank = false;
	let rule: number | undefined;

	for (const line of blockLinesOf(text)) {
		const blank = line.text.trim() === "";
		if (rule !== undefined && !blank) yield rule;

		rule = afterBlank && !line.block && line.text === "---" ? line.start : undefined;
		afterBlank = blank;
	}
}
