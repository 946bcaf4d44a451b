import { Notice } from "obsidian";
import { parseNote } from "../../markdown/parse-note";
import { brief } from "../../operations/brief";
import { done } from "../../operations/tasks";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { Task } from "../../wiki/tasks/tasks";
import { AddTaskModal } from "../modals/tasks/add-task-modal";
import { TaskSuggester } from "../modals/tasks/task-suggester";
import { announce } from "../notices";
import { PERSON, type Workbench } from "../person";

export async function addTask(bench: Workbench): Promise<void> {
	const { sections } = await taskList(bench);

	new AddTaskModal(bench, sections).open();
}

export async function completeTask(bench: Workbench): Promise<void> {
	const { tasks } = await taskList(bench);

	if (tasks.length === 0) new Notice("There is no open task.");
	else new TaskSuggester(bench.app, tasks, (task) => complete(bench, task)).open();
}

/** The list may have changed while the person chose, so the task's line is looked up again. */
async function complete(bench: Workbench, chosen: Task): Promise<void> {
	const { tasks } = await taskList(bench);
	const alike = tasks.filter(
		(task) => task.text === chosen.text && task.section === chosen.section,
	);
	const task = alike.find(({ line }) => line === chosen.line) ?? alike[0];

	if (!task) throw new SparksError("conflict", `“${chosen.text}” is no longer an open task.`);

	const result = await bench.engine.run(done, { line: task.line }, PERSON);

	announce(`Completed “${clip(result.matched)}”.`, result);
}

async function taskList({
	app,
	engine,
}: Workbench): Promise<{ tasks: Task[]; sections: string[] }> {
	const { path, items } = (await engine.run(brief, { days: 1 }, PERSON)).tasks;
	const file = app.vault.getFileByPath(path);
	const { headings } = parseNote(file ? await app.vault.read(file) : "");
	const sections = headings.filter(({ level }) => level > 1);

	return {
		sections: [...new Set(sections.map(({ text }) => text))],
		tasks: items.map((task) => ({
			...task,
			section: sections.findLast(({ line }) => line < task.line)?.text,
		})),
	};
}
