import { readDateLine } from "./dates";
import { splitFrontmatter } from "./frontmatter";
import { HASHES, readHeading } from "./heading-line";
import { blockLinesOf, tidyLines } from "./lines";

const DATE = /\d{4}[-/.]\d\d?[-/.]\d\d?|\d{4}年\d\d?月\d\d?日/;

/** A heading, a list item, a table row or a bare line that opens with a date, however marked up. */
const DATED_LINE = new RegExp(`^(${HASHES} +|[-*+] +|\\| *)?[[*\`]{0,3}(${DATE.source})(?!\\d)`);

export interface DatedEntry {
	readonly date: string;
	readonly text: string;
	readonly line: number;
}

export interface EntryPlace {
	readonly date: string;
	readonly line: number;
	/** Its first line. */
	readonly opening: string;
	readonly start: number;
	readonly end: number;
}

/** A log's entries in the order written. */
export function readLog(text: string): DatedEntry[] {
	return findEntries(text).map(({ date, line, start, end }) => ({
		date,
		line,
		text: tidyLines(text.slice(start, end)),
	}));
}

/**
 * An entry that opens with a heading runs to the next heading of its rank, and so may hold dated
 * lines of its own. Any other runs to the next date or heading.
 */
export function findEntries(text: string): EntryPlace[] {
	const { bodyStart = 0, bodyLine = 1 } = splitFrontmatter(text) ?? {};
	const entries: EntryPlace[] = [];
	let open: (Omit<EntryPlace, "end"> & { level: number }) | undefined;

	const close = (end: number): void => {
		if (open) entries.push({ ...open, end });
		open = undefined;
	};

	for (const { text: content, number, start, block } of blockLinesOf(text, bodyStart)) {
		if (block) continue;

		const level = readHeading(content)?.level ?? Infinity;
		const date = dateOpening(content);
		const startsEntry =
			date !== undefined && (level < Infinity || !open || open.level === Infinity);

		if (startsEntry || (open && level < Infinity && level <= open.level)) close(start);
		if (startsEntry) open = { date, line: bodyLine + number - 1, opening: content, start, level };
	}

	close(text.length);

	return entries;
}

/** The date with which a line opens, if it could open an entry. */
export function dateOpening(line: string): string | undefined {
	const written = DATED_LINE.exec(line)?.[2];
	const found = written === undefined ? undefined : readDateLine(written);

	return found?.kind === "date" ? found.date : undefined;
}
