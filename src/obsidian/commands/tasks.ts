import { Notice } from "obsidian";
import { readTaskList, type TaskSection } from "../../markdown/task-list";
import { brief } from "../../operations/brief";
import { read } from "../../operations/notes";
import { done } from "../../operations/tasks";
import { SparksError, toFailure } from "../../vault/errors";
import { clip, prefixOf } from "../../vault/wording";
import type { Task } from "../../wiki/tasks/tasks";
import { withLinkLabels } from "../labels";
import { PickModal } from "../modals/pick-modal";
import { AddTaskModal } from "../modals/tasks/add-task-modal";
import { announce } from "../notices";
import { PERSON, type Workbench } from "../person";

/** Given beside a task's line, it makes sure that the line still holds that task. */
const LONGEST_QUERY = 1000;

export async function addTask(bench: Workbench): Promise<void> {
	const names = (await taskList(bench)).flatMap(({ name }) => name || []);

	new AddTaskModal(bench, [...new Set(names)]).open();
}

export async function completeTask(bench: Workbench): Promise<void> {
	const tasks = await openTasks(bench);

	if (tasks.length === 0) return void new Notice("There is no open task.");

	new PickModal(bench.app, {
		items: tasks,
		placeholder: "Complete a task…",
		purpose: "to complete",
		noMatch: "No open task matches.",
		describe: ({ text, section = "" }) => ({
			title: withLinkLabels(text),
			note: withLinkLabels(section),
			keywords: section,
		}),
		choose: (task) => complete(bench, task),
	}).open();
}

/** For a task as the brief gives it: with no section, and with a long text cut. */
export async function tickTask(
	bench: Workbench,
	{ text, line }: Omit<Task, "section">,
): Promise<void> {
	const alike = (await openTasks(bench)).filter((each) => clip(each.text) === text);
	const task = alike.find((each) => each.line === line) ?? (alike.length === 1 && alike[0]);

	if (!task) {
		throw new SparksError("conflict", `The task list has changed, so “${text}” was not ticked.`);
	}

	await complete(bench, task);
}

/** The list may have changed while the person chose, so the task's line is looked up again. */
async function complete(bench: Workbench, { text, section, line }: Task): Promise<void> {
	const tasks = await openTasks(bench);
	const alike = tasks.filter((each) => each.text === text && each.section === section);
	const task = alike.find((each) => each.line === line) ?? alike[0];

	if (!task) throw new SparksError("conflict", `“${clip(text)}” is no longer an open task.`);

	const wanted = { line: task.line, query: prefixOf(text, LONGEST_QUERY) };

	announce(`Completed “${clip(text)}”.`, await bench.engine.run(done, wanted, PERSON));
}

async function openTasks(bench: Workbench): Promise<Task[]> {
	return (await taskList(bench)).flatMap(({ name, tasks }) =>
		tasks.filter((task) => !task.done).map((task) => ({ ...task, section: name })),
	);
}

/** The brief has the open tasks, but not their sections, nor a section with none. */
async function taskList({ engine }: Workbench): Promise<TaskSection[]> {
	const { path } = (await engine.run(brief, { days: 1, limit: 1 }, PERSON)).tasks;

	try {
		return readTaskList((await engine.run(read, { path }, PERSON)).content);
	} catch (error) {
		if (toFailure(error).code === "not_found") return [];

		throw error;
	}
}
