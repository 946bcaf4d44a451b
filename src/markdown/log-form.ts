import type { EntryPlace } from "./log-entries";

/** A log's habits may have changed over the years, so only its latest entries count. */
const ENTRIES_STUDIED = 20;
const LONGEST_OPENING = 400;

const OPENING = new RegExp(
	[
		/^(?<mark>#{1,6} +|[-*+] +|\| *)?(?<before>[[*`]{0,3})/,
		/\d{4}(?<dateMark>[-/.年])\d\d?\D\d\d?日?(?<time>[ T]\d\d:\d\d(?::\d\d)?)?(?:Z|[+-]\d\d:\d\d)?/,
		/(?<after>[:：]?[\]*`]{1,3})?(?<gap>[\s|:：—–·-]*)(?<rest>.*)/,
	]
		.map(({ source }) => source)
		.join(""),
);

/** Anything before a bar, or else one word before a dash or a colon. It may be bold or in brackets. */
const ACTION =
	/^([[*`]{0,2})(?:[^|[\]*`]{1,40}?([\]*`]{0,2} ?\| ?)|[\p{L}-]{1,20}([\]*`]{0,2}(?: [—–·-] |: |：)|\] ))/u;

const SAYS_NEWEST_FIRST = /(?:newest|latest|most recent)[a-z ]{0,20}(?:first|top)|reverse.chrono/i;

/** How a log writes the line that opens an entry. */
export interface LogForm {
	/** `## `, `- `, `| ` or nothing. */
	readonly mark: string;
	/** What stands around the date, such as brackets. */
	readonly before: string;
	readonly after: string;
	/** What follows the year: `-`, `/`, `.` or `年`. */
	readonly dateMark: string;
	/** The time of day as it follows the date, such as ` 00:00`. Empty if there is none. */
	readonly time: string;
	/** Between the date and the words. Empty where the date stands alone, above them. */
	readonly gap: string;
	/** What stands around the action. Undefined where entries name none. */
	readonly action: readonly [before: string, after: string] | undefined;
	/** In a table, how many cells a row has. */
	readonly cells: number;
}

const USUAL_FORM: LogForm = {
	mark: "## ",
	before: "[",
	after: "]",
	dateMark: "-",
	time: "",
	gap: " ",
	action: ["", " | "],
	cells: 0,
};

/** The form of most of the latest entries, or `## [date] action | title` for an empty log. */
export function formOf(newestFirst: readonly EntryPlace[]): LogForm {
	const forms = newestFirst
		.slice(0, ENTRIES_STUDIED)
		.flatMap(({ opening }) => readOpening(opening));
	const alike = commonest(forms, (form) => ({ ...form, action: undefined }));
	const named = commonest(
		alike.filter(({ action }) => action),
		({ action }) => action,
	);

	const [usual = USUAL_FORM] = alike;

	// A title may happen to hold a colon, and an action may now and then go without a title.
	return {
		...usual,
		action: named.length >= alike.length / 2 ? (named[0] ?? usual).action : undefined,
	};
}

/** Logs are seldom in perfect order, so this goes by most of the steps from one entry to the next. */
export function isNewestFirst(text: string, entries: readonly EntryPlace[]): boolean {
	const moments = entries.map(({ date, opening }) => date + (partsOf(opening).time ?? ""));
	const steps = moments.slice(1).map((moment, at) => [moments[at] ?? "", moment] as const);
	const back = steps.filter(([from, to]) => to < from).length;
	const forward = steps.filter(([from, to]) => to > from).length;

	if (back !== forward) return back > forward;
	if (back > 0) return (moments[0] ?? "") > (moments.at(-1) ?? "");

	return SAYS_NEWEST_FIRST.test(text.slice(0, entries[0]?.start ?? 0));
}

function readOpening(line: string): LogForm[] {
	const { mark = "", before = "", after, dateMark, time = "", gap = "", rest = "" } = partsOf(line);

	if (dateMark === undefined) return [];

	const [, beforeAction, bar, dash] = ACTION.exec(rest) ?? [];
	const afterAction = bar ?? dash;

	return [
		{
			mark: mark.replace(/ +/, " "),
			// Bold that runs on past the date would have to be closed after the words.
			before: after === undefined ? "" : before,
			after: after ?? "",
			dateMark,
			time: time.replace(/\d/g, "0"),
			gap: rest === "" ? "" : gap.replace(/\s+/g, " ") || " ",
			action: afterAction === undefined ? undefined : [beforeAction ?? "", afterAction],
			cells: mark.startsWith("|")
				? line.replace(/\\\|/g, "").trim().replace(/\|$/, "").split("|").length - 1
				: 0,
		},
	];
}

function partsOf(line: string): Partial<Record<string, string>> {
	return OPENING.exec(line.slice(0, LONGEST_OPENING))?.groups ?? {};
}

/** The largest group of forms that agree in some respect. Of equal ones, that of the first form. */
function commonest(forms: readonly LogForm[], respect: (form: LogForm) => unknown): LogForm[] {
	const keys = forms.map((form) => JSON.stringify(respect(form)));
	const groups = keys.map((key) => forms.filter((_form, at) => keys[at] === key));

	return groups.sort((a, b) => b.length - a.length)[0] ?? [];
}
