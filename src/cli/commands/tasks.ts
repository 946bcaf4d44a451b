import type { Command } from "commander";
import type { CommitResult } from "../../wiki/git/results";
import type { AddedTask, DoneTask } from "../../wiki/tasks/tasks";
import { optionsOf, wholeNumber } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

export function addTasks(program: Command): void {
	program
		.command("tasks")
		.description("add to the task list: tasks add")
		.command("add")
		.description("add an open task, unless that section has it already")
		.requiredOption("--section <heading>", 'such as "[[Project]]"; made if need be')
		.requiredOption("--text <text>", "the task")
		.action(async (_options, command: Command) => {
			const options = optionsOf<{ section: string; text: string }>(command);
			const { section, text, json } = options;
			const task = await runTool<AddedTask>(options, "sparks_tasks_add", { section, text });

			present(task, json, addedLines);
		});
}

export function addDone(program: Command): void {
	program
		.command("done")
		.description("tick an open task; exits with 1 if none or several match")
		.argument("[words...]", "the task's text, or a part that no other open task has")
		.option("--line <n>", "the task on this line of the task list", wholeNumber)
		.action(async (words: string[], _options, command: Command) => {
			const options = optionsOf<{ line?: number }>(command);
			const input = { query: words.join(" "), line: options.line };

			present(await runTool<DoneTask>(options, "sparks_done", input), options.json, doneLines);
		});
}

function addedLines(task: AddedTask & CommitResult): string[] {
	const { section, text, line } = task;

	return [
		...(task.section_created ? [`Created section "${section}".`] : []),
		`${task.already_present ? "Already there" : "Added"}: ${text} (line ${line} under ${section})`,
		...commitLines(task),
	];
}

function doneLines(task: DoneTask & CommitResult): string[] {
	const state = task.already_done ? "Already done" : "Done";

	return [`${state}: ${task.matched} (line ${task.line})`, ...commitLines(task)];
}
