import { linesOf } from "../../../markdown/lines";

/** A line that says something. */
export interface Row {
	readonly text: string;
	/** The blank lines above it, and those of a quote, each with its line feed. */
	readonly gap: string;
	/** The last `##` heading up to here. */
	readonly section: string;
}

/** A row that links to where an item came from, with the quote and the heading right above it. */
export interface ItemRows {
	readonly heading: Row | undefined;
	/** The row with the link comes last. */
	readonly rows: readonly Row[];
}

export function rowsOf(text: string): Row[] {
	const rows: Row[] = [];
	let gap = "";
	let section = "";

	for (const line of linesOf(text)) {
		if (/[^\s>]/.test(line.text)) {
			if (line.text.startsWith("## ")) section = line.text;
			rows.push({ text: line.text, gap, section });
			gap = "";
		} else {
			gap += `${line.text}\n`;
		}
	}

	return rows;
}

export function textOf(rows: readonly Row[]): string {
	return rows.map(({ gap, text }) => `${gap}${text}\n`).join("");
}

export function isBullet({ text }: Row): boolean {
	return /^\s*[-*+] /.test(text);
}

export function isQuoted({ text }: Row): boolean {
	return text.startsWith(">");
}

/** Whether a line is shaped as Sparks writes an item. A person's line may be shaped so too. */
export function isItemLine(text: string): boolean {
	if (text.endsWith(")_")) return /^[-—] /.test(text) && text.includes(" _(via ");

	return /^- (?:noted in |\[\[|.*\.md\))/.test(text) && /[\])]$/.test(text);
}

export function itemsAmong(rows: readonly Row[], isItem = isItemLine): ItemRows[] {
	return rows.flatMap((row, index) => {
		if (!isItem(row.text)) return [];

		const continuesQuote = (at: number): boolean =>
			rows[at - 1]?.text.startsWith(">") === true && !hasBlankLine(rows[at]?.gap ?? "");

		let first = index;
		while (row.text.startsWith("—") && continuesQuote(first)) first--;

		const above = rows[first - 1];

		return {
			heading: above?.text.startsWith("## ") ? above : undefined,
			rows: rows.slice(first, index + 1),
		};
	});
}

export function rowsIn(items: readonly ItemRows[]): Row[] {
	return items.flatMap(({ heading, rows }) => (heading ? [heading, ...rows] : rows));
}

function hasBlankLine(gap: string): boolean {
	return /^[ \t]*\n/m.test(gap);
}
