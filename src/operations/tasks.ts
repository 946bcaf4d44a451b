import * as z from "zod";
import { addTask, completeTask } from "../wiki/tasks/tasks";
import { positiveInteger, shortText } from "./fields";
import { defineOperation } from "./operation";

export const tasksAdd = defineOperation({
	name: "sparks_tasks_add",
	title: "Add a task",
	description: "Add an open task under a section of the task list. Safe to retry.",
	input: z.strictObject({
		section: shortText().describe("Such as [[Project]]"),
		text: shortText(),
	}),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: (wiki, task, caller) => addTask(wiki, caller.name, task),
});

export const done = defineOperation({
	name: "sparks_done",
	title: "Complete a task",
	description: "Tick the open task that has this text, or is on this line. Safe to retry.",
	input: z.strictObject({ query: shortText().optional(), line: positiveInteger().optional() }),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: (wiki, wanted, caller) => completeTask(wiki, caller.name, wanted),
});
