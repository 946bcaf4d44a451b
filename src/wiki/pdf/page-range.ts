import { SparksError } from "../../vault/errors";
import { clip, count } from "../../vault/wording";

/** From 1, and inclusive. */
export type PageRange = readonly [first: number, last: number];

/** Obsidian writes `page=3&selection=…`. A heading is more likely given as `Page 3`, or `3`. */
const PAGES = /^(?:(?:.*&)?page[= ])?(\d+)(?:[-–](\d+))?(?:&|$)/i;

/** How an embed is shown, such as `height=400`, which names no part. */
const OTHER_PARAMETER = /^(?!page=)[a-z]+=/i;

/** The pages that a subpath names. A range may run past the end, but must not start there. */
export function pageRangeOf(path: string, subpath: string, total: number): PageRange {
	const [, first, last = first] = PAGES.exec(subpath) ?? [];

	if (first === undefined) {
		if (subpath === "" || OTHER_PARAMETER.test(subpath)) return [1, total];

		throw new SparksError(
			"invalid_input",
			`A PDF is read by page, and "${clip(subpath)}" names none. Ask for ${path}#page=3 or #page=3-5.`,
		);
	}

	const range = [Number(first), Math.min(Number(last), total)] as const;

	if (range[0] < 1 || range[0] > range[1]) {
		throw new SparksError(
			"not_found",
			`${path} has ${count(total, "page")}, counted from 1, so there is no "${clip(subpath)}".`,
			{ pages: total },
		);
	}

	return range;
}
