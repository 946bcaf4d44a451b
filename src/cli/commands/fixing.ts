// What `lint` and `fmt` have in common.
import { Option, type Command } from "commander";
import { count } from "../../vault/wording";
import type { FixedLines, FixReport } from "../../wiki/fixes/results";
import type { CommitResult } from "../../wiki/git/results";
import { commitLines } from "./commit-text";

export interface FixOptions {
	readonly fix?: boolean;
	readonly dryRun?: boolean;
}

export function withFixOptions(command: Command, whatFixDoes: string): Command {
	const dryRun = new Option("--dry-run", "show the edits that --fix would make, and write nothing");

	return command.option("--fix", whatFixDoes).addOption(dryRun.implies({ fix: true }));
}

/** The edits and their sum, or nothing when no fix was asked for. */
export function fixLines(report: Partial<FixReport> & CommitResult): string[] {
	const { fixed, fixed_files = 0, edits = [], dry_run } = report;

	if (fixed === undefined) return [];
	if (fixed_files === 0) return ["Nothing to fix automatically.", ""];

	const extent = `${count(fixed, "issue")} in ${count(fixed_files, "file")}`;
	const sum = dry_run ? `Would fix ${extent}. Nothing was written.` : `Fixed ${extent}.`;

	return [...edits.flatMap(editLines), sum, ...commitLines(report), ""];
}

export function fileCount(issues: readonly { readonly path: string }[]): string {
	return count(new Set(issues.map(({ path }) => path)).size, "file");
}

function editLines({ path, line, before, after }: FixedLines): string[] {
	return [`${path}:${line}`, ...marked("-", before), ...marked("+", after), ""];
}

function marked(mark: string, text: string): string[] {
	const lines = text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);

	return lines.map((line) => `  ${mark} ${line}`.trimEnd());
}
