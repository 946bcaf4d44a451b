import type { Draft } from "../../changes/draft";
import { inlineText } from "../../markdown/escape";
import { best } from "../tally";
import type { Wiki } from "../wiki";
import { addLines } from "./add-lines";
import { followPages, protectNamesakes } from "./follow-pages";
import { FormerPages } from "./former-pages";
import { nameKey, namesOf } from "./headings";
import { openIndexes, type Indexes, type IndexNote, type LiveEntry } from "./index-note";
import { LineStyle } from "./line-style";
import { canBeListed } from "./link-style";
import { Pages, plannedPage, type Page } from "./pages";
import { indexChooser } from "./placement";
import { recounts } from "./tidy-lines";

export interface SummaryResult {
	/** The index that holds the page's line. */
	readonly index?: string;
	readonly summary_skipped?: string;
}

/**
 * Plans a page's line in the index, with this description in place of any other. Call it once the
 * draft holds the page's new text. No other page's line is added or removed.
 */
export async function planSummary(
	wiki: Wiki,
	draft: Draft,
	path: string,
	summary: string,
): Promise<SummaryResult> {
	const bytes = wiki.layout.roleOf(path) === "page" ? await draft.read(path) : undefined;
	const page = bytes && (await plannedPage(wiki, path, bytes));

	if (!page || !canBeListed(page)) {
		return { summary_skipped: `${path} is not a page that the index can list.` };
	}

	const indexes = await openIndexes(wiki, new Pages(wiki, page), (each) => draft.readText(each));
	const former = await FormerPages.load(wiki);

	for (const index of indexes) protectNamesakes(index, page);
	followPages(wiki, indexes, former, page);

	for (const index of indexes) index.isHeldBack = false;

	const home = describe(indexes, page, inlineText(summary));

	for (const index of indexes) await index.saveIfEdited(draft);
	await former.add(page);

	return home.isHeldBack
		? { summary_skipped: `Its line in ${home.path} is locked or kept, and was left as it is.` }
		: { index: home.path };
}

function describe(indexes: Indexes, page: Page, description: string): IndexNote {
	const home = indexChooser(indexes)(page);

	const lines = indexes.flatMap((index) =>
		index.catalogue.filter((live) => live.page === page).map((live) => ({ index, live })),
	);

	// Of several lines for one page, the others are most likely in the person's own selections.
	const chosen = best(lines, ({ index, live: { section } }) => [
		index === home,
		section.lineage.some(({ heading }) => namesOf(page, index.path).has(nameKey(heading))),
		section.entries.length,
	]);

	if (chosen) redescribe(chosen.index, chosen.live, description);
	else addLines(home, [{ page, description }]);

	return chosen?.index ?? home;
}

function redescribe(index: IndexNote, live: LiveEntry, description: string): void {
	const { text, separator, start, end } = live.entry.description;
	if (text === description) return void index.edit(recounts(index, [live]));

	const joint =
		separator?.trim() && text ? separator : new LineStyle(index, live.section.entries).separator;

	index.edit([
		{ start, end, text: separator === undefined ? ` ${description} ` : joint + description },
		...recounts(index, [live]),
	]);
}
