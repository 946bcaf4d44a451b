import { linkTo } from "./escape";
import { lineEndingOf, withLineEndings } from "./text";

export type Outcome = "ingested" | "skipped";

export interface LedgerRecord {
	readonly path: string;
	readonly date: string;
	readonly outcome: Outcome;
	readonly fingerprint: string;
}

export interface LedgerLine {
	readonly line: number;
	readonly outcome: Outcome;
	readonly fingerprint: string;
}

const NEW_LEDGER = `# Ingested sources

<!-- sparks:ledger 1 -->
Sparks adds a line for each source that was ingested or skipped. Delete a line to have that source offered again.

`;

/** A person may add a remark to a line, so long as it has no link to be taken for the source's. */
const RECORD = /^(\s*[-*+]\s+)\d{4}-\d\d-\d\d\s(ingested|skipped)\s(.*)\s`([\w-]+)`([^`]*)$/;

/** The source itself is named by the line's link, which Obsidian rewrites when the file moves. */
export function readLedger(text: string): LedgerLine[] {
	return text.split("\n").flatMap((content, index) => {
		const [, , outcome, , fingerprint] = RECORD.exec(content) ?? [];

		return fingerprint ? [{ line: index + 1, outcome: outcome as Outcome, fingerprint }] : [];
	});
}

/** Gives each source one line: its earlier one is replaced, and all other text stays. */
export function recordInLedger(
	existing: string | undefined,
	records: readonly LedgerRecord[],
): string {
	const text = existing?.trim() ? existing : NEW_LEDGER;
	const unwritten = new Map(records.map((record) => [linkToSource(record.path), record]));

	const updated = text.replace(/.+/g, (line) => {
		const [, bullet, , link = "", , remark] = RECORD.exec(line) ?? [];
		const record = unwritten.get(link);

		unwritten.delete(link);

		return record ? `${bullet}${format(record)}${remark}` : line;
	});

	if (unwritten.size === 0) return updated;

	const lines = [...unwritten.values()].map((record) => `- ${format(record)}\n`).join("");

	return (
		updated + withLineEndings(updated.endsWith("\n") ? lines : `\n${lines}`, lineEndingOf(text))
	);
}

function format({ date, outcome, path, fingerprint }: LedgerRecord): string {
	return `${date} ${outcome} ${linkToSource(path)} \`${fingerprint}\``;
}

/** No link reaches a name with a `#`. Its line gets a broken one, and counts by its hash alone. */
function linkToSource(path: string): string {
	return linkTo(path.replaceAll("#", "%23"));
}
