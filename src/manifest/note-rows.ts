import { fold } from "../vault/paths";
import type { Database, SqlValue } from "./database";
import type { FedItem } from "./items";
import type { NoteFacts } from "./note-facts";
import { NOTE_TABLES } from "./schema";
import { markSharers } from "./signatures";

/** Each row's values but for `file`, in the order of the table's columns. */
type RowsOf = (facts: NoteFacts) => SqlValue[][];

/** Not `links`, which has to resolve what it stores. */
const ROWS: Readonly<Record<Exclude<(typeof NOTE_TABLES)[number], "links">, RowsOf>> = {
	notes: (facts) => [noteRow(facts)],
	properties: ({ properties }) =>
		properties.map(({ key, position, value, line }) => [key, position, value, line]),
	tags: ({ tags }) => tags.map((tag, position) => [fold(tag), tag, position]),
	aliases: ({ aliases }) =>
		aliases.map(({ alias, line }, position) => [fold(alias), alias, position, line]),
	headings: ({ metadata }) => metadata.headings.map(({ line, level, text }) => [line, level, text]),
	blocks: ({ metadata }) => metadata.blocks.map(({ id, line }) => [fold(id), line]),
	urls: ({ urlKeys }) => urlKeys.map((key) => [key]),
	signatures: ({ signatures }) => [...(signatures?.keys ?? [])],
	sketches: ({ signatures }) =>
		signatures?.sketch ? [[signatures.sketch.bins, Number(signatures.sketch.opensWithTitle)]] : [],
	captures: ({ captures }) => captures.map(({ id, hash }, position) => [position, id, hash]),
	items: ({ items }) => items.map(itemRow),
	quotations: ({ quotations }) =>
		quotations.map(({ text, ...details }, position) => [position, text, JSON.stringify(details)]),
	ledger: ledgerRows,
	secrets: ({ secrets }) => secrets.map(({ line, kind }) => [line, kind]),
};

export function deleteNoteRows(db: Database, file: number): void {
	for (const table of NOTE_TABLES) db.run(`DELETE FROM ${table} WHERE file = ?`, file);
}

export function insertNoteRows(db: Database, file: number, facts: NoteFacts): void {
	for (const [table, rowsOf] of Object.entries(ROWS)) {
		const rows = rowsOf(facts).map((values) => [file, ...values]);

		db.insert(table, rows);
	}

	if (facts.signatures) markSharers(db, file);
}

function noteRow(facts: NoteFacts): SqlValue[] {
	const { title, frontmatter, prose } = facts;

	return [
		...[title, fold(title), facts.type, facts.maturity, facts.created, facts.updated],
		...[frontmatter.state, frontmatter.message ?? null, frontmatter.line ?? null],
		...[prose.statements, prose.words, Number(facts.generated)],
	];
}

/** SQLite gives the id. */
function itemRow({ feed, entry, kind, text, detail, url }: FedItem, position: number): SqlValue[] {
	return [position, feed, entry, kind, text, detail, url, null];
}

function ledgerRows({ ledger, references }: NoteFacts): SqlValue[][] {
	if (ledger.length === 0) return [];

	// In reverse, so that a line's first link wins over one in a remark after it.
	const linkOnLine = new Map(
		references.map(({ line }, position) => [line, position] as const).reverse(),
	);

	return ledger.flatMap(({ line, outcome, fingerprint }) => {
		const link = linkOnLine.get(line);

		return link === undefined ? [] : [[line, link, outcome, fingerprint]];
	});
}
