import type { Entry } from "../../markdown/index-note/entries";
import type { Table } from "../../markdown/index-note/tables";
import { inlineText } from "../../markdown/escape";
import { count } from "../../vault/wording";
import { commonest } from "../tally";
import type { IndexNote } from "./index-note";
import { GO_LINKS, linkFor, linkStyleOf, type LinkStyle } from "./link-style";
import type { Page } from "./pages";

/** The latest entries show how the index is written now. */
const SAMPLE = 200;
const GO_SEPARATOR = " — ";
const ITEM_NUMBER = /\d+/;

type Fact = (page: Page) => string | null;

/** What a table's other columns may hold. One that holds anything else is left blank. */
const FACTS: readonly Fact[] = [
	({ title }) => title,
	({ type }) => type,
	({ updated }) => updated,
	({ created }) => created,
	({ sources }) => sources?.toString() ?? null,
];

/** A line to be written. The description and the link are Markdown. */
export interface NewLine {
	readonly page: Page;
	readonly description?: string;
	/** For a line that is only changing its place. */
	readonly link?: string;
}

/** Writes lines like the ones given, or where there are none, as yogirk/sparks does. */
export class LineStyle {
	readonly separator: string;
	readonly #sample: readonly Entry[];
	readonly #links: LinkStyle;
	readonly #counts: boolean;
	readonly #lead: string;
	readonly #closer: string;
	readonly #lineBreak: string;
	readonly #linkColumn: number;
	readonly #facts: readonly (Fact | undefined)[];

	constructor(
		private readonly index: IndexNote,
		models: readonly Entry[],
		private readonly table?: Table,
	) {
		const sample = (this.#sample = models.slice(-SAMPLE));
		const alike = sample.filter(({ row }) => !row === !table);
		const lead = commonest(alike.map((entry) => entry.lead.replace(ITEM_NUMBER, "1")));
		const isGo = index.isGoFormat && !table;

		this.separator =
			separatorOf(sample) ?? separatorOf(index.live.map(({ entry }) => entry)) ?? GO_SEPARATOR;
		this.#links = isGo
			? GO_LINKS
			: linkStyleOf(
					index,
					sample.map(({ subject }) => subject),
				);
		this.#counts = isGo || (!table && (sample.length === 0 || showCounts(sample)));
		this.#lead = lead ?? (table ? "" : "- ");
		this.#closer =
			alike.find((entry) => entry.lead.replace(ITEM_NUMBER, "1") === lead)?.closer ?? "";
		this.#lineBreak = !table && commonest(alike.map(({ tail }) => tail)) === "  " ? "  " : "";
		this.#linkColumn = commonest(alike.flatMap(({ row }) => row?.linkColumn ?? [])) ?? 0;
		this.#facts = Array.from({ length: table?.columns ?? 0 }, (_, column) => this.#factIn(column));
	}

	get isNumbered(): boolean {
		return ITEM_NUMBER.test(this.#lead);
	}

	/** With its ending. `position` counts from 1, and matters in a numbered list. */
	write({ page, description = "", link }: NewLine, position: number): string {
		const { index, table } = this;
		const lead = this.#lead.replace(ITEM_NUMBER, String(position));
		const subject = lead + (link ?? linkFor(index, page, this.#links, !!table)) + this.#closer;
		const described = description ? subject + this.separator + description : subject;

		if (!table) return `${described}${this.#counts ? sourceCount(page) : ""}${this.#lineBreak}\n`;

		const linkColumn = Math.min(this.#linkColumn, table.columns - 1);
		const { descriptionColumn = linkColumn } = table;
		const cells = this.#facts.map((fact) => inlineText(fact?.(page) ?? ""));

		cells[descriptionColumn] = description;
		cells[linkColumn] = (descriptionColumn === linkColumn ? described : subject).trim();

		return `${table.indent}| ${cells.join(" | ")} |\n`;
	}

	#factIn(column: number): Fact | undefined {
		const agreeing = (fact: Fact): Entry[] =>
			this.#sample.filter(({ subject, row }) => {
				const page = this.index.pageOf(subject);

				return page && row?.cells[column] === fact(page);
			});

		return FACTS.find((fact) => agreeing(fact).length > this.#sample.length / 2);
	}
}

export function sourceCount({ sources }: Page): string {
	return sources ? ` (${count(sources, "source")})` : "";
}

export function showCounts(entries: readonly Entry[]): boolean {
	return entries.filter(({ count }) => count.value !== undefined).length >= entries.length / 2;
}

function separatorOf(entries: readonly Entry[]): string | undefined {
	return commonest(
		entries.flatMap(({ description: { text, separator } }) =>
			text && separator?.trim() ? [separator] : [],
		),
	);
}
