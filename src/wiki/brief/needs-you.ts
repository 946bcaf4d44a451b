import { countInbox } from "../ingest/inbox";
import type { Issue } from "../lint/issue";
import { wantedPages } from "../lint/wanted-pages";
import type { Wiki } from "../wiki";
import { contradictions } from "./attention";
import type { Brief } from "./results";

/** The part of the brief that no window limits. */
export async function needsYou(wiki: Wiki, issues: readonly Issue[]): Promise<Brief["needs_you"]> {
	return {
		inbox_pending: (await countInbox(wiki)).pending,
		waiting_sources: wiki.waitingSources.all().map(({ path }) => path),
		wanted_pages: wantedPages(issues),
		contradictions: contradictions(wiki),
	};
}
