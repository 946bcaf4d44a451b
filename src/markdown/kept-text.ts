import type { Extent } from "./edits/splice";
import { splitFrontmatter, readFrontmatter } from "./frontmatter";
import { matchesInProse } from "./literals";
import { lineCounter, withLineEndings } from "./text";

export const CLOSING_MARKER = "%% /keep %%";

const OPENER = /%%[ \t]{0,8}keep[ \t]{0,8}%%/i;

/** A marker, with its slash if it closes; a comment's mark; or an escape that disarms either. */
const MARK = /%%[ \t]{0,8}(\/?)keep[ \t]{0,8}%%|%%|<!--|-->|\\[\\%<]/gi;

const YES = /^(?:true|yes|on)$/i;
const LOCKING_LINE = /^["']?locked["']? ?: {1,8}["']?(?:true|yes|on)\b/im;

/** From a `%% keep %%` through its `%% /keep %%`, or else through the note's last word. */
export interface KeptSpan extends Extent {
	readonly line: number;
	/** Where the closing marker starts. Undefined when there is none. */
	readonly closer: number | undefined;
	/** It stands inside a comment, and so does not show. */
	readonly hidden: boolean;
}

/** What the person protected, and a later text no longer holds. */
export interface LostText {
	/** `locked` stands for the whole note. */
	readonly kind: "locked" | "kept";
	/** In the earlier text. */
	readonly line: number;
	/** With its markers. */
	readonly text: string;
}

/** A slip elsewhere in the properties does not unlock a note. */
export function isLocked(text: string): boolean {
	const yaml = splitFrontmatter(text)?.yaml ?? "";
	if (!/locked/i.test(yaml)) return false;

	const frontmatter = readFrontmatter(text);
	if (frontmatter.state !== "valid") return LOCKING_LINE.test(yaml);

	return Object.entries(frontmatter.properties).some(
		([key, value]) => key.toLowerCase() === "locked" && YES.test(String(value)),
	);
}

/** In order. Markers pair off like brackets, and those in code are only code. */
export function keptSpans(text: string): KeptSpan[] {
	if (!OPENER.test(text)) return [];

	const lineAt = lineCounter(text);
	const spans: KeptSpan[] = [];
	let open: Omit<KeptSpan, "end" | "closer"> | undefined;
	let commentEnd: string | undefined;
	let depth = 0;

	for (const { 0: mark, 1: slash, index } of matchesInProse(text, MARK)) {
		if (slash === "") {
			open ??= { start: index, line: lineAt(index), hidden: commentEnd !== undefined };
			depth++;
		} else if (slash === undefined) {
			commentEnd = commentEndAfter(mark, commentEnd);
		} else if (open && --depth === 0) {
			spans.push({ ...open, closer: index, end: index + mark.length });
			open = undefined;
		}
	}

	return open ? [...spans, { ...open, closer: undefined, end: text.trimEnd().length }] : spans;
}

/** Tells of any line, counted from 1, whether some of it is protected. */
export function keptLines(text: string): (line: number) => boolean {
	if (isLocked(text)) return () => true;

	const lineAt = lineCounter(text);
	const ranges = keptSpans(text).map(({ line, end }) => ({ first: line, last: lineAt(end) }));

	return (line) => ranges.some(({ first, last }) => first <= line && line <= last);
}

/**
 * Kept text may stand elsewhere in the note, and any text may have other line endings.
 *
 * @param after Undefined when the note has gone.
 */
export function lostText(before: string, after: string | undefined): LostText[] {
	if (isLocked(before)) {
		const isSame = after !== undefined && withLf(after) === withLf(before);

		return isSame ? [] : [{ kind: "locked", line: 1, text: before }];
	}

	return compareSpans(before, after ?? "").lost.map(({ line, start, end }) => ({
		kind: "kept",
		line,
		text: before.slice(start, end),
	}));
}

/** The spans of each text that the other lacks. One that has been hidden is in both lists. */
export function compareSpans(
	before: string,
	after: string,
): { lost: KeptSpan[]; gained: KeptSpan[] } {
	const earlier = keptSpans(before);
	if (earlier.length === 0) return { lost: [], gained: [] };

	const gained = new Set(keptSpans(after));
	const byContent = new Map<string, KeptSpan[]>();

	for (const span of gained) {
		const content = contentOf(after, span);

		byContent.set(content, [...(byContent.get(content) ?? []), span]);
	}

	const lost = earlier.filter((span) => {
		const whole = withLf(before.slice(span.start, span.end));

		// To close a span where it ended takes nothing from it.
		const twin = byContent
			.get(contentOf(before, span))
			?.find(
				(other) =>
					gained.has(other) &&
					(span.hidden || !other.hidden) &&
					(span.closer === undefined || withLf(after.slice(other.start, other.end)) === whole),
			);

		return !twin || !gained.delete(twin);
	});

	return { lost, gained: [...gained] };
}

function contentOf(text: string, { start, closer, end }: KeptSpan): string {
	return withLf(text.slice(start, closer ?? end)).trimEnd();
}

/** The mark that would end the open comment, once this one has been read. */
function commentEndAfter(mark: string, commentEnd: string | undefined): string | undefined {
	if (commentEnd !== undefined) return mark === commentEnd ? undefined : commentEnd;

	return { "%%": "%%", "<!--": "-->" }[mark];
}

function withLf(text: string): string {
	return withLineEndings(text, "\n");
}
