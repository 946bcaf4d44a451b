import type { Command } from "commander";
import { count, listSome } from "../../vault/wording";
import { inWords } from "../../wiki/lint/causes";
import type { Cause, Issue, LintResult } from "../../wiki/lint/issue";
import { optionsOf, wholeNumber, type SharedOptions } from "../options";
import { groupedBy, present } from "../output";
import { runTool } from "../run-tool";
import { fileCount, fixLines, withFixOptions, type FixOptions } from "./fixing";

const SAFE_IN_A_SHELL = /^[\p{L}\p{N}_:./-]+$/u;

interface LintOptions extends FixOptions, SharedOptions {
	readonly check?: string;
	readonly path?: string;
	readonly line?: number;
	readonly cause?: string;
	readonly all?: boolean;
}

export function addLint(program: Command): void {
	const command = program
		.command("lint")
		.description("list what is wrong with the wiki; exits with 1 if anything is, unless --json")
		.option("--check <name>", "only this check, such as broken-links")
		.option("--path <path>", "only this page or folder, from the vault's root")
		.option("--line <n>", "only this line of that page", wholeNumber)
		.option("--cause <id>", "only the issues of this cause, each on its own line")
		.option("--all", "list every issue, even those that a cause sums up")
		.action(() => lint(optionsOf<LintOptions>(command)));

	withFixOptions(command, "mend the issues that have one right remedy, then list the rest");
}

async function lint(options: LintOptions): Promise<void> {
	const { check, path, line, cause, all, fix, dryRun, json } = options;
	const input = { check, path, line, cause, fix, dry_run: dryRun };
	const result = await runTool<LintResult>(options, "sparks_lint", input);
	const listsAll = all === true || cause !== undefined || line !== undefined;

	present(result, json, () => [...fixLines(result), ...resultLines(result, listsAll)]);
	if (!json && result.total > 0) process.exitCode = 1;
}

function resultLines(result: LintResult, listsAll: boolean): string[] {
	const { issues, causes, total } = result;

	if (total === 0) return ["No issues."];

	const single = listsAll ? issues : issues.filter(({ cause }) => cause === undefined);
	const fixable = issues.filter((issue) => issue.fixable).length;
	const remedy = fixable > 0 ? ` --fix mends ${fixable}.` : "";

	// The causes come last, where a terminal leaves them in view.
	return [
		...groupedBy(single, "check").flatMap(([check, found]) => block(check, found.map(issueLine))),
		...block("causes", causes.map(causeLine)),
		...wantedLines(result),
		`${count(total, "issue")} in ${fileCount(issues)}.${remedy}`,
	];
}

function block(heading: string, lines: readonly string[]): string[] {
	return lines.length === 0 ? [] : [`${heading} (${lines.length})`, ...lines, ""];
}

/** In the form that editors and terminals make into a link. */
function issueLine({ path, line, severity, message }: Issue): string {
	return `  ${path}:${line}: ${severity}: ${message}`;
}

function causeLine(cause: Cause): string {
	const { id, check, severity, fixable } = cause;
	const quoted = SAFE_IN_A_SHELL.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`;
	const options = `--cause ${quoted}${fixable > 0 ? " [--fix]" : ""}`;

	return `  ${check}: ${severity}: ${inWords(cause)} (${options})`;
}

/** Of use only where some are more wanted than others. */
function wantedLines({ wanted_pages: wanted }: LintResult): string[] {
	const names = wanted.map(({ target, pages }) => `${target} (${pages})`);

	return wanted.some(({ pages }) => pages > 1) ? [`Wanted pages: ${listSome(names)}.`, ""] : [];
}
