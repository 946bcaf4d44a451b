import type { Database } from "../../manifest/database";
import type { FileTable } from "../../manifest/file-table";
import type { Layout } from "../../vault/layout";
import type { Fix } from "../fixes/fix";
import type { Severity } from "./issue";

export interface Finding {
	readonly file: number;
	readonly line: number;
	readonly message: string;
	readonly target?: string;
	/** When it differs from the check's own. */
	readonly severity?: Severity;
	/** Only where there is one right answer. */
	readonly fix?: Fix;
}

export interface LintContext {
	readonly db: Database;
	readonly files: FileTable;
	readonly layout: Layout;
	/** Whether this reference leads to an archive that the open ingest is going to write. */
	readonly isPromised: (target: string, from: number) => boolean;
}

/**
 * A check looks only at the files in the `linted` table, which after an edit holds just that file
 * and its neighbours. So what it says of a file may depend only on what `neighboursOf` follows.
 * Starting a query with `linted CROSS JOIN` keeps SQLite from scanning the other table instead.
 *
 * In that table a generated page has the role `generated`, as nobody could act on its findings.
 */
export interface Check {
	readonly name: string;
	/** A heading for its findings. */
	readonly title: string;
	/** What it looks for, as the contract tells it. */
	readonly summary: string;
	readonly severity: Severity;
	find(context: LintContext): readonly Finding[] | Promise<readonly Finding[]>;
}
