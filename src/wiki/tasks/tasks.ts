import { withoutHashes } from "../../markdown/heading-line";
import {
	asTyped,
	readTaskList,
	withTask,
	withTaskDone,
	type ListedTask,
	type TaskSection,
} from "../../markdown/task-list";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import { callerGuards } from "../pages/guards";
import { peekText } from "../pages/peek";
import type { Wiki } from "../wiki";
import { findTask, isSameTask, type WantedTask } from "./find-task";

const NEW_TASK_LIST =
	"# Tasks\n\nOpen tasks have an empty box. Tick one here, or with `sparks done`.\n";
const LONGEST_SHOWN = 2_000;

/** Agents often pass a whole line where its text is wanted. */
const OPEN_BOX = /^(?:[-*+] )?\[ \](?: |$)/;

export interface Task {
	readonly text: string;
	/** From 1. */
	readonly line: number;
	readonly section: string | undefined;
}

export interface AddedTask {
	readonly section: string;
	readonly section_created: boolean;
	readonly text: string;
	readonly line: number;
	/** It was open in that section already, so nothing was written. */
	readonly already_present?: true;
}

export interface DoneTask {
	/** The task's text. */
	readonly matched: string;
	readonly line: number;
	readonly already_done?: true;
}

export async function openTasks(wiki: Wiki): Promise<Task[]> {
	return readTaskList(await peekText(wiki, wiki.layout.tasks)).flatMap(({ name, tasks }) =>
		tasks.filter(({ done }) => !done).map(({ text, line }) => ({ text, line, section: name })),
	);
}

export function addTask(
	wiki: Wiki,
	client: string,
	task: { section: string; text: string },
): Promise<AddedTask> {
	const name = withoutHashes(asTyped(task.section));
	const text = asTyped(task.text).replace(OPEN_BOX, "");

	if (name === "" || text === "") {
		throw new SparksError("invalid_input", "Give the section's name and the task's words.");
	}

	return editTaskList<AddedTask>(wiki, client, "tasks_add", (list) => {
		const sections = sectionsNamed(list, name);
		const [section] = sections;
		const present = openTaskIn(sections, text);
		const edited = present ? list : withTask(list, section ?? name, text);

		const result = {
			section: section?.name ?? name,
			section_created: !section,
			text,
			line: openTaskIn(sectionsNamed(edited, name), text)?.line ?? 0,
		};

		return [edited, present ? { ...result, already_present: true } : result];
	});
}

/** The task list, which need not exist yet, with this task open in that section. */
export function withOpenTask(existing: string | undefined, name: string, task: string): string {
	const list = existing || NEW_TASK_LIST;
	const sections = sectionsNamed(list, name);

	return openTaskIn(sections, asTyped(task)) ? list : withTask(list, sections[0] ?? name, task);
}

export function completeTask(wiki: Wiki, client: string, wanted: WantedTask): Promise<DoneTask> {
	return editTaskList<DoneTask>(wiki, client, "done", (list) => {
		const tasks = readTaskList(list).flatMap((section) => section.tasks);
		const task = findTask(tasks, wanted);
		const result = { matched: clip(task.text, LONGEST_SHOWN), line: task.line };

		return task.done
			? [list, { ...result, already_done: true }]
			: [withTaskDone(list, task), result];
	});
}

async function editTaskList<Result>(
	wiki: Wiki,
	client: string,
	action: string,
	edit: (list: string) => [edited: string, result: Result],
): Promise<Result> {
	const { result } = await wiki.writer.apply({
		client,
		action,
		guards: callerGuards(wiki),

		async plan(draft) {
			const [edited, outcome] = edit((await draft.readText(wiki.layout.tasks)) || NEW_TASK_LIST);

			draft.group = await wiki.ingests.openGroup();
			await draft.writeText(wiki.layout.tasks, edited);

			return outcome;
		},
	});

	return result;
}

/** `garden` finds `## [[Garden]]`, unless a section is spelt just so. */
function sectionsNamed(list: string, wanted: string): TaskSection[] {
	const alike = readTaskList(list).filter(({ name }) => name && isSameTask(name, wanted));
	const exact = alike.filter(({ name }) => name === wanted);

	return exact.length > 0 ? exact : alike;
}

function openTaskIn(sections: readonly TaskSection[], text: string): ListedTask | undefined {
	return sections
		.flatMap(({ tasks }) => tasks)
		.find((task) => !task.done && isSameTask(task.text, text));
}
