import { insertion, type Splice } from "../../markdown/edits/splice";
import type { Entry } from "../../markdown/index-note/entries";
import type { Section } from "../../markdown/index-note/outline";
import { largestThatFits } from "../../vault/fitting";
import { compareText, fold, stemOf } from "../../vault/paths";
import { best, groupBy } from "../tally";
import { GO_HEADINGS, headingFor, nameKey } from "./headings";
import type { IndexNote } from "./index-note";
import { LineStyle, type NewLine } from "./line-style";
import type { Page } from "./pages";
import { Placement, type Place } from "./placement";

const GO_ORDER = [...GO_HEADINGS.values()];

/** A list is taken to be sorted if at most this share of its lines are out of order. */
const STRAYS = 0.1;

type SortKey = (page: Pick<Page, "path" | "title">) => string;

const BY_TITLE: SortKey = ({ title }) => fold(title);
const BY_NAME: SortKey = ({ path }) => fold(stemOf(path));
const BY_NUMBERS: SortKey = (page) => BY_NAME(page).replace(/\d+/g, (run) => run.padStart(12, "0"));

/** Puts each line among its page's neighbours, or else in a new section. */
export function addLines(index: IndexNote, lines: readonly NewLine[]): void {
	if (lines.length === 0) return;

	index.addNoticeIfBare();

	const placement = new Placement(index);
	const model = best(placement.catalogues, ({ pages }) => [pages.length]);
	const byPlace = groupBy(sorted(lines, BY_TITLE), ({ page }) => placement.placeFor(page));
	const byHeading = groupBy(byPlace.get(undefined) ?? [], ({ page }) =>
		headingFor(page, index.path),
	);

	const inPlaces = [...byPlace].flatMap(([place, placed]) => {
		if (!place) return [];

		return place.group
			? intoGroup(index, place, placed, model)
			: [insertion(place.section.end, `\n${newGroup(index, placed, model)}`)];
	});

	const level = model?.section.lineage.findLast(({ heading }) => heading)?.level ?? 2;

	const inNewSections = [...byHeading]
		.sort(([a], [b]) => rankOf(a) - rankOf(b) || compareText(a, b))
		.map(([heading, placed]) =>
			insertion(
				sectionBefore(index, heading, placement)?.end ?? index.text.length,
				`\n${"#".repeat(level)} ${heading}\n\n${newGroup(index, placed, model)}`,
			),
		);

	index.edit([...inPlaces, ...inNewSections]);
}

function intoGroup(
	index: IndexNote,
	place: Place,
	lines: readonly NewLine[],
	model?: Place,
): Splice[] {
	const { entries = [], table } = place.group ?? {};
	const style = new LineStyle(index, entries.length > 0 ? entries : entriesOf(model), table);
	const order = style.isNumbered ? undefined : orderOf(index, entries);
	const end = table?.end ?? entries.at(-1)?.itemEnd ?? place.section.end;

	if (!order)
		return lines.map((line, at) => insertion(end, style.write(line, entries.length + at + 1)));

	return sorted(lines, order.keyOf).map((line) => {
		const key = order.keyOf(line.page);
		const before = largestThatFits(
			entries.length,
			(amount) => (order.keys[amount - 1] ?? "") <= key,
		);

		return insertion(
			entries[before - 1]?.itemEnd ?? entries[0]?.start ?? end,
			style.write(line, 1),
		);
	});
}

function newGroup(index: IndexNote, lines: readonly NewLine[], model: Place | undefined): string {
	const table = index.isGoFormat ? undefined : model?.group?.table;
	const style = new LineStyle(index, entriesOf(model), table);

	return (table?.head ?? "") + lines.map((line, at) => style.write(line, at + 1)).join("");
}

/** The key that a list is sorted by, if it is, and each entry's own. */
function orderOf(
	index: IndexNote,
	entries: readonly Entry[],
): { keyOf: SortKey; keys: string[] } | undefined {
	const pages = entries.map(
		({ subject }) =>
			index.pageOf(subject) ?? { path: subject.target, title: stemOf(subject.target) },
	);

	const orders = (index.isGoFormat ? [BY_TITLE] : [BY_TITLE, BY_NAME, BY_NUMBERS]).map((keyOf) => {
		const keys = pages.map(keyOf);

		return { keyOf, keys, strays: keys.filter((key, at) => key < (keys[at - 1] ?? "")).length };
	});

	const order = best(orders, ({ strays }) => [-strays]);

	return order && (index.isGoFormat || order.strays <= pages.length * STRAYS) ? order : undefined;
}

/** A new section keeps to the Go program's order, and comes before the person's closing groups. */
function sectionBefore(
	index: IndexNote,
	heading: string,
	placement: Placement,
): Section | undefined {
	const { sections } = index.outline;
	const typed = sections.filter((section) => rankOf(section.heading) < GO_ORDER.length);
	const later =
		index.isGoFormat && typed.find((section) => rankOf(section.heading) > rankOf(heading));

	if (later) return sections[sections.indexOf(later) - 1];

	const listing = new Set([...typed, ...placement.catalogues.map(({ section }) => section)]);
	const last = sections.findLast((section) => listing.has(section));
	const outermost = last?.lineage.findLast((section) => section.heading);

	return sections.findLast(({ lineage }) => !outermost || lineage.includes(outermost));
}

function rankOf(heading: string): number {
	const rank = GO_ORDER.findIndex((each) => nameKey(each) === nameKey(heading));

	return rank === -1 ? GO_ORDER.length : rank;
}

function entriesOf(place: Place | undefined): readonly Entry[] {
	return place?.group?.entries ?? [];
}

function sorted(lines: readonly NewLine[], keyOf: SortKey): NewLine[] {
	return lines
		.map((line) => ({ line, key: keyOf(line.page) }))
		.sort((a, b) => compareText(a.key, b.key) || compareText(a.line.page.path, b.line.page.path))
		.map(({ line }) => line);
}
