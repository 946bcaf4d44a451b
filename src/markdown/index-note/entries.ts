import type { Extent } from "../edits/splice";
import type { Line } from "../lines";
import type { Mention } from "./mentions";

export const LIST_MARKER = /^[\s>]*(?:[-*+]|\d{1,9}[.)])\s+(?:\[.\]\s+)?/;
export const WORD = /[\p{L}\p{N}]/u;

const EMPHASIS_END = /^[*_]{1,3}/;
const SEPARATOR = /^\s*(?:—{1,2}|[–:：·|→]|-{1,3}>?(?=\s|$))?\s*/;
const PLAIN_SEPARATOR = /[—–:：-]/;
const SOURCE_COUNT = /\s\((\d+) sources?\)$/;
const COMMENT = /\s(?:%%|<!--)/;
const BLOCK_ID = /\s\^[a-z\d-]+$/i;

export interface Description extends Extent {
	/** Empty when there is none, and the extent is then where one would go. */
	readonly text: string;
	/** Part of the extent. Undefined when the description has a table's cell to itself. */
	readonly separator: string | undefined;
}

/** `(2 sources)` and the space before it. With no value, the extent is where it would go. */
export interface SourceCount extends Extent {
	readonly value: number | undefined;
}

/** A line or a table's row that is about one page: its link comes first, and then what it is. */
export interface Entry extends Extent {
	readonly subject: Mention;
	/** What stands before the link in its line or cell, such as `- ` or `1. **`. */
	readonly lead: string;
	/** The emphasis that closes after the link. */
	readonly closer: string;
	readonly description: Description;
	readonly count: SourceCount;
	/** All else after the description: a comment, a block id, or the spaces that break a line. */
	readonly tail: string;
	/** For a table's row. */
	readonly row?: { readonly cells: readonly string[]; readonly linkColumn: number };
	/** Past any lines that are indented under it, while `end` is only past its own. */
	itemEnd: number;
}

/** Reads a line or a cell. Nothing for a sentence that only holds a link, or for a run of links. */
export function readEntry(
	text: string,
	offset: number,
	mentions: readonly Mention[],
	line: Line,
): Entry | undefined {
	const [subject] = mentions;
	if (!subject || subject.original.startsWith("!")) return undefined;

	const lead = text.slice(0, subject.start - offset);
	if (WORD.test(lead.replace(LIST_MARKER, ""))) return undefined;

	const afterLink = text.slice(subject.end - offset);
	const closer = (/[*_]$/.test(lead) && EMPHASIS_END.exec(afterLink)?.[0]) || "";
	const rest = afterLink.slice(closer.length);
	const whole = rest.trimEnd().replace(BLOCK_ID, "");
	const counted = SOURCE_COUNT.test(whole) ? whole : beforeComment(whole);
	const count = SOURCE_COUNT.exec(counted);
	const uncounted = counted.slice(0, count?.index);
	const said = beforeComment(uncounted);
	const separator = SEPARATOR.exec(said)?.[0] ?? "";

	const isSentence = said.trim() !== "" && separator.trim() === "" && !LIST_MARKER.test(lead);
	const isRun = mentions.length > 1 && !describes(separator, text, offset, mentions);
	if (isRun || (isSentence && !subject.inTable)) return undefined;

	const start = subject.end + closer.length;
	const end = start + said.length;

	return {
		subject,
		lead,
		closer,
		description: { text: said.slice(separator.length), separator, start, end },
		count: {
			value: count ? Number(count[1]) : undefined,
			start: start + uncounted.length,
			end: start + counted.length,
		},
		tail: uncounted.slice(said.length) + rest.slice(counted.length),
		start: line.start,
		end: line.next,
		itemEnd: line.next,
	};
}

function beforeComment(text: string): string {
	const start = text.search(COMMENT);

	return start === -1 ? text : text.slice(0, start).trimEnd();
}

/** Whether the links after the first stand among words, behind a separator. */
function describes(
	separator: string,
	text: string,
	offset: number,
	mentions: readonly Mention[],
): boolean {
	const gaps = mentions.map(({ end }, index) =>
		text.slice(end - offset, (mentions[index + 1]?.start ?? Infinity) - offset),
	);

	return PLAIN_SEPARATOR.test(separator) && gaps.some((gap) => WORD.test(gap));
}
