import type { UpdatedPage } from "../../../wiki/brief/results";
import type { Wiki } from "../../../wiki/wiki";
import { brokenIssues } from "./broken-links";
import type { Entry } from "./entries";
import { newestFirst } from "./lists";
import { defineReading } from "./reading";
import { pageGroups, type GroupName } from "./tallies";

const MOST_GROUPS = 12;
const PAGES_PER_GROUP = 7;
const RECENT_PAGES = 10;

export interface GroupSample extends GroupName {
	readonly total: number;
	/** Those with the most links to them, by title. */
	readonly sample: readonly Entry[];
}

export interface Overview {
	readonly vault: string;
	readonly totals: Readonly<Record<"pages" | "groups" | "sources" | "broken", number>>;
	readonly groups: readonly GroupSample[];
	readonly recent: readonly UpdatedPage[];
	/** Those of the wiki's own notes that exist. */
	readonly landmarks: readonly { readonly label: string; readonly path: string }[];
}

export const overview = defineReading("overview", {}, async (wiki): Promise<Overview> => {
	const { manifest, profile, layout, host } = wiki;
	const broken = await brokenIssues(wiki);
	const groups = pageGroups(wiki);
	const linksTo = linkCounts(wiki);

	const [sources = 0] = manifest.db.values<number>(
		"SELECT count(*) FROM files WHERE role IN ('source', 'archive')",
	);

	return {
		vault: host.vault.name,
		totals: {
			pages: groups.reduce((sum, { entries }) => sum + entries.length, 0),
			groups: groups.length,
			sources,
			broken: broken.length,
		},
		groups: groups.slice(0, MOST_GROUPS).map(({ by, name, entries }) => ({
			by,
			name,
			total: entries.length,
			sample: mostLinked(entries, linksTo),
		})),
		recent: newestFirst(wiki).slice(0, RECENT_PAGES),
		landmarks: [
			{ label: "Index", path: profile.index },
			{ label: "Log", path: profile.log },
			{ label: "Tasks", path: layout.tasks },
			{ label: "Inbox", path: profile.inbox },
		].filter(({ path }) => manifest.files.get(path)),
	};
});

function linkCounts({ manifest }: Wiki): Map<string, number> {
	const rows = manifest.db.rows<{ path: string; links: number }>(
		`SELECT path, (SELECT count(*) FROM links WHERE resolved = files.id) AS links
		FROM files WHERE role = 'page'`,
	);

	return new Map(rows.map(({ path, links }) => [path, links]));
}

function mostLinked(entries: readonly Entry[], linksTo: ReadonlyMap<string, number>): Entry[] {
	const linksOf = ({ path }: Entry): number => linksTo.get(path) ?? 0;
	const chosen = new Set(
		entries.toSorted((a, b) => linksOf(b) - linksOf(a)).slice(0, PAGES_PER_GROUP),
	);

	return entries.filter((entry) => chosen.has(entry));
}
