import type { Database as Connection, SqlJsStatic, Statement } from "sql.js";
// The browser build never looks for Node, which Electron half has. It runs in Node just as well.
import initSqlJs from "sql.js/dist/sql-wasm-browser.js";
import wasm from "sql.js/dist/sql-wasm-browser.wasm";
import { fromBase64 } from "../vault/bytes";

export type SqlValue = string | number | null;

/** The database is in memory and can be rebuilt, so it needs no durability. */
const PRAGMAS = `
	PRAGMA journal_mode = OFF;
	PRAGMA synchronous = OFF;
	PRAGMA locking_mode = EXCLUSIVE;
	PRAGMA temp_store = MEMORY;
	PRAGMA cache_size = -32000;
`;

let sqlite: Promise<SqlJsStatic> | undefined;

/** sql.js with prepared statements kept, and rows as plain objects. */
export class Database {
	readonly #statements = new Map<string, Statement>();

	private constructor(private readonly connection: Connection) {
		connection.exec(PRAGMAS);
	}

	static async open(image?: Uint8Array): Promise<Database> {
		sqlite ??= initSqlJs({ wasmBinary: fromBase64(wasm).buffer as ArrayBuffer });

		return new Database(new (await sqlite).Database(image));
	}

	script(sql: string): void {
		this.connection.exec(sql);
	}

	run(sql: string, ...parameters: SqlValue[]): void {
		this.#prepared(sql).run(parameters);
	}

	/** The caller vouches for the row type, which the query's column names must match. */
	rows<Row>(sql: string, ...parameters: SqlValue[]): Row[] {
		const statement = this.#prepared(sql);
		const rows: Row[] = [];
		let columns: string[] | undefined;

		statement.bind(parameters);

		while (statement.step()) {
			const values = statement.get();
			const row: Record<string, unknown> = {};

			columns ??= statement.getColumnNames();
			columns.forEach((column, index) => (row[column] = values[index]));
			rows.push(row as Row);
		}

		return rows;
	}

	/** The first column of each row. */
	values<Value extends SqlValue>(sql: string, ...parameters: SqlValue[]): Value[] {
		const statement = this.#prepared(sql);
		const values: Value[] = [];

		statement.bind(parameters);
		while (statement.step()) values.push(statement.get()[0] as Value);

		return values;
	}

	/** For speed alone: an insert outside a transaction costs twenty times as much. */
	async batch<T>(work: () => Promise<T>): Promise<T> {
		this.run("BEGIN");

		try {
			return await work();
		} finally {
			this.run("COMMIT");
		}
	}

	export(): Uint8Array {
		return this.connection.export();
	}

	close(): void {
		this.connection.close();
	}

	#prepared(sql: string): Statement {
		let statement = this.#statements.get(sql);

		if (!statement) {
			statement = this.connection.prepare(sql);
			this.#statements.set(sql, statement);
		}

		return statement;
	}
}
