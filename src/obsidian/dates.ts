// How days and hours are named, alike in the pane and in the dialogs.
import { DAY } from "../vault/calendar";

/** A bare date is read as midnight in UTC, so any other zone could show the day before. */
const DAY_AND_MONTH = { timeZone: "UTC", day: "numeric", month: "short" } as const;
const THIS_YEAR = formatter(DAY_AND_MONTH);
const OTHER_YEAR = formatter({ ...DAY_AND_MONTH, year: "numeric" });
const HOUR = formatter({ hour: "numeric", minute: "2-digit" });

/** On this device, as YYYY-MM-DD, which is how Swedish writes a date. */
export function today(): string {
	return new Date().toLocaleDateString("sv");
}

/** "Today", "Yesterday" or "3 May". Both are local dates or times, and only their days count. */
export function dayName(moment: string, now = today()): string {
	const day = new Date(moment.slice(0, 10));
	const present = new Date(now.slice(0, 10));
	const daysAgo = (present.getTime() - day.getTime()) / DAY;

	if (Number.isNaN(daysAgo)) return moment;
	if (daysAgo === 0) return "Today";
	if (daysAgo === 1) return "Yesterday";

	return (day.getUTCFullYear() === present.getUTCFullYear() ? THIS_YEAR : OTHER_YEAR)(day);
}

export function hourOf(time: string): string {
	return HOUR(new Date(time));
}

/** "Today, 14:05". */
export function dayAndHour(time: string): string {
	return `${dayName(time)}, ${hourOf(time)}`;
}

/** A format is slow to make, so it is made neither as the plugin loads nor for each row of a list. */
function formatter(options: Intl.DateTimeFormatOptions): (date: Date) => string {
	let format: Intl.DateTimeFormat | undefined;

	return (date) => (format ??= new Intl.DateTimeFormat([], options)).format(date);
}
