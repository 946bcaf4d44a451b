import { splitFrontmatter } from "../../markdown/frontmatter";
import { stemOf } from "../../vault/paths";
import { relatedPages } from "../search/related";
import type { Wiki } from "../wiki";
import type { WaitingSource } from "./results";
import { sourceOf, type OpenIngest } from "./store";

/** Of the sources that only wait, an agent takes up no more at a time. */
const WAITING_SOURCES = 10;

/** Pages by what would cite them: an entry's `source`, or a source's path. */
export type Related = ReadonlyMap<string, readonly string[]>;

export async function relatedTo(
	wiki: Wiki,
	ingest: OpenIngest | undefined,
	waiting: readonly WaitingSource[],
): Promise<Related> {
	const texts = new Map(ingest?.entries.map((entry) => [sourceOf(entry), entry.content]));
	const first = waiting.slice(0, WAITING_SOURCES).map(({ path }) => path);

	for (const path of new Set([...(ingest?.sources ?? []), ...first])) {
		const text = await wiki.search.textOf({ path });

		texts.set(path, `${stemOf(path)}\n${text.slice(splitFrontmatter(text)?.bodyStart)}`);
	}

	return relatedPages(wiki, texts);
}
