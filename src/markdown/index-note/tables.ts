import type { Extent } from "../edits/splice";
import type { Line } from "../lines";
import { readEntry, type Entry } from "./entries";
import { mentionsIn, type Mention } from "./mentions";

const PIPE = /\\.|\[\[[^[\]]*\]\]|\|/g;
const DELIMITER_ROW = /^[\s>|:-]+$/;
const QUOTED = /^[\s>]*/;

/** The surest first: beside a summary, a column of notes is the person's own. */
const DESCRIPTION_HEADERS = [
	/summar|descri|beschreib|résumé|resum|описан|摘要|描述|简介|概要|설명/i,
	/\b(?:about|what|gist)\b|说明|説明/i,
	/^\W*notes?\W*$/i,
];

const PERSONAL_HEADER = /\b(?:my|our|personal|comments?|remarks?|thoughts)\b/i;
const OTHER_HEADER = /title|name|author|tag|source|path|file|url|link|date|标题|名称|标签|来源/i;

/** Cells that are this long on average hold descriptions, whatever their column is called. */
const DESCRIPTION_LENGTH = 15;

export interface Table {
	/** The header and the row of dashes, with LF endings. */
	readonly head: string;
	/** What each row opens with, in a quote or under a list item. */
	readonly indent: string;
	readonly columns: number;
	readonly descriptionColumn: number | undefined;
	readonly end: number;
}

export interface TableRow {
	readonly mentions: readonly Mention[];
	readonly entry: Entry | undefined;
}

interface Cell extends Extent {
	readonly text: string;
	readonly mentions: readonly Mention[];
}

export function opensTable(header: Line, next: Line | undefined): boolean {
	const dashes = next?.text ?? "";

	return [header.text, dashes].every((text) => text.includes("|")) && DELIMITER_ROW.test(dashes);
}

/** @param lines From the header to the last row. */
export function readTable(lines: readonly Line[]): { table: Table; rows: TableRow[] } {
	const [header = [], , ...body] = lines.map(cellsOf);

	const table: Table = {
		head: `${lines[0]?.text}\n${lines[1]?.text}\n`,
		indent: QUOTED.exec(lines[0]?.text ?? "")?.[0] ?? "",
		columns: header.length,
		descriptionColumn: findDescriptions(header, body),
		end: lines.at(-1)?.next ?? 0,
	};

	const rows = lines.slice(2).map((line, index) => {
		const cells = body[index] ?? [];

		return { mentions: cells.flatMap((cell) => cell.mentions), entry: entryIn(line, cells, table) };
	});

	return { table, rows };
}

function cellsOf({ text, start }: Line): Cell[] {
	const first = QUOTED.exec(text)?.[0].length ?? 0;
	const pipes = [...text.matchAll(PIPE)].filter(([found]) => found === "|");
	const edges = [first - 1, ...pipes.map(({ index }) => index)];

	return edges
		.map((edge, index) => {
			const end = edges[index + 1] ?? text.length;
			const cell = text.slice(edge + 1, end);
			const at = start + edge + 1;

			return { text: cell, mentions: mentionsIn(cell, at, true), start: at, end: start + end };
		})
		.filter((cell, index) => (index > 0 && index < pipes.length) || cell.text.trim() !== "");
}

/** A wrong guess would let a summary replace other text, so in doubt there is no such column. */
function findDescriptions(header: readonly Cell[], body: readonly Cell[][]): number | undefined {
	const columns = header
		.map(({ text: name }, column) => {
			const cells = body.flatMap((row) => row[column] ?? []);
			const linked = cells.filter(({ mentions }) => mentions.length > 0);
			const length = cells.reduce((sum, { text }) => sum + text.trim().length, 0) / cells.length;

			return { column, name, length, holdsLinks: linked.length > cells.length / 2 };
		})
		.filter(({ column, name }) => column > 0 && !PERSONAL_HEADER.test(name));

	const [named] = DESCRIPTION_HEADERS.flatMap((words) =>
		columns.filter(({ name }) => words.test(name)),
	);

	const [longest] = columns
		.filter(({ name, holdsLinks }) => !holdsLinks && !OTHER_HEADER.test(name))
		.filter(({ length }) => length >= DESCRIPTION_LENGTH)
		.sort((a, b) => b.length - a.length);

	return (named ?? longest)?.column;
}

function entryIn(line: Line, cells: readonly Cell[], table: Table): Entry | undefined {
	const linkColumn = cells.findIndex(({ mentions }) => mentions.length > 0);
	const cell = cells[linkColumn];
	const entry = cell && readEntry(cell.text, cell.start, cell.mentions, line);
	if (!entry) return undefined;

	const own = cells[table.descriptionColumn ?? linkColumn] ?? cell;

	return {
		...entry,
		description:
			own === cell
				? entry.description
				: { text: own.text.trim(), separator: undefined, start: own.start, end: own.end },
		row: { cells: cells.map(({ text }) => text.trim()), linkColumn },
	};
}
