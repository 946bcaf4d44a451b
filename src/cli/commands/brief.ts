import type { Command } from "commander";
import type { Brief } from "../../wiki/brief/results";
import { integer, optionsOf, wholeNumber } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";
import { briefLines } from "./brief-text";

/** Enough to read at a glance. JSON is for programs, and is whole. */
const ITEMS_IN_TEXT = 10;

export function addBrief(program: Command): void {
	program
		.command("brief")
		.description("show what happened lately, what to revisit, open tasks, and what needs you")
		.option("--days <n>", "how far to look back (default: 7)", integer)
		.option(
			"--limit <n>",
			`items in each list (default: ${ITEMS_IN_TEXT}, or all with --json)`,
			wholeNumber,
		)
		.action(async (_options, command: Command) => {
			const options = optionsOf<{ days?: number; limit?: number }>(command);
			const { days, json, limit = json ? undefined : ITEMS_IN_TEXT } = options;

			present(await runTool<Brief>(options, "sparks_brief", { days, limit }), json, briefLines);
		});
}
