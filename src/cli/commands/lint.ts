import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { Issue, LintResult } from "../../wiki/lint/issue";
import { optionsOf, wholeNumber, type SharedOptions } from "../options";
import { groupedBy, present } from "../output";
import { runTool } from "../run-tool";
import { fileCount, fixLines, withFixOptions, type FixOptions } from "./fixing";

interface LintOptions extends FixOptions, SharedOptions {
	readonly check?: string;
	readonly path?: string;
	readonly line?: number;
}

export function addLint(program: Command): void {
	const command = program
		.command("lint")
		.description("list what is wrong with the wiki; exits with 1 if anything is, unless --json")
		.option("--check <name>", "only this check, such as broken-links")
		.option("--path <path>", "only this page or folder, from the vault's root")
		.option("--line <n>", "only this line of that page", wholeNumber)
		.action(() => lint(optionsOf<LintOptions>(command)));

	withFixOptions(command, "mend the issues that have one right remedy, then list the rest");
}

async function lint(options: LintOptions): Promise<void> {
	const { check, path, line, fix, dryRun, json } = options;
	const input = { check, path, line, fix, dry_run: dryRun };
	const result = await runTool<LintResult>(options, "sparks_lint", input);

	present(result, json, () => [...fixLines(result), ...issueLines(result)]);
	if (!json && result.total > 0) process.exitCode = 1;
}

function issueLines({ issues, total }: LintResult): string[] {
	if (total === 0) return ["No issues."];

	const groups = groupedBy(issues, "check").flatMap(([check, found]) => [
		`${check} (${found.length})`,
		...found.map(issueLine),
		"",
	]);

	const fixable = issues.filter((issue) => issue.fixable).length;
	const remedy = fixable > 0 ? ` --fix mends ${fixable}.` : "";

	return [...groups, `${count(total, "issue")} in ${fileCount(issues)}.${remedy}`];
}

/** In the form that editors and terminals make into a link. */
function issueLine({ path, line, severity, message }: Issue): string {
	return `  ${path}:${line}: ${severity}: ${message}`;
}
