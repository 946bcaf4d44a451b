import { firstThatFit } from "../../vault/fitting";
import { clip } from "../../vault/wording";
import { unverifiedQuotes } from "../lint/checks/unverified-quotes";
import { findingIn, switchesOff } from "../lint/lint-off";
import type { Wiki } from "../wiki";
import { quotesOfPage } from "./page-quotes";
import { UNCHECKED } from "./verdict";

const LONGEST_QUOTE = 300;

interface ReportedQuote {
	readonly quote: string;
	readonly line: number;
	readonly source?: string;
	/** The source's own words. */
	readonly nearest?: string;
}

/** What a write's result says of the page's quotations. A total is given when its list is cut. */
export interface QuoteReport {
	readonly unverified_quotes: readonly (ReportedQuote & { readonly found_in?: string })[];
	readonly unverified_quotes_total?: number;
	/** Absent when there are none. */
	readonly unchecked_quotes?: readonly (ReportedQuote & { readonly reason: string })[];
	readonly unchecked_quotes_total?: number;
}

export async function reportOnQuotes(wiki: Wiki, path: string): Promise<QuoteReport> {
	const verdicts = await wantedVerdicts(wiki, path);

	const unverified = verdicts
		.filter((verdict) => verdict.status === "unverified")
		.map((verdict) => ({ ...reported(verdict, LONGEST_QUOTE), found_in: verdict.foundIn }));

	// Nothing in these needs mending, so their first words are enough.
	const unchecked = verdicts
		.filter((verdict) => verdict.status === "unchecked")
		.map((verdict) => ({ ...reported(verdict, 60), reason: UNCHECKED[verdict.reason] }));

	const listed = firstThatFit(unverified, 2_200);
	const listedUnchecked = firstThatFit(unchecked, 800);

	return {
		unverified_quotes: listed,
		unverified_quotes_total: listed.length < unverified.length ? unverified.length : undefined,
		unchecked_quotes: unchecked.length > 0 ? listedUnchecked : undefined,
		unchecked_quotes_total:
			listedUnchecked.length < unchecked.length ? unchecked.length : undefined,
	};
}

/** Less those that the profile or the page's `lint_off` turns off. */
async function wantedVerdicts(wiki: Wiki, path: string): ReturnType<typeof quotesOfPage> {
	const { manifest, profile } = wiki;
	const { name: check } = unverifiedQuotes;

	const values = manifest.db.values<string>(
		"SELECT value FROM properties WHERE file = ? AND key = 'lint_off' AND value IS NOT NULL",
		manifest.files.get(path)?.id ?? 0,
	);

	const isAllOff = values.some((item) => !findingIn(item) && switchesOff(item, { check }));
	if (isAllOff || profile.checks_off.includes(check)) return [];

	return (await quotesOfPage(wiki, path)).filter(
		({ quote }) => !values.some((item) => switchesOff(item, { check, target: clip(quote) })),
	);
}

function reported({ quote, line, source, nearest }: ReportedQuote, length: number): ReportedQuote {
	return {
		quote: clip(quote, length),
		line,
		source: source && clip(source, LONGEST_QUOTE),
		nearest: nearest && clip(nearest, LONGEST_QUOTE),
	};
}
