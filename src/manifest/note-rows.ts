import { fold } from "../vault/paths";
import type { Database } from "./database";
import type { NoteFacts } from "./note-facts";
import { insertQuotations } from "./quotations";
import { NOTE_TABLES } from "./schema";
import { insertSignatures } from "./signatures";

export function deleteNoteRows(db: Database, file: number): void {
	for (const table of NOTE_TABLES) db.run(`DELETE FROM ${table} WHERE file = ?`, file);
}

/** Fills every table but `links`, which has to resolve what it stores. */
export function insertNoteRows(db: Database, file: number, facts: NoteFacts): void {
	const { title, frontmatter, prose, metadata } = facts;

	db.run(
		"INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		...[file, title, fold(title), facts.type, facts.maturity, facts.created, facts.updated],
		...[frontmatter.state, frontmatter.message ?? null, frontmatter.line ?? null],
		...[prose.statements, prose.words, Number(facts.generated)],
	);

	for (const { key, position, value, line } of facts.properties) {
		db.run(
			"INSERT OR IGNORE INTO properties VALUES (?, ?, ?, ?, ?)",
			file,
			key,
			position,
			value,
			line,
		);
	}

	facts.tags.forEach((tag, position) => {
		db.run("INSERT OR IGNORE INTO tags VALUES (?, ?, ?, ?)", file, fold(tag), tag, position);
	});

	facts.aliases.forEach(({ alias, line }, position) => {
		db.run(
			"INSERT OR IGNORE INTO aliases VALUES (?, ?, ?, ?, ?)",
			file,
			fold(alias),
			alias,
			position,
			line,
		);
	});

	for (const { line, level, text } of metadata.headings) {
		db.run("INSERT OR IGNORE INTO headings VALUES (?, ?, ?, ?)", file, line, level, text);
	}

	for (const { id, line } of metadata.blocks) {
		db.run("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)", file, fold(id), line);
	}

	for (const key of facts.urlKeys) db.run("INSERT OR IGNORE INTO urls VALUES (?, ?)", file, key);

	facts.captures.forEach(({ id, hash }, position) => {
		db.run("INSERT INTO captures VALUES (?, ?, ?, ?)", file, position, id, hash);
	});

	facts.items.forEach(({ feed, entry, kind, text, detail, url }, position) => {
		db.run(
			"INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
			...[file, position, feed, entry, kind, text, detail, url],
		);
	});

	for (const { line, kind } of facts.secrets) {
		db.run("INSERT OR IGNORE INTO secrets VALUES (?, ?, ?)", file, line, kind);
	}

	insertQuotations(db, file, facts.quotations);
	insertLedgerRows(db, file, facts);
	if (facts.signatures) insertSignatures(db, file, facts.signatures);
}

function insertLedgerRows(db: Database, file: number, { ledger, references }: NoteFacts): void {
	if (ledger.length === 0) return;

	// In reverse, so that a line's first link wins over one in a remark after it.
	const linkOnLine = new Map(
		references.map(({ line }, position) => [line, position] as const).reverse(),
	);

	for (const { line, outcome, fingerprint } of ledger) {
		const link = linkOnLine.get(line);

		if (link !== undefined) {
			db.run("INSERT INTO ledger VALUES (?, ?, ?, ?, ?)", file, line, link, outcome, fingerprint);
		}
	}
}
