import type { Command } from "commander";
import type { IndexResult } from "../../wiki/index/update-index";
import { optionsOf } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

export function addIndex(program: Command): void {
	program
		.command("index")
		.description("add missing pages to the index and follow moved ones, keeping what you wrote")
		.option("--dry-run", "say what would change, and write nothing")
		.action(async (_options, command: Command) => {
			const options = optionsOf<{ dryRun?: boolean }>(command);
			const input = { dry_run: options.dryRun };

			present(await runTool<IndexResult>(options, "sparks_index", input), options.json, indexLines);
		});
}

function indexLines(result: IndexResult): string[] {
	return [
		outcome(result),
		...Object.entries(result.pages_by_type).map(([type, pages]) => `  ${type}: ${pages}`),
		`Descriptions preserved: ${result.descriptions_kept}, blank: ${result.descriptions_blank}`,
		...commitLines(result),
	];
}

function outcome({ path, changed, dry_run, added, moved, removed }: IndexResult): string {
	const lines = `${added} added, ${moved} moved, ${removed} removed`;

	if (!changed) return `${path} is up to date.`;

	return dry_run ? `Dry run: would write ${path} (${lines}).` : `Wrote ${path} (${lines}).`;
}
