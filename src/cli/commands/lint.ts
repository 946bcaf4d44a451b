import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { Issue, LintResult } from "../../wiki/lint/issue";
import { optionsOf } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";

export function addLint(program: Command): void {
	program
		.command("lint")
		.description("list what is wrong with the wiki; exits with 1 if anything is, unless --json")
		.option("--check <name>", "only this check, such as broken-links")
		.option("--path <path>", "only this page or folder, from the vault's root")
		.action(async (_options, command: Command) => {
			const options = optionsOf<{ check?: string; path?: string }>(command);
			const { check, path } = options;
			const result = await runTool<LintResult>(options, "sparks_lint", { check, path });

			present(result, options.json, lintLines);
			if (!options.json && result.total > 0) process.exitCode = 1;
		});
}

function lintLines({ issues, total }: LintResult): string[] {
	if (total === 0) return ["No issues."];

	const checks = [...new Set(issues.map(({ check }) => check))];
	const groups = checks.flatMap((check) => {
		const found = issues.filter((issue) => issue.check === check);

		return [`${check} (${found.length})`, ...found.map(issueLine), ""];
	});

	const files = new Set(issues.map(({ path }) => path)).size;

	return [...groups, `${count(total, "issue")} in ${count(files, "file")}.`];
}

/** In the form that editors and terminals make into a link. */
function issueLine({ path, line, severity, message }: Issue): string {
	return `  ${path}:${line}: ${severity}: ${message}`;
}
