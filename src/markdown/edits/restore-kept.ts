import { bodyStartOf } from "../frontmatter";
import {
	CLOSING_MARKER,
	compareSpans,
	keptSpans,
	lostText,
	type KeptSpan,
	type LostText,
} from "../kept-text";
import { linesOf } from "../lines";
import { gapAfter } from "../marked-block";
import { lineEndingOf, withLineEndings } from "../text";
import { applySplices, insertion, type Extent, type Splice } from "./splice";

/** The share of its words by which a changed span is still known. */
const LEAST_LIKENESS = 0.4;

/** Shorter words could stand in the new text by chance. */
const TELLING_LENGTH = 12;

export interface Restored {
	readonly lost: readonly LostText[];
	/** The later text, with just what was lost put back. */
	readonly text: string;
}

/** One lost span, and how it goes back. */
interface Return {
	readonly span: KeptSpan;
	/** With the later text's line endings. */
	readonly text: string;
	readonly splice: Splice;
}

/**
 * Kept text goes back over what is left of it, or else after the line that it followed. Where it
 * would not show there, it goes to the top. A note that was locked, or has gone, comes back whole.
 */
export function restoreKept(before: string, after: string | undefined): Restored {
	const lost = lostText(before, after);

	if (lost.length === 0) return { lost, text: after ?? "" };
	if (after === undefined || lost[0]?.kind === "locked") return { lost, text: before };

	const returns = planReturns(before, after);
	const inPlace = applySplices(
		after,
		returns.map(({ splice }) => splice),
	);
	const unseen = new Set(compareSpans(before, inPlace).lost.map(({ start }) => start));

	if (unseen.size === 0) return { lost, text: inPlace };

	const lifted = applySplices(
		after,
		returns.flatMap((each) => (unseen.has(each.span.start) ? toTop(after, each) : [each.splice])),
	);

	return { lost, text: lostText(before, lifted).length === 0 ? lifted : before };
}

function planReturns(before: string, after: string): Return[] {
	const { lost, gained } = compareSpans(before, after);
	const occupied: Extent[] = keptSpans(after).filter(({ closer }) => closer !== undefined);
	const unclaimed = new Set(gained);
	const isFree = ({ start, end }: Extent): boolean =>
		!occupied.some((other) => other.start < end && start < other.end);

	return lost.map((span, at) => {
		const text = withLineEndings(before.slice(span.start, span.end), lineEndingOf(after));
		const changed = lost.length === gained.length ? gained[at] : likest(text, after, unclaimed);

		const splice =
			(changed && overChanged(after, changed, span, text)) ??
			overRemains(after, text).find(isFree) ??
			overOpener(after, changed, text) ??
			asNewLines(after, formerPlaces(before, after, span).find(isFree)?.start, text);

		if (changed) unclaimed.delete(changed);
		occupied.push(splice);

		return { span, text, splice };
	});
}

function likest(text: string, after: string, spans: ReadonlySet<KeptSpan>): KeptSpan | undefined {
	const wordsOf = (part: string): string[] => part.match(/(?!keep\b)\b\w+|\P{ASCII}/gu) ?? [];
	const words = new Set(wordsOf(text));

	const [best] = [...spans]
		.map((span) => {
			const others = new Set(wordsOf(after.slice(span.start, span.end)));

			return { span, share: [...others].filter((word) => words.has(word)).length / words.size };
		})
		.sort((a, b) => b.share - a.share);

	return best && best.share >= LEAST_LIKENESS ? best.span : undefined;
}

/** Nothing for a span that has lost its closing marker, and so runs over text that was not kept. */
function overChanged(
	after: string,
	{ start, end, closer }: KeptSpan,
	span: KeptSpan,
	text: string,
): Splice | undefined {
	if (closer !== undefined) return { start, end, text };
	if (span.closer !== undefined) return undefined;

	// What was only added at the end stays, behind a marker that keeps it apart.
	return after.startsWith(text, start)
		? { start, end: start + text.length, text: closed(text, span) }
		: { start, end, text };
}

/** Over the same words, with both markers, one or none. */
function overRemains(after: string, text: string): Splice[] {
	const opened = text.indexOf("%%", "%%".length) + "%%".length;
	const closing = text.search(/%%[ \t]{0,8}\/keep[ \t]{0,8}%%$/i);
	const closed = closing === -1 ? text.length : closing;

	return [text, text.slice(0, closed), text.slice(opened), text.slice(opened, closed)]
		.map((part) => part.trim())
		.filter((part) => part.replace(/%%[^%]{0,21}%%/g, "").length >= TELLING_LENGTH)
		.map((part) => ({ start: after.indexOf(part), length: part.length }))
		.flatMap(({ start, length }) => (start === -1 ? [] : [{ start, end: start + length, text }]));
}

function overOpener(after: string, span: KeptSpan | undefined, text: string): Splice | undefined {
	return span && { start: span.start, end: after.indexOf("%%", span.start + 2) + 2, text };
}

/** After each line that stood above the span and is still there, nearest first. */
function formerPlaces(before: string, after: string, span: KeptSpan): Extent[] {
	if (span.closer === undefined) return [];

	const bodyStart = bodyStartOf(after);
	const lines = [...linesOf(after, bodyStart)].reverse();
	const ends = new Map(lines.map(({ text, next }) => [text, next]));
	const above = [...linesOf(before.slice(0, span.start), bodyStartOf(before))].reverse();
	const places = above.flatMap(({ text }) => (text.trim() ? (ends.get(text) ?? []) : []));

	return [...places, bodyStart].map((at) => ({ start: at, end: at }));
}

function toTop(after: string, { span, text, splice }: Return): Splice[] {
	return [asNewLines(after, bodyStartOf(after), closed(text, span)), { ...splice, text: "" }];
}

function closed(text: string, { closer }: KeptSpan): string {
	return closer === undefined ? `${text} ${CLOSING_MARKER}` : text;
}

function asNewLines(after: string, place: number | undefined, text: string): Splice {
	const at = place ?? after.length;
	const below = /^(?:\r?\n|$)/.test(after.slice(at, at + 2)) ? "\n" : "\n\n";

	return insertion(
		at,
		withLineEndings(gapAfter(after.slice(0, at)) + text + below, lineEndingOf(after)),
	);
}
