import { splitFrontmatter } from "./frontmatter";
import { readHeading } from "./heading-line";
import { blockLinesOf, type BlockLine } from "./lines";
import { gapAfter } from "./marked-block";
import { lineEndingOf, withLineEndings } from "./text";

const LIST_ITEM = /^[ \t>]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const TASK = new RegExp(String.raw`(${LIST_ITEM.source}\[)([ /xX])\][ \t]`);
const RULE = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})\s*$/;

const ACTIVE_MARKUP = /\\.|<(?=[a-z/!?])(?!https?:)|%%|\$\$/gi;
const CODE_OR_ACTIVE_MARKUP = new RegExp(`\`[^\`]+\`|${ACTIVE_MARKUP.source}`, "gi");
const ESCAPED_MARKUP = /\\\\|\\([<%$])/g;

export interface ListedTask {
	readonly text: string;
	/** From 1. */
	readonly line: number;
	/** A task in progress, `[/]`, is not done. One with any other mark is not listed at all. */
	readonly done: boolean;
	/** The offset of the character inside its box. */
	readonly box: number;
}

/** What lies between one heading and the next, of whatever level. */
export interface TaskSection {
	/** Undefined for the note's title, and for what comes before any heading. */
	readonly name: string | undefined;
	readonly tasks: ListedTask[];
	/** The last line with content, which a closing rule or comment is not. */
	last: BlockLine | undefined;
}

export function readTaskList(text: string): TaskSection[] {
	const { bodyStart = 0, bodyLine = 1 } = splitFrontmatter(text) ?? {};
	let section: TaskSection = { name: undefined, tasks: [], last: undefined };
	const sections = [section];

	for (const line of blockLinesOf(text, bodyStart)) {
		const heading = !line.block && readHeading(line.text);
		const [lead = "", beforeBox = "", mark] = (!line.block && TASK.exec(line.text)) || [];

		if (heading) {
			const name = heading.level > 1 ? asTyped(heading.title) : undefined;

			section = { name, tasks: [], last: undefined };
			sections.push(section);
		} else if (mark && line.text.trimEnd().length > lead.length) {
			section.tasks.push({
				text: asTyped(line.text.slice(lead.length)),
				line: bodyLine + line.number - 1,
				done: mark.toLowerCase() === "x",
				box: line.start + beforeBox.length,
			});
		}

		if (line.text.trim() && line.block !== "comment" && !RULE.test(line.text)) section.last = line;
	}

	return sections;
}

/** Adds an open task at the end of a section, or of the note under a new heading of that name. */
export function withTask(text: string, section: TaskSection | string, task: string): string {
	const inStyle = (lines: string): string => withLineEndings(lines, lineEndingOf(text));
	const item = `- [ ] ${asLine(task)}`;

	if (typeof section === "string") {
		return text + inStyle(`${gapAfter(text)}## ${asLine(section)}\n\n${item}\n`);
	}

	const { start = 0, text: last = "" } = section.last ?? {};
	const end = start + last.length;
	const continuesList = LIST_ITEM.test(last) || /^\s/.test(last);

	return text.slice(0, end) + inStyle(`${continuesList ? "\n" : "\n\n"}${item}`) + text.slice(end);
}

export function withTaskDone(text: string, { box }: ListedTask): string {
	return `${text.slice(0, box)}x${text.slice(box + 1)}`;
}

/** A task's text on one line, as `readTaskList` would give it back. */
export function asTyped(text: string): string {
	return text
		.replace(/[\s\x85]+/g, " ")
		.trim()
		.replace(ESCAPED_MARKUP, (escape, mark?: string) => mark ?? escape);
}

/** Links, tags and code are part of a task. HTML, and marks that would hide later tasks, are not. */
function asLine(text: string): string {
	// Longer runs of backticks pair up by rules of their own, so no span is trusted beside one.
	const pattern = text.includes("``") ? ACTIVE_MARKUP : CODE_OR_ACTIVE_MARKUP;

	return asTyped(text).replace(pattern, (found) =>
		/^[\\`]/.test(found) ? found : found.replace(/./g, "\\$&"),
	);
}
