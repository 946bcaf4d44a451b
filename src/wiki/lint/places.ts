// Lint knows an issue's line. An editor needs the very link or words.
import type { Extent } from "../../markdown/edits/splice";
import { bodyStartOf } from "../../markdown/frontmatter";
import { scanInline } from "../../markdown/inline-scanner";
import { type Line, linesOf } from "../../markdown/lines";
import { findQuotations } from "../../markdown/quotations/find";
import { displayText, plainText } from "../../markdown/quotations/plain-text";
import type { Quotation } from "../../markdown/quotations/quotation";
import { findSecrets } from "../../markdown/secrets/find-secrets";
import { fileKey, linkKey, splitLink } from "../../vault/link-resolver";
import { clip } from "../../vault/wording";
import type { Issue } from "./issue";

/** `block` is a table, a callout or an embed, which a live preview draws in place of its text. */
export type Area = "page" | "properties" | "block" | "text";

export interface PlacedIssue {
	readonly issue: Issue;
	readonly area: Area;
	/** None for an issue of the whole page. Several where a line has the same link more than once. */
	readonly extents: readonly Extent[];
}

interface Note {
	readonly text: string;
	readonly lines: readonly Line[];
	readonly bodyStart: number;
	readonly quotations: () => readonly Quotation[];
}

type Locator = (target: string, line: Line, note: Note) => Extent[] | Promise<Extent[]>;

/** As lint cuts an issue's target. */
const LONGEST_TARGET = 400;

const TABLE_ROW = /^[\s>]*\|/;
const QUOTED = /^\s*>/;
const CALLOUT = /^[\s>]*>\s*\[!/;

const linksToTarget: Locator = (target, line) =>
	linksIn(line, (link) => clip(splitLink(link).path, LONGEST_TARGET) === target);

/** For the checks whose issues are about words on their line, even if that is the first. */
const LOCATORS: Readonly<Record<string, Locator>> = {
	"broken-links": linksToTarget,
	"ambiguous-links": linksToTarget,
	"broken-anchors": (target, line) =>
		linksIn(line, (link) => clip(link, LONGEST_TARGET) === target),
	"dead-sources": citations,
	"stale-pages": citations,
	"duplicate-aliases": wordsIn,
	"unverified-quotes": quoted,
	secrets: async (_target, line) => (await findSecrets(line.text)).map(shifted(line)),
};

/** @param text The note that the issues were found in, with LF endings. */
export async function placeIssues(text: string, issues: readonly Issue[]): Promise<PlacedIssue[]> {
	let quotations: readonly Quotation[] | undefined;

	const note: Note = {
		text,
		lines: [...linesOf(text)],
		bodyStart: bodyStartOf(text),
		quotations: () => (quotations ??= findQuotations(text).quotations),
	};

	const placed: PlacedIssue[] = [];

	for (const issue of issues) placed.push(await place(issue, note));

	return placed;
}

async function place(issue: Issue, note: Note): Promise<PlacedIssue> {
	const locate = LOCATORS[issue.check];
	const line = note.lines[issue.line - 1];

	if (!line?.text.trim() || (!locate && issue.line === 1)) {
		return { issue, area: "page", extents: [] };
	}

	const found = (await locate?.(issue.target ?? "", line, note)) ?? [];
	const extents = found.length > 0 ? found : wordsIn(line.text.trim(), line);

	return { issue, area: areaOf(line, extents, note), extents };
}

function areaOf(line: Line, extents: readonly Extent[], { text, lines, bodyStart }: Note): Area {
	if (line.start < bodyStart) return "properties";

	const isEmbed = extents.some(({ start }) => text.startsWith("![", start));

	return isEmbed || TABLE_ROW.test(line.text) || isInCallout(line, lines) ? "block" : "text";
}

function isInCallout({ number }: Line, lines: readonly Line[]): boolean {
	for (let index = number - 1; QUOTED.test(lines[index]?.text ?? ""); index--) {
		if (CALLOUT.test(lines[index]?.text ?? "")) return true;
	}

	return false;
}

function linksIn(line: Line, matches: (link: string) => boolean): Extent[] {
	return scanInline(line.text)
		.filter(({ kind, value }) => (kind === "link" || kind === "embed") && matches(value))
		.map(shifted(line));
}

/** A source is cited by a link of any spelling, or by its bare path. */
function citations(path: string, line: Line): Extent[] {
	const links = linksIn(line, (link) => linkKey(splitLink(link).path) === fileKey(path));

	return links.length > 0 ? links : wordsIn(path, line);
}

/** The last place, since on a property's line the key comes first and may hold the same letters. */
function wordsIn(words: string, line: Line): Extent[] {
	const start = words === "" ? -1 : line.text.lastIndexOf(words);

	return start === -1 ? [] : [shifted(line)({ start, end: start + words.length })];
}

/** A block quote's text lacks its `>` signs, so it is followed one line at a time. */
function quoted(target: string, line: Line, { lines, quotations }: Note): Extent[] {
	const quotation = quotations().find(
		(each) => each.line === line.number && clip(displayText(plainText(each.text))) === target,
	);

	const parts = (quotation?.text.split("\n") ?? []).flatMap((words, index) =>
		wordsIn(words.trim(), lines[line.number - 1 + index] ?? line),
	);

	const [first, last] = [parts[0], parts.at(-1)];

	return first && last && first.start < last.end ? [{ start: first.start, end: last.end }] : [];
}

function shifted(line: Line): (extent: Extent) => Extent {
	return ({ start, end }) => ({ start: line.start + start, end: line.start + end });
}
