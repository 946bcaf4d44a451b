import { withoutHashes } from "./heading-line";

export type DateLine =
	| { readonly kind: "date"; readonly date: string }
	| { readonly kind: "unclear"; readonly reason: string };

/** Longer lines are prose. The limit also bounds the work of the patterns below. */
const MAX_LINE = 80;

/** The languages whose month and weekday names are understood. English wins a clash. */
const LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "ru"];

const ISO =
	/^(\d{4})-(\d\d)-(\d\d)(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?: ?(?:Z|[+-]\d\d(?::?\d\d)?))?)?$/i;

const TIME =
	/(?:t|,? (?:at |[-–—@] )?)(?:\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?)(?: ?(?:z|utc|gmt|[ecmp][sd]t|ces?t))?(?: ?[+-]\d\d?(?::?\d\d)?)?$/;
const CJK_WEEKDAY =
	/ ?\(?(?:(?:星期|周|週)[一二三四五六日天]|[月火水木金土日]曜日?|.요일)\)?$| ?\([月火水木金土日]\)$/;

const YEAR_FIRST = /^(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?$/;
const YEAR_FIRST_CJK = /^(\d{4}) ?([年년]) ?(\d\d?) ?[月월] ?(\d\d?) ?[日号일]?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;
const SHORT_YEAR = /^\d\d?\/\d\d?\/\d\d$/;
const MONTH_FIRST = /^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u;
const DAY_FIRST =
	/^(\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?(\p{L}+)\.?,?[ -](?:de )?(\d{4})$/u;

let names: { months: Map<string, number>; weekdays: Set<string> } | undefined;

/**
 * Reads a line that is only a date, perhaps with a weekday, a time or Markdown around it. A line that
 * looks like a date but names no one day is `unclear`, and any other line gives nothing.
 */
export function readDateLine(line: string): DateLine | undefined {
	const shown = line.trim();
	if (shown.length > MAX_LINE) return undefined;

	const plain = withoutMarkup(shown.normalize("NFKC").toLowerCase());
	if (!/\d{4}|\d\/\d/.test(plain)) return undefined;

	const bare = plain.replace(TIME, "").replace(CJK_WEEKDAY, "");

	return readBareDate(bare, shown) ?? readBareDate(withoutWeekday(bare), shown);
}

/** The day, as written, of an ISO date or date-time. It may be a link, quoted or not. */
export function dateOfProperty(value: unknown): string | undefined {
	// YAML reads an unquoted `[[2026-12-01]]` as a list in a list.
	const [only, ...others] = [value].flat(2);
	if (typeof only !== "string" || others.length > 0 || only.length > MAX_LINE) return undefined;

	const [, year, month, day] = ISO.exec(withoutLink(only.trim())) ?? [];

	return year ? calendarDate(Number(year), Number(month), Number(day)) : undefined;
}

function readBareDate(text: string, shown: string): DateLine | undefined {
	const unclear = (reason: string): DateLine => ({
		kind: "unclear",
		reason: `"${shown}" ${reason}`,
	});
	const dateOf = (...parts: (string | number | undefined)[]): DateLine => {
		const date = calendarDate(Number(parts[0]), Number(parts[1]), Number(parts[2]));

		return date ? { kind: "date", date } : unclear("is not a day in the calendar");
	};

	const yearFirst = YEAR_FIRST.exec(text) ?? YEAR_FIRST_CJK.exec(text);
	if (yearFirst) return dateOf(yearFirst[1], yearFirst[3], yearFirst[4]);

	const yearLast = YEAR_LAST.exec(text);

	if (yearLast) {
		const first = Number(yearLast[1]);
		const second = Number(yearLast[3]);

		return first !== second && first <= 12 && second <= 12
			? unclear("could have the day or the month first")
			: dateOf(yearLast[4], Math.min(first, second), Math.max(first, second));
	}

	if (SHORT_YEAR.test(text)) return unclear("does not show which number is the year");

	const monthFirst = MONTH_FIRST.exec(text);
	const dayFirst = DAY_FIRST.exec(text);
	const name = monthFirst?.[1] ?? dayFirst?.[2];
	const month = name && calendarNames().months.get(name);
	if (!month) return undefined;

	return dateOf((monthFirst ?? dayFirst)?.[3], month, monthFirst?.[2] ?? dayFirst?.[1]);
}

function calendarDate(year: number, month: number, day: number): string | undefined {
	const date = new Date(Date.UTC(year, month - 1, day));
	const real =
		date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;

	return real ? date.toISOString().slice(0, 10) : undefined;
}

function withoutMarkup(line: string): string {
	return withoutLink(withoutHashes(line))
		.replace(/[*_`]/g, "")
		.replace(/\s+/g, " ")
		.replace(/^date: ?|:$/g, "")
		.replace(/^\[(.*)\]$/, "$1")
		.trim();
}

/** `[[Daily/2026-12-01|today]]` stands for its file's name. */
function withoutLink(text: string): string {
	return text.replace(/\[\[([^\]|]+)(?:\|[^\]]*)?\]\]/, (_link, target: string) =>
		target.replace(/^.*\/(?=\d{4}-)|\.md$/g, ""),
	);
}

function withoutWeekday(text: string): string {
	const drop = (match: string, word: string): string =>
		calendarNames().weekdays.has(word) ? "" : match;

	return text.replace(/^([\p{L}-]+)\.?,? /u, drop).replace(/(?:,| -)? \(?(\p{L}+)\.?\)?$/u, drop);
}

function calendarNames(): NonNullable<typeof names> {
	if (names) return names;

	const months = new Map([["sept", 9]]);
	const weekdays = new Set(["tues", "thur", "thurs"]);

	for (const language of [...LANGUAGES].reverse()) {
		for (const width of ["long", "short"] as const) {
			// With the day, a month's name has the grammatical case that it takes in a date.
			const format = new Intl.DateTimeFormat(language, {
				weekday: width,
				day: "numeric",
				month: width,
				timeZone: "UTC",
			});

			// The first days of a year's twelve months fall on all seven weekdays.
			for (let month = 1; month <= 12; month++) {
				for (const { type, value } of format.formatToParts(Date.UTC(2001, month - 1))) {
					const name = value.toLowerCase().replace(/\.$/, "");

					if (type === "month") months.set(name, month);
					if (type === "weekday") weekdays.add(name);
				}
			}
		}
	}

	return (names = { months, weekdays });
}
