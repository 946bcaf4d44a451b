import type { Indexes } from "./index-note";
import { canBeListed } from "./link-style";
import type { Page } from "./pages";

/** The pages that no index lists. A broken link lists nothing. */
export function unlisted(indexes: Indexes): Page[] {
	const listed = new Set(indexes.flatMap((index) => index.listed()));

	return indexes[0].pages.all().filter((page) => !listed.has(page) && canBeListed(page));
}
