import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { ChangeDiff, ChangeSummary, HistoryList } from "../../wiki/history/results";
import { optionsOf, wholeNumber } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";

const USUAL_CHANGES = 20;
const LISTED_PATHS = 3;

interface HistoryOptions {
	readonly path?: string;
	readonly limit?: number;
}

export function addHistory(program: Command): void {
	program
		.command("history")
		.description("list changes to the wiki, newest first, or show the diff of one")
		.argument("[id]", "a change from the list")
		.option("--path <path>", "only this file")
		.option("--limit <n>", `list this many changes (default: ${USUAL_CHANGES})`, wholeNumber)
		.action(async (id: string | undefined, _options, command: Command) => {
			const options = optionsOf<HistoryOptions>(command);
			const { path, limit = id === undefined ? USUAL_CHANGES : undefined } = options;
			const input = { id, path, limit };
			const result = await runTool<HistoryList | ChangeDiff>(options, "sparks_history", input);

			present(result, options.json, (each) => ("diff" in each ? diffLines(each) : listLines(each)));
		});
}

function listLines({ changes, total, dropped, warnings }: HistoryList): string[] {
	const more = total - changes.length;

	return [
		...(total === 0 ? ["No changes are recorded."] : changes.flatMap(changeLines)),
		...(more > 0 ? [`${count(more, "earlier change")} not shown. Raise --limit to see more.`] : []),
		...(dropped
			? [
					`History has dropped ${count(dropped.changes, "change")}, up to ${momentOf(dropped.through)}.`,
				]
			: []),
		...warnings,
	];
}

function diffLines(change: ChangeDiff): string[] {
	return [headline(change), "", change.diff];
}

function changeLines(change: ChangeSummary): string[] {
	const shown = change.paths.slice(0, LISTED_PATHS);
	const more = change.paths_total - shown.length;

	return [headline(change), `  ${shown.join(", ")}${more > 0 ? ` and ${more} more` : ""}`];
}

function headline(change: ChangeSummary): string {
	const { id, time, client, action, outside, open, undone, undoes, incomplete } = change;
	const deed =
		action === "outside"
			? "written on disk"
			: `${undoes ? `undo of ${undoes}` : action}, ${client}`;

	const remarks = [
		outside && action !== "outside" && "includes writes on disk",
		open && "still open",
		undone && (undone === "partly" ? "partly undone" : "undone"),
		incomplete && "its start was dropped",
	].filter(Boolean);

	return `${id}  ${momentOf(time)}  ${deed}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

function momentOf(time: string): string {
	return time.slice(0, 16).replace("T", " ");
}
