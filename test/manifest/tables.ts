import * as z from "zod";
import { NOTE_TABLES } from "../../src/manifest/schema";
import type { Engine } from "../../src/operations/engine";
import { defineOperation } from "../../src/operations/operation";
import { PERSON } from "../support/test-vault";

type Row = Record<string, unknown>;

const dump = defineOperation({
	name: "dump",
	title: "Dump",
	description:
		"Every table that a rebuild brings back, with paths for ids, and the sources that wait.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	worksWithoutWiki: true,

	run({ manifest: { db }, waitingSources }) {
		const paths = new Map(db.rows<Row>("SELECT id, path FROM files").map((f) => [f.id, f.path]));
		const pathOf = (id: unknown) => id && (paths.get(id) ?? "a file that is gone");

		const rowsOf = (table: string) =>
			db
				.rows<Row>(`SELECT * FROM ${table}`)
				.map((row) => ({
					...row,
					id: table === "items" ? 0 : row.id,
					file: pathOf(row.file),
					resolved: pathOf(row.resolved),
				}))
				.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));

		return {
			waiting: waitingSources.all(),
			files: db.rows<Row>(
				"SELECT path, folded, role, size, mtime, hash, fingerprint, problem FROM files ORDER BY path",
			),
			...Object.fromEntries(NOTE_TABLES.map((table) => [table, rowsOf(table)])),
		} as Record<"waiting" | "files" | (typeof NOTE_TABLES)[number], Row[]>;
	},
});

/** It does not sweep, so on a host with a watcher it shows what the watcher alone has brought. */
export const tablesOf = (engine: Engine) => engine.run(dump, {}, PERSON);
