import { compareText } from "../../vault/paths";
import { peekText } from "../pages/peek";
import type { Wiki } from "../wiki";
import { openIndexes, type Indexes } from "./index-note";
import { canBeListed } from "./link-style";
import { Pages, type Page } from "./pages";

/** The paths of the pages that no index lists, in order. A broken link lists nothing. */
export async function unindexedPages(wiki: Wiki): Promise<string[]> {
	const indexes = await openIndexes(wiki, new Pages(wiki), (path) => peekText(wiki, path));

	return unlisted(indexes)
		.map(({ path }) => path)
		.sort(compareText);
}

export function unlisted(indexes: Indexes): Page[] {
	const listed = new Set(indexes.flatMap((index) => index.listed()));

	return indexes[0].pages.all().filter((page) => !listed.has(page) && canBeListed(page));
}
