import type { Database } from "../../manifest/database";
import type { FileTable } from "../../manifest/file-table";
import type { NameIndex } from "../../manifest/name-index";
import type { SeenTexts } from "../../manifest/seen-texts";
import type { Layout, Role } from "../../vault/layout";
import type { LinkPrefix } from "../../vault/link-prefixes";
import type { Fix } from "../fixes/fix";
import type { QuoteChecker } from "../quotes/quote-checker";
import type { Grouping } from "./grouping";
import type { Habits } from "./habits/habits";
import type { Severity } from "./issue";

export interface Finding {
	readonly file: number;
	readonly line: number;
	readonly message: string;
	readonly target?: string;
	/** When it differs from the check's own. */
	readonly severity?: Severity;
	/** The files that a link may have been written for. */
	readonly candidates?: readonly string[];
	/** The one that it most likely was. That file is then not reported for lack of the link. */
	readonly meant?: string;
	/** Only where there is one right answer, or with `fixNeedsAsking`. */
	readonly fix?: Fix;
	/** The fix rests on a guess, and is made only when its cause is named. */
	readonly fixNeedsAsking?: boolean;
	readonly cause?: Grouping;
}

export interface LintContext {
	readonly db: Database;
	readonly files: FileTable;
	readonly layout: Layout;
	readonly prefixes: readonly LinkPrefix[];
	readonly habits: Habits;
	/** Costly the first time, so ask only when there is a name to look up. */
	readonly names: () => Promise<NameIndex>;
	/** Whether this reference leads to an archive that the open ingest is going to write. */
	readonly isPromised: (target: string, from: number) => boolean;
	/** Absent in a rehearsal of fixes, since a quotation has none. */
	readonly quotes?: QuoteChecker;
	/** Absent there too. */
	readonly texts?: SeenTexts;
}

/**
 * A check looks only at the files in the `linted` table, which after an edit holds just that file
 * and its neighbours. So what it says of a file may depend only on what `neighboursOf` follows,
 * on files of the same or a near name, and on the habits.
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
	/** For a check of what leads to a file: the role of those that should link to it. */
	readonly wantsLinkFrom?: Role;
	find(context: LintContext): readonly Finding[] | Promise<readonly Finding[]>;
}
