import type { Database as Connection, Statement } from "sql.js";
import { inBatches } from "../vault/scheduling";

export type SqlValue = string | number | null;

type Values = readonly SqlValue[];

/**
 * The database is in memory and can be rebuilt, so it needs no durability. An export cannot be cut
 * into slices, and takes a third as long with pages of this size as with the usual. The cache grows
 * only as it is used, and holds a whole manifest of 100,000 pages: each miss is a copy in JavaScript.
 */
const PRAGMAS = `
	PRAGMA page_size = 16384;
	PRAGMA journal_mode = OFF;
	PRAGMA synchronous = OFF;
	PRAGMA locking_mode = EXCLUSIVE;
	PRAGMA temp_store = MEMORY;
	PRAGMA cache_size = -400000;
`;

/** A commit copies every changed page at once, so a long batch commits as it goes. */
const WRITES_TO_A_COMMIT = 20_000;

/** Each number of rows needs a statement of its own, and all statements are kept. */
const ROWS_TO_AN_INSERT = 12;

const STRING_OR_PARAMETER = /'[^']*'|\?/g;

interface Prepared {
	readonly statement: Statement;
	readonly columns: readonly string[];
}

/** sql.js with prepared statements kept, and rows as plain objects. */
export class Database {
	readonly #statements = new Map<string, Prepared>();
	readonly #insertions = new Map<string, Statement>();
	/** Undefined outside a batch. */
	#uncommitted: number | undefined;

	private constructor(private readonly connection: Connection) {
		connection.exec(PRAGMAS);
	}

	/** The database takes the image over, and writes to it. */
	static async open(image?: Uint8Array): Promise<Database> {
		const { loadSqlite } = await import("./sqlite");
		const sqlite = await loadSqlite();

		return new Database(new sqlite.Database(image && uncopied(image)));
	}

	script(sql: string): void {
		this.connection.exec(sql);
	}

	run(sql: string, ...parameters: SqlValue[]): void {
		this.#prepared(sql).statement.run(parameters);
		this.#countWrites(1);
	}

	/** Each row has a value for every column. One whose key is taken is left out. */
	insert(table: string, rows: readonly Values[]): void {
		for (const batch of inBatches(rows, ROWS_TO_AN_INSERT)) {
			const parameters = ([] as SqlValue[]).concat(...batch);

			this.#insertion(table, batch).run(parameters);
			this.#countWrites(batch.length);
		}
	}

	/** The caller vouches for the row type, which the query's column names must match. */
	rows<Row>(sql: string, ...parameters: SqlValue[]): Row[] {
		const { statement, columns } = this.#prepared(sql);
		const rows: Row[] = [];

		statement.bind(parameters);

		while (statement.step()) {
			const values = statement.get();
			const row: Record<string, unknown> = {};

			columns.forEach((column, index) => (row[column] = values[index]));
			rows.push(row as Row);
		}

		return rows;
	}

	/** The first column of each row. */
	values<Value extends SqlValue>(sql: string, ...parameters: SqlValue[]): Value[] {
		const { statement } = this.#prepared(sql);
		const values: Value[] = [];

		statement.bind(parameters);
		while (statement.step()) values.push(statement.get()[0] as Value);

		return values;
	}

	/** For speed alone: an insert outside a transaction costs twenty times as much. */
	async batch<T>(work: () => Promise<T>): Promise<T> {
		this.run("BEGIN");
		this.#uncommitted = 0;

		try {
			return await work();
		} finally {
			this.#uncommitted = undefined;
			this.run("COMMIT");
		}
	}

	export(): Uint8Array {
		return this.connection.export();
	}

	close(): void {
		this.connection.close();
	}

	#countWrites(writes: number): void {
		if (this.#uncommitted === undefined) return;

		this.#uncommitted += writes;

		if (this.#uncommitted >= WRITES_TO_A_COMMIT) {
			this.script("COMMIT; BEGIN");
			this.#uncommitted = 0;
		}
	}

	#insertion(table: string, rows: readonly Values[]): Statement {
		const key = `${rows.length} ${table}`;
		let statement = this.#insertions.get(key);

		if (!statement) {
			const places = rows.map((row) => `(${row.map(() => "?").join()})`);

			statement = this.connection.prepare(`INSERT OR IGNORE INTO ${table} VALUES ${places.join()}`);
			this.#insertions.set(key, statement);
		}

		return statement;
	}

	#prepared(sql: string): Prepared {
		let prepared = this.#statements.get(sql);

		if (!prepared) {
			const statement = this.connection.prepare(withOpaqueParameters(sql));

			prepared = { statement, columns: statement.getColumnNames() };
			this.#statements.set(sql, prepared);
		}

		return prepared;
	}
}

/** sql.js copies an image with `slice`, which for a large one holds up the app and doubles its memory. */
function uncopied(image: Uint8Array): Uint8Array {
	return Object.assign(image.subarray(), { slice: image.subarray.bind(image) });
}

/**
 * On a table with a partial index, SQLite plans by the values that are bound, and so compiles the
 * statement again at every use. A plus hides the value from the planner, and changes nothing else.
 */
function withOpaqueParameters(sql: string): string {
	return sql.replace(STRING_OR_PARAMETER, (match) => (match === "?" ? "+?" : match));
}
