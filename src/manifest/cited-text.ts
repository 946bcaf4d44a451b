import { readArchive } from "../markdown/captures/archive";
import { parseNote } from "../markdown/parse-note";
import { matchHeadings, sectionOf } from "../markdown/sections";
import type { Role } from "../vault/layout";
import { fold } from "../vault/paths";

/** The part of a source that a subpath names, or undefined when there is no such part. */
export function citedText(text: string, role: Role, subpath: string): string | undefined {
	if (subpath === "") return text;

	if (role === "archive") {
		const entry = readArchive(text).find(({ id }) => id === subpath);

		if (entry) return entry.text;
	}

	const { headings, blocks } = parseNote(text);

	if (subpath.startsWith("^")) {
		const block = blocks.find(({ id }) => fold(id) === fold(subpath.slice(1)));

		return block && paragraphAround(text, block.line);
	}

	const [heading] = matchHeadings(headings, subpath);

	if (!heading) return undefined;

	const { start, end } = sectionOf(text, headings, heading);

	return text.slice(start, end);
}

/** Whether a page that cited this part of `before` now rests on other words. */
export function citedTextChanged(
	before: string,
	after: string,
	role: Role,
	subpath: string,
): boolean {
	const was = comparable(citedText(before, role, subpath));
	const is = comparable(citedText(after, role, subpath));

	// A part that did not exist, such as an entry cited before it was archived, has not changed.
	if (was === undefined || was === is) return false;

	// A day's archive grows with each ingest, which alters nothing that was cited.
	return !(role === "archive" && subpath === "" && is?.startsWith(was));
}

function comparable(text: string | undefined): string | undefined {
	return text?.replaceAll("\r\n", "\n").trim();
}

function paragraphAround(text: string, line: number): string {
	const lines = text.split("\n");
	let first = line - 1;
	let last = line - 1;

	// An id on a line of its own belongs to the block above the blank line.
	if (lines[first]?.trim().startsWith("^")) first = Math.max(0, first - 2);
	while (lines[first - 1]?.trim()) first--;
	while (lines[last + 1]?.trim()) last++;

	return lines.slice(first, last + 1).join("\n");
}
