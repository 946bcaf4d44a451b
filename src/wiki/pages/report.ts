import { firstThatFit } from "../../vault/fitting";
import { similarPages, type SimilarPage } from "../duplicates/similar-pages";
import type { Issue } from "../lint/issue";
import { reportOnQuotes, type QuoteReport } from "../quotes/report";
import type { Wiki } from "../wiki";

/** What is wrong with a page that has just been written. */
export interface PageReport extends QuoteReport {
	readonly dead_wikilinks: readonly string[];
	readonly issues: readonly Issue[];
	/** Present when there are more than were listed. Lint gives them all. */
	readonly issues_total?: number;
	/** Looked for only when the page is new. */
	readonly similar_pages: readonly SimilarPage[];
}

export async function reportOn(
	wiki: Wiki,
	path: string,
	{ isNew = false } = {},
): Promise<PageReport> {
	// First, since it reads the PDFs that lint would put off.
	const quotes = await reportOnQuotes(wiki, path);
	// Every new page is an orphan until the next one links to it, so saying so is only noise.
	const all = (await wiki.linter.issuesOf(path)).filter(({ check }) => check !== "orphans");
	const dead = all.flatMap(({ check, target }) =>
		check === "broken-links" && target ? [target] : [],
	);

	// The dead links are listed on their own, so they are the first to give way.
	const ranked = [...all].sort(
		(a, b) => Number(a.check === "broken-links") - Number(b.check === "broken-links"),
	);
	const issues = firstThatFit(ranked, 4_000);

	return {
		dead_wikilinks: firstThatFit([...new Set(dead)], 2_000),
		issues,
		issues_total: issues.length < all.length ? all.length : undefined,
		...quotes,
		similar_pages: isNew ? firstThatFit(await similarPages(wiki, path), 1_000) : [],
	};
}
