import { Option, type Command } from "commander";
import { count } from "../../vault/wording";
import type { FormatResult } from "../../wiki/fixes/results";
import { optionsOf, type SharedOptions } from "../options";
import { groupedBy, present, warn } from "../output";
import { runTool } from "../run-tool";
import { fileCount, fixLines, withFixOptions, type FixOptions } from "./fixing";

interface FmtOptions extends FixOptions, SharedOptions {
	readonly check?: boolean;
}

export function addFmt(program: Command): void {
	const command = program
		.command("fmt")
		.description("check pages' properties; exits with 1 if any is wrong, unless --json")
		.argument("[glob]", 'only these pages, such as "wiki/entities/*.md"')
		.addOption(new Option("--check", "exit with 1 even with --json").conflicts("fix"))
		.action((glob: string | undefined) => fmt(glob, optionsOf<FmtOptions>(command)));

	withFixOptions(command, "add and tidy the properties that can be worked out");
}

async function fmt(glob: string | undefined, options: FmtOptions): Promise<void> {
	const { check, fix, dryRun, json } = options;
	const result = await runTool<FormatResult>(options, "sparks_fmt", { glob, fix, dry_run: dryRun });

	if (glob !== undefined && result.checked === 0) warn(`no page matches ${glob}`);

	present(result, json, () => [...fixLines(result), ...issueLines(result)]);
	if ((check || !json) && result.total > 0) process.exitCode = 1;
}

function issueLines({ issues, total }: FormatResult): string[] {
	if (total === 0) return ["Frontmatter OK."];

	const pages = groupedBy(issues, "path").flatMap(([path, found]) => [
		`${path}:`,
		...found.map(({ message }) => `  - ${message}`),
	]);

	return [...pages, "", `${count(total, "frontmatter issue")} across ${fileCount(issues)}.`];
}
