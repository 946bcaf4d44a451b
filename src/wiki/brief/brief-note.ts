import { inlineText } from "../../markdown/escape";
import { clip, count } from "../../vault/wording";
import { LINT_OFF } from "../lint/lint-off";
import type { Brief } from "./results";

/** The rest of a list is counted, so that a large wiki's brief can still be read. */
const MOST_ITEMS = 200;

/** How the note refers to a file. */
export type Mention = (path: string) => string;

/** What notes put in the brief is escaped, so it makes no link, tag or second copy of a task. */
export function briefNote(brief: Brief, mention: Mention): string {
	const { days, since, now } = brief.window;
	const captures = brief.needs_you.inbox_pending;
	const sections = [
		...pressing(brief, mention),
		...recent(brief, mention),
		...next(brief, mention),
	];

	const blocks = [
		`---\ncreated: ${dayOf(now)}\n${LINT_OFF}: true\n---`,
		`The last ${count(days, "day")}, from ${dayOf(since)} to ${dayOf(now)}.`,
		...(captures > 0 ? [`${count(captures, "capture waits", "captures wait")} in the inbox.`] : []),
		...(sections.length > 0 ? sections : ["Nothing else to report."]),
	];

	return `${blocks.join("\n\n")}\n`;
}

function pressing({ needs_you: needs }: Brief, mention: Mention): string[] {
	return [
		...section("Waiting to be ingested", needs.waiting_sources, mention),
		...section(
			"Wanted pages",
			needs.wanted_pages,
			({ target, pages }) => `${inlineText(target)}, linked from ${count(pages, "page")}`,
		),
		...section(
			"Contradictions",
			needs.contradictions,
			({ path, heading }) => `${mention(path)}: ${inlineText(heading)}`,
		),
	];
}

function recent({ log_entries, new_raw, updated_wiki }: Brief, mention: Mention): string[] {
	return [
		...section("Log", log_entries, ({ text }) => inlineText(clip(headingOf(text)))),
		...section("New sources", new_raw, ({ path, mtime }) => `${mention(path)}, ${dayOf(mtime)}`),
		...section("Updated pages", updated_wiki, (page) => `${mention(page.path)}, ${page.updated}`),
	];
}

function next({ revisit, tasks }: Brief, mention: Mention): string[] {
	return [
		...section("Stale pages", revisit.stale, mention),
		...section("Due for review", revisit.due, mention),
		...section("Seeds that nothing links to", revisit.seed_orphans, mention),
		...section("Thin pages", revisit.thin, mention),
		...section("Open tasks", tasks.items, ({ text }) => inlineText(text)),
	];
}

function section<T>(title: string, things: readonly T[], lineOf: (thing: T) => string): string[] {
	const lines = things.slice(0, MOST_ITEMS).map((thing) => `- ${lineOf(thing)}`);

	if (things.length > MOST_ITEMS) lines.push(`- and ${things.length - MOST_ITEMS} more`);

	return lines.length > 0 ? [`## ${title}`, lines.join("\n")] : [];
}

/** `## [2026-05-03] ingest | Rye` gives `2026-05-03 ingest · Rye`. */
function headingOf(entry: string): string {
	const [first = ""] = entry.split("\n", 1);

	return first
		.replace(/^(?:#+|[-*+])\s+/, "")
		.replace(/[[\]]/g, "")
		.replaceAll(" | ", " · ");
}

function dayOf(timestamp: string): string {
	return timestamp.slice(0, 10);
}
