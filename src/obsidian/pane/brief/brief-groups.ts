import { stemOf } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import type { Brief } from "../../../wiki/brief/results";
import { dayName } from "../../dates";
import { withLinkLabels } from "../../labels";
import { type Group, groupOf } from "../group";
import type { Item } from "../items";
import { fileItem, logItem, sourceItem } from "./brief-items";

export type BriefTask = Brief["tasks"]["items"][number];

const REASONS_TO_REVISIT: readonly [list: keyof Brief["revisit"], reason: string][] = [
	["stale", "A source has changed since"],
	["due", "Due for review"],
	["seed_orphans", "A seed that nothing links to"],
	["thin", "Thin"],
];

/** What needs the person, however old it is. */
export function pressingGroups({ needs_you: needs }: Brief, inbox: string): Group[] {
	const pressing = (name: string, title: string): Omit<Group, "total" | "first"> => ({
		...heading(name, title),
		pressing: true,
	});

	const { inbox_pending: captures, waiting_sources: sources } = needs;
	const waiting = [...(captures > 0 ? [inbox] : []), ...sources];
	const inboxItem = {
		...fileItem(inbox, "inbox"),
		title: `${count(captures, "capture")} in the inbox`,
	};

	return [
		groupOf(
			{ ...pressing("waiting", "Waiting to be ingested"), amount: captures + sources.length },
			waiting,
			(path) => (path === inbox ? inboxItem : sourceItem(path)),
		),

		groupOf(pressing("wanted", "Wanted pages"), needs.wanted_pages, (wanted) => ({
			key: wanted.target,
			place: wanted,
			icon: { id: "file-plus" },
			title: wanted.target,
			detail: `Linked from ${wanted.pages > 1 ? `${wanted.pages} pages` : stemOf(wanted.path)}`,
		})),

		groupOf(pressing("contradictions", "Contradictions"), needs.contradictions, (found) => ({
			...fileItem(found.path, "scale"),
			place: found,
			detail: found.heading,
		})),
	];
}

/** What happened in the window. */
export function recentGroups(brief: Brief): Group[] {
	const { now } = brief.window;

	return [
		groupOf(heading("log", "Log"), brief.log_entries, (entry) => logItem(entry, brief.log, now)),

		groupOf(heading("sources", "New sources"), brief.new_raw, ({ path, mtime }) => ({
			...sourceItem(path),
			aside: dayName(mtime, now),
		})),

		groupOf(heading("pages", "Updated pages"), brief.updated_wiki, ({ path, title, updated }) => ({
			...fileItem(path, "file-text"),
			title,
			aside: dayName(updated, now),
		})),
	];
}

/** What could be done next. */
export function standingGroups(
	{ revisit, tasks }: Brief,
	boxOf: (task: BriefTask) => Item["check"],
): Group[] {
	return [
		groupOf(heading("revisit", "Pages to revisit"), reasonsByPage(revisit), ([path, reasons]) => ({
			...fileItem(path, "history"),
			detail: reasons.join(" · "),
		})),

		groupOf(heading("tasks", "Open tasks"), tasks.items, ({ text, line }) => ({
			key: text,
			place: { path: tasks.path, line },
			icon: { id: "square" },
			title: withLinkLabels(text),
			keywords: text,
			check: boxOf({ text, line }),
		})),
	];
}

function heading(name: string, title: string): Pick<Group, "key" | "title"> {
	return { key: `brief/${name}`, title };
}

function reasonsByPage(revisit: Brief["revisit"]): [path: string, reasons: string[]][] {
	const reasons = new Map<string, string[]>();

	for (const [list, reason] of REASONS_TO_REVISIT) {
		for (const path of revisit[list]) reasons.set(path, [...(reasons.get(path) ?? []), reason]);
	}

	return [...reasons];
}
