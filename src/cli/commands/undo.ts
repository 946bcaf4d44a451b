import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { UndoneFile, UndoResult } from "../../wiki/history/results";
import { optionsOf } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

export function addUndo(program: Command): void {
	program
		.command("undo")
		.description("take back a change or a whole ingest; exits with 1 if a file is left alone")
		.argument("<id>", 'a change from "sparks history"')
		.option("--path <path>", "only this file")
		.option("--dry-run", "say what would happen, and change nothing")
		.action(async (id: string, _options, command: Command) => {
			const options = optionsOf<{ path?: string; dryRun?: boolean }>(command);
			const input = { id, path: options.path, dry_run: options.dryRun };
			const result = await runTool<UndoResult>(options, "sparks_undo", input);

			present(result, options.json, undoLines);
			if (result.counts.left_alone > 0) process.exitCode = 1;
		});
}

function undoLines(result: UndoResult): string[] {
	const { files, captures_returned: returned, dry_run: isDryRun } = result;
	const captures = `${isDryRun ? "Would return" : "Returned"} ${count(returned, "capture")} to the inbox.`;

	if (result.already_undone) return ["That is undone already."];

	return [
		...files.map(fileLine),
		...(returned > 0 ? [captures] : []),
		...result.warnings,
		closingLine(result),
		...commitLines(result),
	];
}

function fileLine({ path, outcome, reason, removed }: UndoneFile): string {
	const label = removed ? "removed" : outcome.replace("_", " ");

	return `${label.padEnd(10)}  ${path}${reason ? `: ${reason}` : ""}`;
}

function closingLine({ change_id: id, dry_run: isDryRun }: UndoResult): string {
	if (isDryRun) return "This was a dry run: nothing was changed.";

	return id ? `To take this back, run "sparks undo ${id}".` : "Nothing was changed.";
}
