import { missingCloser } from "./captures/open-blocks";
import { inlineText } from "./escape";
import { linesOf } from "./lines";
import { dateOpening, findEntries, type EntryPlace } from "./log-entries";
import { formOf, isNewestFirst, type LogForm } from "./log-form";
import { gapAfter } from "./marked-block";
import { lineEndingOf, oneLine, withLineEndings } from "./text";

export interface LogEntry {
	readonly action: string;
	readonly title: string;
	readonly text?: string;
}

export interface Logged {
	readonly text: string;
	/** The line that opens the entry. */
	readonly heading: string;
}

/** Adds an entry in the log's own form, at the end where its newest are. `now` is RFC 3339. */
export function withLogEntry(log: string, entry: LogEntry, now: string): Logged {
	const entries = findEntries(log);
	const onTop = isNewestFirst(log, entries);
	const newestFirst = onTop ? entries : [...entries].reverse();
	const form = formOf(newestFirst);
	const [newest, earlier] = newestFirst;
	const written = write(form, entry, now);
	const [heading = ""] = written.split("\n");

	const insert = (at: number, addition: string): Logged => ({
		text: log.slice(0, at) + withLineEndings(addition, lineEndingOf(log)) + log.slice(at),
		heading,
	});

	// A heading that is only a date gathers all of that day's entries.
	if (newest && form.gap === "" && newest.opening === heading) {
		return insert(endOfWords(log, newest), written.slice(heading.length).replace(/^\n+/, "\n"));
	}

	const between = separatorOf(log, form, onTop ? newest : earlier);

	if (newest && onTop) return insert(newest.start, written + between);
	if (newest && !isHeading(form)) return insert(endOfItem(log, newest), between + written);

	const needsRule = between.includes("---") && !log.trimEnd().endsWith("---");

	return insert(log.length, `${gapAfter(log)}${needsRule ? "---\n\n" : ""}${written}\n`);
}

function write(form: LogForm, entry: LogEntry, now: string): string {
	const stamp = form.mark + form.before + dateIn(form, now) + form.after;
	const [before, after] = form.action ?? ["", ": "];
	const words = before + inlineText(entry.action) + after + inlineText(entry.title);
	const text = entry.text?.trim() ?? "";

	if (form.cells > 0) return row(stamp, form.cells, entry);
	if (form.gap === "") return beneath(stamp, listItem(`- ${words}`, text));
	if (isHeading(form))
		return [stamp + form.gap + words, contained(text)].filter(Boolean).join("\n\n");

	return listItem(stamp + form.gap + words, form.mark === "" ? oneLine(text) : text);
}

function dateIn({ dateMark, time }: LogForm, now: string): string {
	const [year, month, day] = now.slice(0, 10).split("-");
	const date =
		dateMark === "年" ? `${year}年${month}月${day}日` : [year, month, day].join(dateMark);

	return date + time.charAt(0) + now.slice(11, 10 + time.length);
}

function beneath(stamp: string, item: string): string {
	return /^[-*+] /.test(stamp) ? `${stamp}\n${indented(item)}` : `${stamp}\n\n${item}`;
}

function listItem(opening: string, text: string): string {
	if (text === "") return opening;
	if (!text.includes("\n")) return `${opening} — ${text}`;

	return `${opening}\n${indented(contained(text))}`;
}

/** What the table has no column for shares the last one. */
function row(stamp: string, cells: number, { action, title, text = "" }: LogEntry): string {
	const parts = [inlineText(action), inlineText(title), oneLine(text).replace(/\\?\|/g, "\\|")];
	const own = Math.max(0, cells - 2);
	const filled = [...parts.slice(0, own), parts.slice(own).filter(Boolean).join(" — ")];

	return `${[stamp, ...Array.from({ length: own + 1 }, (_, at) => filled[at] ?? "")].join(" | ")} |`;
}

/** The text, kept from passing for another entry and from swallowing those that follow. */
function contained(text: string): string {
	const escaped = text.replace(/^#.*/gm, (line) => (dateOpening(line) ? `\\${line}` : line));
	const closer = missingCloser(escaped);

	return closer ? `${escaped}\n${closer}` : escaped;
}

/** What the log has between this entry and the next: a line break, a blank line or a rule. */
function separatorOf(log: string, form: LogForm, entry: EntryPlace | undefined): string {
	const text = entry ? log.slice(entry.start, entry.end).replaceAll("\r", "") : "";

	if (isHeading(form)) return text.trimEnd().endsWith("\n---") ? "\n\n---\n\n" : "\n\n";

	return form.cells === 0 && text.endsWith("\n\n") ? "\n\n" : "\n";
}

/** Before the blank lines, and any rule, with which an entry ends. */
function endOfWords(log: string, { start, end }: EntryPlace): number {
	return (
		start +
		log
			.slice(start, end)
			.trimEnd()
			.replace(/\n---$/, "")
			.trimEnd().length
	);
}

/** A paragraph may follow a list or a table, and is no part of its last entry. */
function endOfItem(log: string, entry: EntryPlace): number {
	let end = entry.start;
	let afterBlank = false;

	for (const { text, start } of linesOf(log.slice(0, entry.end), entry.start)) {
		if (afterBlank && /^\S/.test(text)) break;

		afterBlank = text.trim() === "";
		if (!afterBlank) end = start + text.length;
	}

	return end;
}

function isHeading({ mark }: LogForm): boolean {
	return mark.startsWith("#");
}

function indented(text: string): string {
	return text.replace(/^(?=.)/gm, "  ");
}
