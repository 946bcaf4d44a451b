import { bodyStartOf } from "../frontmatter";
import { isHeading, readHeading } from "../heading-line";
import { blockLinesOf, type BlockLine, type Line } from "../lines";
import { readEntry, type Entry } from "./entries";
import { mentionsIn, type Mention } from "./mentions";
import { opensTable, readTable, type Table } from "./tables";

const RULE = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})\s*$/;
const INDENT = /^(?:> ?)*([ \t]*)/;

/** One list or one table. Entries that are nested under another entry belong to no group. */
export interface Group {
	readonly section: Section;
	readonly entries: Entry[];
	readonly table?: Table;
}

/** What lies between one heading and the next, of whatever level. */
export interface Section {
	/** Empty for the note's title, and for what comes before any heading. */
	readonly heading: string;
	readonly level: number;
	/** This section and those that hold it, innermost first. */
	readonly lineage: readonly Section[];
	/** Where the heading's line ends. */
	readonly bodyStart: number;
	/** Where its content ends, before any blank lines, comments, or a rule and a footer. */
	end: number;
	readonly groups: Group[];
	readonly entries: Entry[];
	/** Those that list a page, which a link inside a description does not. */
	readonly listings: Mention[];
}

export interface Outline {
	readonly title: string | undefined;
	readonly sections: readonly Section[];
	readonly mentions: readonly Mention[];
}

/** Reads an index line by line, which at 10,000 entries is several times quicker than a parse. */
export function readOutline(text: string): Outline {
	return new OutlineReader(text).read();
}

class OutlineReader {
	readonly #lines: BlockLine[];
	readonly #sections: Section[] = [];
	readonly #mentions: Mention[] = [];
	#title: string | undefined;
	#section: Section;
	#group: Group | undefined;
	/** The entries that the next line may be indented under, outermost first. */
	#open: { entry: Entry; indent: number }[] = [];
	#pastRule = false;

	constructor(text: string) {
		const bodyStart = bodyStartOf(text);

		this.#lines = [...blockLinesOf(text, bodyStart)];
		this.#section = this.#startSection("", 0, bodyStart);
	}

	read(): Outline {
		let tableEnd = 0;

		for (const [index, line] of this.#lines.entries()) {
			if (index < tableEnd || line.block === "comment" || line.text.trim() === "") continue;

			if (line.block) this.#readText(line, []);
			else if (isHeading(line.text)) this.#readHeading(line);
			else if (opensTable(line, this.#lines[index + 1])) tableEnd = this.#readTable(index);
			else this.#readText(line, mentionsIn(line.text, line.start));
		}

		return { title: this.#title, sections: this.#sections, mentions: this.#mentions };
	}

	#readHeading({ text, start, next }: Line): void {
		const { level = 0, title = "" } = readHeading(text) ?? {};
		const heading = title.trim();
		const isTitle = level === 1 && this.#sections.length === 1;

		if (isTitle) this.#title = heading;

		this.#section = this.#startSection(isTitle ? "" : heading, level, next);
		this.#note(mentionsIn(text, start), undefined);
	}

	#startSection(heading: string, level: number, bodyStart: number): Section {
		const lineage = this.#sections.at(-1)?.lineage.filter((above) => above.level < level) ?? [];
		const contents = { groups: [], entries: [], listings: [] };
		const section: Section = { heading, level, lineage, bodyStart, end: bodyStart, ...contents };

		lineage.unshift(section);
		this.#sections.push(section);
		this.#endGroup();
		this.#pastRule = false;

		return section;
	}

	/** Answers with the index of the first line after the table. */
	#readTable(first: number): number {
		let end = first + 2;
		while (this.#lines[end]?.text.includes("|") && !isHeading(this.#lines[end]?.text ?? "")) end++;

		const { table, rows } = readTable(this.#lines.slice(first, end));
		const entries = rows.flatMap(({ entry }) => entry ?? []);

		for (const { mentions, entry } of rows) this.#note(mentions, entry);

		// A table of other things, such as statistics, is no place for a page.
		if (entries.length > 0 || rows.length === 0) {
			this.#section.groups.push({ section: this.#section, entries, table });
		}

		this.#section.end = table.end;
		this.#endGroup();

		return end;
	}

	#readText(line: Line, mentions: readonly Mention[]): void {
		const { text, start, next } = line;
		const indent = INDENT.exec(text)?.[1]?.replaceAll("\t", "    ").length ?? 0;
		const entry = readEntry(text, start, mentions, line);

		this.#open = this.#open.filter((above) => above.indent < indent);
		for (const above of this.#open) above.entry.itemEnd = next;

		if (this.#open.length === 0) this.#addToGroup(entry);
		if (entry) this.#open.push({ entry, indent });

		this.#note(mentions, entry);
		this.#pastRule = !entry && (this.#pastRule || RULE.test(text));
		if (!this.#pastRule || this.#section.entries.length === 0) this.#section.end = next;
	}

	#addToGroup(entry: Entry | undefined): void {
		if (!entry) return this.#endGroup();

		if (!this.#group) {
			this.#group = { section: this.#section, entries: [] };
			this.#section.groups.push(this.#group);
		}

		this.#group.entries.push(entry);
	}

	#endGroup(): void {
		this.#group = undefined;
		this.#open = [];
	}

	#note(mentions: readonly Mention[], entry: Entry | undefined): void {
		if (entry) this.#section.entries.push(entry);

		for (const mention of mentions) {
			this.#mentions.push(mention);
			if (!entry || mention === entry.subject) this.#section.listings.push(mention);
		}
	}
}
