import * as z from "zod";
import { linkKey } from "../../../vault/link-resolver";
import { fold } from "../../../vault/paths";
import type { Issue } from "../../../wiki/lint/issue";
import { nearNames } from "../../../wiki/pages/near-names";
import type { Wiki } from "../../../wiki/wiki";
import { compareNames, entriesAt, entriesWhere, type Entry } from "./entries";
import { defineReading } from "./reading";
import { PAGED, sliceOf, type Slice } from "./slices";

const CHECKS = ["broken-links", "dead-sources"];
const TARGETS_PER_PAGE = 50;
const NOTES_PER_TARGET = 4;

export interface BrokenTarget {
	readonly name: string;
	/** How many notes ask for it. */
	readonly total: number;
	readonly sample: readonly Entry[];
}

export interface BrokenLinks {
	readonly links: number;
	/** Most wanted first. */
	readonly targets: Slice<BrokenTarget>;
	/** The checks behind this list that the profile has switched off. */
	readonly checksOff: readonly string[];
}

export interface MissingName {
	readonly name: string;
	readonly similar: readonly Entry[];
	readonly wantedBy: Slice<Entry>;
}

export const brokenLinks = defineReading(
	"broken links",
	PAGED,
	async (wiki, { page }): Promise<BrokenLinks> => {
		const issues = await brokenIssues(wiki);
		const slice = sliceOf(byTarget(issues), page, TARGETS_PER_PAGE);

		const items = slice.items.map(({ name, paths }) => ({
			name,
			total: paths.size,
			sample: entriesAt(wiki, [...paths].slice(0, NOTES_PER_TARGET)),
		}));

		return {
			links: issues.length,
			targets: { ...slice, items },
			checksOff: CHECKS.filter((check) => wiki.profile.checks_off.includes(check)),
		};
	},
);

export const missingName = defineReading(
	"missing name",
	{ name: z.string(), ...PAGED },
	(wiki, { name, page }): MissingName => ({
		name,
		similar: entriesAt(wiki, nearNames(wiki, name)),
		wantedBy: sliceOf(notesWanting(wiki, name), page),
	}),
);

/** Lint's own findings, less its remark on links under `link_prefixes`, which work here. */
export async function brokenIssues({ linter }: Wiki): Promise<Issue[]> {
	return (await linter.current())
		.all()
		.filter(({ check, severity }) => CHECKS.includes(check) && severity !== "info");
}

function byTarget(issues: readonly Issue[]): { name: string; paths: Set<string> }[] {
	const targets = new Map<string, { name: string; paths: Set<string> }>();

	for (const { target: name = "", path } of issues) {
		const target = targets.get(fold(name)) ?? { name, paths: new Set() };

		targets.set(fold(name), target);
		target.paths.add(path);
	}

	return [...targets.values()].sort(
		(a, b) => b.paths.size - a.paths.size || compareNames(a.name, b.name),
	);
}

function notesWanting(wiki: Wiki, name: string): Entry[] {
	return entriesWhere(wiki, [
		`id IN (
			SELECT file FROM links INDEXED BY broken_links
			WHERE name_key = ? AND resolved IS NULL AND kind <> 'mention'
		)`,
		linkKey(name),
	]);
}
