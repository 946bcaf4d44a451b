import { fold, folderOf, foldersAbove } from "../../../vault/paths";
import type { Wiki } from "../../../wiki/wiki";
import { compareNames, entriesWhere, PAGES, type Entry } from "./entries";
import { defineReading } from "./reading";
import { PAGED, sliceOf } from "./slices";

const TALLIES_PER_PAGE = 300;

/** Pages of one type. Many wikis give no types, so pages without one are grouped by folder. */
export interface GroupName {
	readonly by: "type" | "folder";
	readonly name: string;
}

export interface Group extends GroupName {
	readonly entries: readonly Entry[];
}

export interface TagTally {
	readonly name: string;
	readonly total: number;
}

export const groupList = defineReading("groups", PAGED, (wiki, { page }) =>
	sliceOf(pageGroups(wiki), page, TALLIES_PER_PAGE),
);

export const tagList = defineReading("tags", PAGED, (wiki, { page }) =>
	sliceOf(tagTallies(wiki), page, TALLIES_PER_PAGE),
);

/** The profile's types in its own order, then the other types and the folders, largest first. */
export function pageGroups(wiki: Wiki): Group[] {
	const groups = new Map<string, GroupName & { entries: Entry[] }>();
	const declared = wiki.profile.types.map(fold);

	for (const entry of entriesWhere(wiki, PAGES)) {
		const { by, name } = groupOf(entry);
		const key = `${by} ${fold(name)}`;
		const group = groups.get(key) ?? { by, name, entries: [] };

		groups.set(key, group);
		group.entries.push(entry);
	}

	const rankOf = ({ by, name }: GroupName): number => {
		if (by === "folder") return declared.length + 1;

		return declared.includes(fold(name)) ? declared.indexOf(fold(name)) : declared.length;
	};

	return [...groups.values()].sort(
		(a, b) =>
			rankOf(a) - rankOf(b) || b.entries.length - a.entries.length || compareNames(a.name, b.name),
	);
}

export function groupOf({ type, path }: Entry): GroupName {
	return type === "" ? { by: "folder", name: folderOf(path) } : { by: "type", name: type };
}

/** Most used first. As in Obsidian, `plant/herb` counts towards `plant` too. */
function tagTallies({ manifest }: Wiki): TagTally[] {
	const tallies = new Map<string, { name: string; files: Set<number> }>();

	const uses = manifest.db.rows<{ tag: string; files: string }>(
		`SELECT tag, json_group_array(file) AS files FROM tags JOIN files ON files.id = tags.file
		WHERE role IN ('page', 'source', 'archive') GROUP BY tag ORDER BY count(*) DESC, tag`,
	);

	for (const { tag, files } of uses) {
		for (const name of [...foldersAbove(tag), tag]) {
			const tally = tallies.get(fold(name)) ?? { name, files: new Set() };

			tallies.set(fold(name), tally);
			for (const file of JSON.parse(files) as number[]) tally.files.add(file);
		}
	}

	return [...tallies.values()]
		.map(({ name, files }) => ({ name, total: files.size }))
		.sort((a, b) => b.total - a.total || compareNames(a.name, b.name));
}
