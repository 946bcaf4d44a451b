import type { Splice } from "../../markdown/edits/splice";
import { WORD, type Entry } from "../../markdown/index-note/entries";
import { labelOf } from "../../markdown/index-note/mentions";
import type { Section } from "../../markdown/index-note/outline";
import { keptLines } from "../../markdown/kept-text";
import { lineCounter } from "../../markdown/text";
import { fold, nameOf } from "../../vault/paths";
import { groupBy } from "../tally";
import type { FormerPages } from "./former-pages";
import { GO_HEADINGS, nameKey, ownHeadings } from "./headings";
import { hasCheckbox, type IndexNote, type LiveEntry } from "./index-note";
import { showCounts, sourceCount, type NewLine } from "./line-style";
import { looseName } from "./successors";

const GO_SECTIONS = new Set(GO_HEADINGS.values());

export interface Tidied {
	readonly removed: number;
	/** Lines that were taken out of the wrong section, and must be added again. */
	readonly displaced: readonly NewLine[];
}

/** Takes out lines that say nothing of pages that are gone, and brings counts of sources up to date. */
export function tidyLines(index: IndexNote, former: FormerPages): Tidied {
	const [isKept, lineAt] = [keptLines(index.text), lineCounter(index.text)];
	const mayGo = ({ start }: Entry): boolean => !isKept(lineAt(start));

	const gone = index.outline.sections
		.flatMap((section) => goneIn(index, section, former))
		.filter(mayGo);
	const { repeated, misplaced } = index.isGoFormat
		? strayLines(index.live.filter(({ entry }) => mayGo(entry)))
		: { repeated: [], misplaced: [] };
	const leaving = new Set([...gone, ...[...repeated, ...misplaced].map(({ entry }) => entry)]);
	const staying = index.live.filter(({ entry }) => !leaving.has(entry));

	index.edit([...removals(index.text, leaving), ...recounts(index, staying)]);

	return {
		removed: gone.length + repeated.length,
		displaced: misplaced.map(({ entry, page }) => ({
			page,
			description: entry.description.text,
			link: entry.subject.original,
		})),
	};
}

/** A number in brackets is ours to change only where such counts are the rule. */
export function recounts(index: IndexNote, entries: readonly LiveEntry[]): Splice[] {
	const { isGoFormat } = index;
	if (!isGoFormat && !showCounts(index.catalogue.map(({ entry }) => entry))) return [];

	return entries.flatMap((live) => {
		const { value, start, end } = live.entry.count;
		const { sources } = live.page;
		const isCounted = value !== undefined || (isGoFormat && isGoLine(live));

		return isCounted && sources !== null && sources !== (value ?? 0)
			? [{ start, end, text: sourceCount(live.page) }]
			: [];
	});
}

/** A link to a page that was never written is a plan, so there must be a sign that it once was. */
function goneIn(index: IndexNote, section: Section, former: FormerPages): Entry[] {
	if (ownHeadings(section).length > 0) return [];

	return section.entries.filter((entry) => {
		if (index.pathOf(entry.subject) !== undefined) return false;

		const { target } = entry.subject;
		const page = former.behind(entry.subject, index);
		const [folder = "", name] = target.split("/");
		const isGenerated =
			name !== undefined &&
			GO_SECTIONS.has(section.heading) &&
			(entry.count.value !== undefined ||
				(nameKey(folder) === nameKey(section.heading) && index.hasNotice));

		return (page !== undefined || isGenerated) && saysNothing(entry, page?.title);
	});
}

/** The Go program's agents append lines at the end, and leave it to the program to file them. */
function strayLines(live: readonly LiveEntry[]): { repeated: LiveEntry[]; misplaced: LiveEntry[] } {
	const repeated: LiveEntry[] = [];
	const misplaced: LiveEntry[] = [];

	for (const lines of groupBy(live.filter(isGoLine), ({ page }) => page).values()) {
		const worded =
			lines.length > 1 ? lines.filter(({ entry, page }) => !saysNothing(entry, page.title)) : lines;
		const kept = worded.length > 0 ? worded : lines.slice(0, 1);

		repeated.push(...lines.filter((line) => !kept.includes(line)));
		misplaced.push(...kept.filter(isMisplaced));
	}

	return { repeated, misplaced };
}

function isGoLine({ entry, section }: LiveEntry): boolean {
	return (
		GO_SECTIONS.has(section.heading) && section.level === 2 && entry.lead === "- " && !entry.row
	);
}

function isMisplaced({ entry, page, section }: LiveEntry): boolean {
	const heading = GO_HEADINGS.get(fold(page.type ?? "")) ?? section.heading;

	return heading !== section.heading && entry.itemEnd === entry.end && entry.tail.trim() === "";
}

/** Whether all that the line holds could be written again from the page's name and title. */
function saysNothing(entry: Entry, title = ""): boolean {
	const { subject, description, row, tail } = entry;
	const names = [nameOf(subject.target), title].map(looseName);
	const cells =
		row?.cells.filter((cell, column) => column !== row.linkColumn && WORD.test(cell)) ?? [];
	const words = [labelOf(subject) ?? [], cells].flat();

	return (
		description.text === "" &&
		tail.trim() === "" &&
		entry.itemEnd === entry.end &&
		subject.link === subject.target &&
		!/["']\s*\)$/.test(subject.original) &&
		!hasCheckbox(entry) &&
		words.every((text) => names.includes(looseName(text.replaceAll("\\", ""))))
	);
}

/** A list that is emptied takes the blank line above it along. */
function removals(text: string, entries: ReadonlySet<Entry>): Splice[] {
	const runs: { start: number; end: number }[] = [];

	for (const { start, end } of [...entries].sort((a, b) => a.start - b.start)) {
		const last = runs.at(-1);

		if (last?.end === start) last.end = end;
		else runs.push({ start, end });
	}

	return runs.map(({ start, end }) => {
		const [, blank = ""] = /\n(\r?\n)$/.exec(text.slice(Math.max(0, start - 3), start)) ?? [];
		const isLast = /^(?:\r?\n|$)/.test(text.slice(end, end + 2));

		return { start: isLast ? start - blank.length : start, end, text: "" };
	});
}
