import type { Wiki } from "../wiki";
import { canvasesMissing } from "./canvases";
import type { Followed } from "./follow-links";
import { listWithin, reportInbound, type InboundReport } from "./inbound";
import { notesStillMentioning } from "./mentions";
import type { Relocation } from "./relocation";

/** What became of the links to a file that was moved or merged. */
export interface LinkReport extends InboundReport {
	/** The notes in which links were rewritten. */
	readonly updated: readonly string[];
	readonly updated_total?: number;
	/** Those of `inbound_wikilinks` that are locked, or hold the link in kept text. */
	readonly left_in_kept_text?: readonly string[];
	/** Notes that give the old place where it is no link, as in code. */
	readonly still_mentioned_in?: readonly string[];
	readonly still_mentioned_total?: number;
}

/** Call it once the change is written. */
export async function reportLinks(
	wiki: Wiki,
	move: Relocation,
	followed: Followed & { readonly mentioning: readonly string[] },
	budget: number,
): Promise<LinkReport> {
	const { left, kept, mentioning } = followed;
	const room = budget / 5;
	const reported = new Set(left);
	const unreported = mentioning
		.map((path) => move.newPathOf(path))
		.filter((path) => !reported.has(path));
	const outdated = await notesStillMentioning(wiki, move, [...new Set(unreported)]);
	const canvases = await canvasesMissing(wiki, move.from, (link) => move.misleads(link));

	const [updated, updated_total] = listWithin([...new Set(followed.updated)], room);
	const [still_mentioned_in, still_mentioned_total] = listWithin(outdated, room);

	return {
		updated,
		updated_total,
		...reportInbound(wiki, [...reported, ...canvases], room),
		left_in_kept_text: kept.length > 0 ? listWithin(kept, room)[0] : undefined,
		...(outdated.length > 0 ? { still_mentioned_in, still_mentioned_total } : {}),
	};
}
