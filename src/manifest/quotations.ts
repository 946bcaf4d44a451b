import { findQuotations } from "../markdown/quotations/find";
import type { Profile } from "../vault/profile";
import { citationsIn, type Citation } from "./citations";
import type { Database } from "./database";

/** A quotation as the manifest keeps it: with what is cited at it, beside it and nearby. */
export interface PageQuotation {
	readonly text: string;
	readonly line: number;
	readonly firm: boolean;
	readonly at: readonly Citation[];
	readonly beside: readonly Citation[];
	readonly nearby: readonly Citation[];
}

export function quotationsOf(page: string, profile: Profile): PageQuotation[] {
	const { quotations, footnotes } = findQuotations(page);

	const cited = (texts: readonly string[]): Citation[] => {
		const all = texts.flatMap((text) => (text ? citationsIn(text, footnotes, profile) : []));

		// The formal come first, and stand for their informal doubles.
		return all.filter(
			({ target, subpath }, index) =>
				all.findIndex((other) => other.target === target && other.subpath === subpath) === index,
		);
	};

	return quotations.map(({ at, beside, nearby, ...quotation }) => ({
		...quotation,
		at: cited(at),
		beside: cited(beside),
		nearby: cited(nearby),
	}));
}

/** In the page's order. */
export function quotationsIn(db: Database, file: number): PageQuotation[] {
	return db
		.rows<{ text: string; details: string }>(
			"SELECT text, details FROM quotations WHERE file = ? ORDER BY position",
			file,
		)
		.map(({ text, details }) => ({ ...(JSON.parse(details) as PageQuotation), text }));
}

/**
 * The key in `urls` for a source that was saved from a static site, whose `url` is only a path. It
 * starts with a slash, as no whole address's key does.
 */
export function permalinkKey(path: string): string | undefined {
	return /^[\p{L}\d/_%-]+$/u.test(path)
		? `/${path.split("/").filter(Boolean).join("/")}`
		: undefined;
}
