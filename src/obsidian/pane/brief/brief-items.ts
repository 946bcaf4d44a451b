import { DAY } from "../../../vault/calendar";
import { isNote, nameOf, stemOf } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import type { LoggedEntry } from "../../../wiki/brief/results";
import { withLinkLabels } from "../../link-labels";
import type { Item } from "../items";

/** The marks and the date with which a log entry opens, such as `## [2026-05-03] `. */
const OPENING =
	/^\D*\d{4}\D\d\d?\D\d\d?日?(?:[ T]\d\d:[\d:.+Z-]+)?(?:\]{1,2}|\*\*|[`*])?[\s|:：—–-]*/;

const LONGEST_ENTRY = 600;

/** A bare date is read as midnight in UTC, so any other zone could show the day before. */
const DAY_AND_MONTH = { timeZone: "UTC", day: "numeric", month: "short" } as const;
const THIS_YEAR = new Intl.DateTimeFormat([], DAY_AND_MONTH);
const OTHER_YEAR = new Intl.DateTimeFormat([], { ...DAY_AND_MONTH, year: "numeric" });

export function fileItem(path: string, icon: string): Item {
	return {
		key: path,
		place: { path },
		icon: { id: icon },
		title: isNote(path) ? stemOf(path) : nameOf(path),
	};
}

export function sourceItem(path: string): Item {
	return fileItem(path, "file-input");
}

export function logItem({ date, text, line }: LoggedEntry, path: string, now: string): Item {
	const lines = withLinkLabels(clip(text, LONGEST_ENTRY).replace(OPENING, "")).split("\n");
	const [first = date, ...rest] = lines.map((each) => each.trim()).filter(Boolean);
	const title = first.replace(/\|$/, "").replaceAll(" | ", " · ").trim();

	return {
		key: `${date} ${title}`,
		place: { path, line },
		icon: { id: "scroll-text" },
		title,
		aside: dayName(date, now),
		detail: rest.join("\n"),
	};
}

/** "Today", "Yesterday" or "3 May". Both are local dates or times, and only their days count. */
export function dayName(moment: string, now: string): string {
	const day = new Date(moment.slice(0, 10));
	const today = new Date(now.slice(0, 10));
	const daysAgo = (today.getTime() - day.getTime()) / DAY;

	if (Number.isNaN(daysAgo)) return moment;
	if (daysAgo === 0) return "Today";
	if (daysAgo === 1) return "Yesterday";

	return (day.getUTCFullYear() === today.getUTCFullYear() ? THIS_YEAR : OTHER_YEAR).format(day);
}
