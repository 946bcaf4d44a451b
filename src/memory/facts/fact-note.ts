/**
 * A fact is a heading, which is its key, and the text beneath. So it can be linked to, and search
 * takes it for one passage. A comment closes it with its id and time. Outside such a section, a
 * list item in the form `- key: value` is a fact too.
 */

import type { Extent } from "../../markdown/edits/splice";
import { bodyStartOf } from "../../markdown/frontmatter";
import { isHeading, readHeading } from "../../markdown/heading-line";
import { blockLinesOf, tidyLines, type BlockLine } from "../../markdown/lines";
import { oneLine } from "../../markdown/text";
import { fold } from "../../vault/paths";
import { digestOf } from "../notes/digest";
import { propertiesIn } from "../notes/format";
import type { Note } from "../notes/note-folder";
import type { Fact } from "./fact";

const RULE = /^ {0,3}-{3,}\s*$/;
const ITEM = /^[-*+][ \t]+(?!\[.\] )/;
const KEY_END = /:[:*]{0,2}[ \t]|：/;
const MARK = /<!-- fact ([a-z\d]{1,32}) (\S{1,32}) -->/;

/** A line of a value that would end its fact, make a heading, or hide the facts below. */
const RISKY =
	/^\\*(?:[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?:```|~~~)| {0,3}(?:#{1,6}(?:\s|$)|<!--|%%|\$\$|[-=]+\s*$))/;

export interface WrittenFact extends Extent {
	readonly note: Note;
	readonly form: "section" | "item";
	readonly key: string;
	/** Two facts with the same one are duplicates. */
	readonly foldedKey: string;
	readonly value: string;
	/** The id that its key gives. */
	readonly ownId: string;
	readonly markedId?: string;
	readonly updated?: string;
}

export interface FactNote extends Note {
	readonly facts: readonly WrittenFact[];
}

interface Opening {
	readonly form: WrittenFact["form"];
	readonly key: string;
	/** What its first line holds of the value. */
	readonly lead: string;
}

interface Gathered extends Opening {
	readonly start: number;
	readonly lines: string[];
	end: number;
	mark?: RegExpExecArray;
}

export function readFactNote(note: Note): FactNote {
	const gathered: Gathered[] = [];
	let open: Gathered | undefined;

	propertiesIn(note.path, note.text);

	for (const line of blockLinesOf(note.text, bodyStartOf(note.text))) {
		const opening = openingOf(line, open);

		if (opening) {
			open = { ...opening, start: line.start, end: line.next, lines: [opening.lead] };
			gathered.push(open);
		} else if (open && continues(line, open)) {
			addLine(open, line);
		} else {
			open = undefined;
		}
	}

	const facts = gathered.map((each) => factOf(each, note));

	return { ...note, facts: facts.filter(({ key, value }) => key !== "" && value !== "") };
}

/** With LF endings. */
export function sectionFor({ id, key, value, updated }: Omit<Required<Fact>, "path">): string {
	const lines = Array.from(blockLinesOf(value), ({ text, block }) =>
		(block !== "code" && RISKY.test(text) ? `\\${text}` : text).replaceAll(
			"<!-- fact ",
			"<!--  fact ",
		),
	);

	return `## ${key}\n${lines.join("\n")}\n<!-- fact ${id} ${updated} -->\n`;
}

function openingOf({ text, block }: BlockLine, open: Gathered | undefined): Opening | undefined {
	if (block) return undefined;

	const { level = 0, title = "" } = readHeading(text) ?? {};

	if (level > 1) return { form: "section", key: title, lead: "" };
	if (open?.form === "section" && !open.mark) return undefined;

	const bullet = ITEM.exec(text)?.[0];
	const keyEnd = KEY_END.exec(text);

	if (!bullet || !keyEnd) return undefined;

	return {
		form: "item",
		key: text.slice(bullet.length, keyEnd.index).replace(/^\*\*|\*\*$/g, ""),
		lead: text.slice(keyEnd.index + keyEnd[0].length).trim(),
	};
}

function continues({ text, block }: BlockLine, { form, mark }: Gathered): boolean {
	if (form === "item") return /^[ \t]/.test(text);
	if (block) return true;

	return !isHeading(text) && !RULE.test(text) && !(mark && text.trim() === "");
}

function addLine(fact: Gathered, { text, block, next }: BlockLine): void {
	const mark = block === "code" ? null : MARK.exec(text);
	const isEscaped = block !== "code" && text.startsWith("\\") && RISKY.test(text);
	const words = text.slice(isEscaped ? 1 : 0);

	if (text.trim() !== "") fact.end = next;
	if (mark) fact.mark ??= mark;
	if (mark?.[0] !== text.trim()) fact.lines.push(mark ? words.replace(MARK, "") : words);
}

function factOf({ form, start, end, lines, mark, ...written }: Gathered, note: Note): WrittenFact {
	const key = oneLine(written.key);
	const foldedKey = fold(key);
	const [, markedId, updated] = mark ?? [];
	const value = tidyLines(lines.join("\n"));

	return {
		note,
		form,
		start,
		end,
		key,
		foldedKey,
		value,
		ownId: digestOf(foldedKey),
		markedId,
		updated,
	};
}
