import type { Command } from "commander";
import type { Summary } from "../../memory/learnings/summary";
import type { FindResult } from "../../operations/found-learnings";
import { optionsOf, wholeNumber } from "../options";
import { present, warn } from "../output";
import { runTool } from "../run-tool";

export function addFind(program: Command): void {
	program
		.command("find")
		.description("find this project's learnings, or list them by category")
		.argument("[query...]", "triggers, other words, or a learning's name")
		.option("--project <project>", "another project's name, or all (default: this folder's)")
		.option("--limit <count>", "at most this many (default: 10 matches)", wholeNumber)
		.action((words: string[], _options, command: Command) => find(words.join(" "), command));
}

async function find(query: string, command: Command): Promise<void> {
	const options = optionsOf<{ project?: string; limit?: number }>(command);
	const { project, limit, json } = options;
	const found = await runTool<FindResult>(options, "sparks_find", { query, project, limit });

	present(found, json, foundLines);

	if (json) return;
	if (found.total === 0 && !found.hint)
		warn(
			`${query ? "No learning matches" : "There are no learnings here yet"}. Keep one with "sparks learn".`,
		);
	if (found.next_cursor) warn(`There are ${found.total} in all. Raise --limit to see more.`);
	if (found.also) warn(`Also mentioned in: ${found.also.join(", ")}`);
	if (found.hint) warn(found.hint);
}

function foundLines(found: FindResult): string[] {
	if ("matches" in found) return found.matches.flatMap(summaryLines);

	if ("categories" in found) {
		return Object.entries(found.categories).flatMap(([category, learnings]) => [
			category,
			...learnings.flatMap(summaryLines).map((line) => `  ${line}`),
			"",
		]);
	}

	const { title, path, confidence, version, content } = found;

	return [`# ${title}`, `${path} (confidence ${confidence}, version ${version})`, "", content];
}

function summaryLines({ name, description }: Summary): string[] {
	return [name, `  ${description}`];
}
