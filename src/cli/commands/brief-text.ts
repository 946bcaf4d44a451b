import { count } from "../../vault/wording";
import type { Brief, BriefList } from "../../wiki/brief/results";
import { section } from "../output";

type List = readonly [name: BriefList, heading: string, items: readonly string[]];

export function briefLines(brief: Brief): string[] {
	const { window, totals, needs_you } = brief;
	const inbox = `${count(needs_you.inbox_pending, "entry", "entries")} waiting in the inbox.`;

	const lists = [...whatHappened(brief), ...whatToDo(brief)].flatMap(([name, heading, items]) => {
		const more = totals[name] - items.length;

		return section(
			`${heading} (${totals[name]})`,
			more > 0 ? [...items, `and ${more} more`] : items,
		);
	});

	return [
		`Brief of the last ${count(window.days, "day")}, since ${dayOf(window.since)}.`,
		...(needs_you.inbox_pending > 0 ? [inbox] : []),
		...(lists.length > 0 ? lists : ["Nothing else to report."]),
	];
}

function whatHappened({ log_entries, new_raw, updated_wiki }: Brief): List[] {
	return [
		["log_entries", "Log", log_entries.map(({ text }) => headingOf(text))],
		["new_raw", "New sources", new_raw.map(({ path, mtime }) => `${dayOf(mtime)}  ${path}`)],
		[
			"updated_wiki",
			"Updated pages",
			updated_wiki.map(({ path, updated }) => `${updated}  ${path}`),
		],
	];
}

function whatToDo({ tasks, needs_you, revisit }: Brief): List[] {
	const wanted = needs_you.wanted_pages.map(
		({ target, pages }) => `${target}, linked from ${count(pages, "page")}`,
	);

	const contradictions = needs_you.contradictions.map(
		({ path, line, heading }) => `${path}:${line}: ${heading}`,
	);

	return [
		["tasks", "Open tasks", tasks.items.map(({ text }) => text)],
		["waiting_sources", "Sources waiting", needs_you.waiting_sources],
		["wanted_pages", "Wanted pages", wanted],
		["contradictions", "Contradictions", contradictions],
		["stale", "Stale pages", revisit.stale],
		["seed_orphans", "Seeds that nothing links to", revisit.seed_orphans],
		["thin", "Thin pages", revisit.thin],
		["due", "Due for review", revisit.due],
	];
}

function headingOf(logEntry: string): string {
	const [first = ""] = logEntry.split("\n", 1);

	return first.replace(/^(?:#+|[-*+])\s+/, "");
}

function dayOf(timestamp: string): string {
	return timestamp.slice(0, "YYYY-MM-DD".length);
}
