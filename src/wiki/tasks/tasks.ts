import type { Wiki } from "../wiki";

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

export function openTasks(wiki: Wiki): Promise<Task[]> {
	return Promise.resolve([]);
}

export function addTask(
	wiki: Wiki,
	client: string,
	task: { section: string; text: string },
): Promise<AddedTask> {
	throw new Error("Not built.");
}

export function completeTask(
	wiki: Wiki,
	client: string,
	wanted: { query?: string; line?: number },
): Promise<DoneTask> {
	throw new Error("Not built.");
}
