import { readDateLine } from "../dates";
import { type BlockLine, blockLinesOf, linesOf, tidyLines } from "../lines";
import { withoutLoneReturns } from "../lone-returns";
import { lineAt, lineEndingOf, withLineEndings } from "../text";
import { isHeaderLine, isLoneTitle } from "./inbox-header";
import {
	clippingPropertiesEnd,
	inboxPropertiesEnd,
	isRule,
	mayOpenProperties,
	opensWithClipping,
} from "./property-blocks";

export { NEW_INBOX } from "./inbox-header";

export interface InboxEntry {
	/** The whole entry, date line included, with LF endings and no blank lines around it. */
	readonly raw: string;
	/** `raw` without its date line, trimmed. Never empty: a date that stands alone is kept. */
	readonly content: string;
	readonly date: string | undefined;
	/** Why a first line that looks like a date was kept as text. */
	readonly dateWarning?: string;
	readonly line: number;
	/** The stretch that goes when the entry is removed: its text, and the rules that follow it. */
	readonly start: number;
	readonly end: number;
	/** No rule or header line would part its neighbours, were that stretch cut out. */
	readonly unruled: boolean;
}

export interface InboxOptions {
	/** What text above the first rule is, unless it is known to be a header. By default, an entry. */
	readonly preamble?: "entry" | "header";
}

/** A run of lines between rules, header lines and clippings. */
interface Stretch {
	readonly line: number;
	readonly start: number;
	textEnd: number;
	/** Where a header line that follows it starts. */
	headerStart?: number;
	readonly afterRule: boolean;
	readonly inPreamble: boolean;
	readonly afterHeaderLine: boolean;
}

const BLOCK_NAMES = { code: "code fence", maths: "maths block", comment: "comment" } as const;

/** The captures in an inbox. `warnings` are about the file; an entry carries its own. */
export function splitInbox(
	saved: string,
	{ preamble = "entry" }: InboxOptions = {},
): { entries: InboxEntry[]; warnings: string[] } {
	const text = withoutLoneReturns(saved);
	const bodyStart = preamble === "entry" && opensWithClipping(text) ? 0 : inboxPropertiesEnd(text);
	const { stretches, warnings } = findStretches(text, bodyStart);
	const entries: InboxEntry[] = [];

	for (const [index, stretch] of stretches.entries()) {
		const { line, start, headerStart, afterRule, inPreamble } = stretch;
		const raw = tidyLines(text.slice(start, stretch.textEnd));

		if (inPreamble && !stretch.afterHeaderLine && isLoneTitle(raw)) continue;

		if (inPreamble && preamble === "header") {
			warnings.push(
				`The text at line ${line} is above the first rule, so it is kept as the inbox's header. ` +
					"To have it ingested, move it below a line of ---.",
			);
			continue;
		}

		const end = headerStart ?? stretches[index + 1]?.start ?? text.length;
		const unruled = !afterRule && headerStart === undefined;

		entries.push({ raw, ...readDate(raw), line, start, end, unruled });
	}

	return { entries, warnings };
}

/**
 * Cuts out entries that `splitInbox` found in this same text. All else keeps its bytes. A rule or a
 * blank line is added only where the remaining text would otherwise be read differently.
 */
export function removeEntries(text: string, entries: readonly InboxEntry[]): string {
	const ending = lineEndingOf(text);
	const lines = withoutLoneReturns(text);
	const cuts: { start: number; end: number; unruled: boolean }[] = [];

	for (const { start, end, unruled } of [...entries].sort((a, b) => a.start - b.start)) {
		const last = cuts.at(-1);

		if (last && start <= last.end) last.end = end;
		else cuts.push({ start, end, unruled });
	}

	let kept = "";
	let from = 0;

	for (const { start, end, unruled } of cuts) {
		const before = lines.slice(from, start);
		const after = lines.slice(end);
		const glue = start === 0 && unruled ? topJoint(after) : joint(before, after, unruled);

		kept += text.slice(from, start) + withLineEndings(glue, ending);
		from = end;
	}

	return kept + text.slice(from);
}

function findStretches(text: string, from: number): { stretches: Stretch[]; warnings: string[] } {
	const linesAbove = lineAt(text, from) - 1;
	const stretches: Stretch[] = [];
	const warnings: string[] = [];

	let open: Stretch | undefined;
	let afterRule = false;
	let inPreamble = true;
	let afterHeaderLine = false;
	let clippingBodyStart = 0;

	const begin = ({ number, start, next }: BlockLine): Stretch => {
		const line = linesAbove + number;
		const stretch = { line, start, textEnd: next, afterRule, inPreamble, afterHeaderLine };

		stretches.push(stretch);
		afterRule = false;

		return stretch;
	};

	for (const line of blockLinesOf(text, from)) {
		const plain = !line.block && line.start >= clippingBodyStart;

		if (plain && isRule(line.text)) {
			clippingBodyStart = clippingPropertiesEnd(text, line.start) ?? 0;
			inPreamble = false;
			open = clippingBodyStart ? begin(line) : undefined;
			afterRule = !open;
		} else if (plain && inPreamble && isHeaderLine(line.text)) {
			if (open) open.headerStart = line.start;
			open = undefined;
			afterHeaderLine = true;
		} else if (line.text.trim() !== "" && (open || !inPreamble || !isOnlyComment(line))) {
			open ??= begin(line);
			open.textEnd = line.next;

			if (line.opens && !line.block) {
				warnings.push(
					`The ${BLOCK_NAMES[line.opens]} at line ${linesAbove + line.number} is never closed, ` +
						"so its entry ends at the next rule.",
				);
			}
		}
	}

	return { stretches, warnings };
}

/** Text may follow the end of a comment on its last line. */
function isOnlyComment({ block, opens, text }: BlockLine): boolean {
	return block === "comment" && (opens !== undefined || !/(?:-->|%%)\s*\S/.test(text));
}

function readDate(raw: string): Pick<InboxEntry, "content" | "date" | "dateWarning"> {
	const [first] = linesOf(raw);
	const reading = first && readDateLine(first.text);
	const content = raw.trim();

	if (!reading) return { content, date: undefined };

	if (reading.kind === "unclear") {
		const dateWarning = `${reading.reason}, so it is kept as text. Write dates as YYYY-MM-DD.`;

		return { content, date: undefined, dateWarning };
	}

	return { content: raw.slice(first.next).trim() || content, date: reading.date };
}

/** What goes in place of a cut, so that its neighbours neither merge nor turn into frontmatter. */
function joint(before: string, after: string, unruled: boolean): string {
	const endsInBlank = /\n\r?\n$/.test(before.slice(-3));
	if (unruled) return endsInBlank ? "---\n\n" : "\n---\n\n";

	const [next] = linesOf(after);
	const fenceAbove = /---[ \t]*\r?\n$/.test(before.slice(before.lastIndexOf("---")));

	return fenceAbove && next && mayOpenProperties(next.text) && !isHeaderLine(next.text) ? "\n" : "";
}

/** At the top of the file, an entry may pass for a header, and a `---` would open properties. */
function topJoint(after: string): string {
	const ruled = "***\n\n";
	const [alone] = splitInbox(after).entries;
	const [underRule] = splitInbox(ruled + after).entries;
	const same = alone?.raw === underRule?.raw && (alone?.start ?? after.length) === 0;

	return same && !after.startsWith("---") ? "" : ruled;
}
