import { DAY } from "../../vault/calendar";
import type { Brief } from "./results";

/** What happened from one day to another, both included. Days are written YYYY-MM-DD. */
export interface Period {
	readonly from: string;
	readonly to: string;
	pages: number;
	sources: number;
	entries: number;
}

const MOST_DAYS = 45;
const MOST_PERIODS = 53;

/**
 * The brief's window as days, or as weeks when it is long, oldest first. The last ends today.
 * A page counts once, on the day of its last update, and not at all if that is still to come.
 */
export function activityOf(brief: Brief): Period[] {
	const today = dayNumber(brief.window.now);
	const first = dayNumber(brief.window.since);
	const days = today - first + 1;
	const length = days <= MOST_DAYS ? 1 : 7 * Math.ceil(days / 7 / MOST_PERIODS);

	const periods = Array.from({ length: Math.ceil(days / length) }, (_, ago): Period => {
		const to = today - ago * length;
		const from = Math.max(first, to - length + 1);

		return { from: dateOf(from), to: dateOf(to), pages: 0, sources: 0, entries: 0 };
	});

	const add = (kind: "pages" | "sources" | "entries", moment: string): void => {
		const period = periods[Math.floor((today - dayNumber(moment)) / length)];

		if (period) period[kind]++;
	};

	for (const { updated } of brief.updated_wiki) add("pages", updated);
	for (const { mtime } of brief.new_raw) add("sources", mtime);
	for (const { date } of brief.log_entries) add("entries", date);

	return periods.reverse();
}

/** A moment is in the person's own zone already, so only its date is read. */
function dayNumber(moment: string): number {
	return Date.parse(moment.slice(0, 10)) / DAY;
}

function dateOf(day: number): string {
	return new Date(day * DAY).toISOString().slice(0, 10);
}
