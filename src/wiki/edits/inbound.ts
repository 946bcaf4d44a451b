import type { LinkKind } from "../../manifest/references";
import { firstThatFit } from "../../vault/fitting";
import { fileKey } from "../../vault/link-resolver";
import { compareText } from "../../vault/paths";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";
import type { Link } from "./link-targets";

/** The manifest does not tell a Markdown link from a wikilink, and both resolve alike. */
export interface StoredLink extends Link {
	readonly kind: LinkKind;
}

export interface InboundReport {
	/** The notes and canvases whose links were left as they were. */
	readonly inbound_wikilinks: readonly string[];
	/** Present when there are more than were listed. */
	readonly inbound_total?: number;
	/** How many of those agents may not reach. Not even their names are given. */
	readonly inbound_private?: number;
}

/** By the note that holds them: the links that could lead to these paths, and those in the first. */
export function linksAround(
	{ manifest: { db, files } }: Wiki,
	path: string,
	otherPath = path,
): Map<string, StoredLink[]> {
	const rows = db.rows<{ holder: string; target: string; kind: LinkKind; plain: number }>(
		`SELECT DISTINCT path AS holder, target, kind, plain
		FROM links CROSS JOIN files ON files.id = links.file
		WHERE (name_key IN (?, ?) OR links.file = ?) AND target <> ''`,
		fileKey(path),
		fileKey(otherPath),
		files.get(path)?.id ?? null,
	);

	return groupBy(
		rows.map(({ plain, ...link }): StoredLink => ({
			...link,
			syntax: plain ? "plain" : "wikilink",
		})),
		({ holder }) => holder,
	);
}

export function reportInbound(
	{ layout }: Wiki,
	holders: readonly string[],
	room: number,
): InboundReport {
	const named = holders.filter((path) => layout.isReachable(path));
	const [inbound_wikilinks, inbound_total] = listWithin(named, room);

	return {
		inbound_wikilinks,
		inbound_total,
		inbound_private: holders.length - named.length || undefined,
	};
}

/** The first paths in order that fit, and how many there are if some do not. */
export function listWithin(
	paths: readonly string[],
	room: number,
): [listed: readonly string[], total: number | undefined] {
	const listed = firstThatFit([...paths].sort(compareText), room);

	return [listed, listed.length < paths.length ? paths.length : undefined];
}
