import { distance } from "fastest-levenshtein";
import { asTyped, type ListedTask } from "../../markdown/task-list";
import { SparksError, type ErrorDetails } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { fold } from "../../vault/paths";
import { clip } from "../../vault/wording";

// Scripts written for yogirk/sparks compare these two, so the advice goes in `hint`.
const AMBIGUOUS = "tasks: multiple matches, refine the query";
const NO_MATCH = "tasks: no matching open task";

const SUGGESTIONS = 5;
const CANDIDATES_ROOM = 4_000;

/** A block id, and the date that the Tasks plugin adds as it ticks a task. */
const BOOKKEEPING = / \^[a-z\d-]+$| ✅ ?\d{4}-\d\d-\d\d/g;
const LABELLED_LINK = /\[\[([^[\]|]*)\|([^[\]]*)\]\]/g;
const SPACED_SCRIPT = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\d]{2}/u;

export interface WantedTask {
	readonly query?: string;
	readonly line?: number;
}

/**
 * Whether two texts are one task, or one section. A link may be named by its label or its target,
 * but where both texts give both, a difference in either is meant.
 */
export function isSameTask(a: string, b: string): boolean {
	const sameLabels = taskKey(a) === taskKey(b);
	const sameTargets = taskKey(a, "target") === taskKey(b, "target");
	const giveBoth = [a, b].every((text) => text.search(LABELLED_LINK) !== -1);

	return giveBoth ? sameLabels && sameTargets : sameLabels || sameTargets;
}

function taskKey(text: string, link: "label" | "target" = "label"): string {
	return fold(asTyped(text).replace(BOOKKEEPING, ""))
		.replace(LABELLED_LINK, link === "label" ? "$2" : "$1")
		.replace(/\[\[|\]\]/g, "");
}

/**
 * The task that is meant, which may be done already. A done task with the whole text comes before
 * an open one that only holds it, so that a retry never goes on to tick a second task.
 */
export function findTask(
	tasks: readonly ListedTask[],
	{ query = "", line }: WantedTask,
): ListedTask {
	const wanted = taskKey(query);

	if (line !== undefined) return taskOnLine(tasks, line, wanted);

	if (wanted === "") {
		throw new SparksError("invalid_input", "Give the task's text as query, or its line.");
	}

	const isWhole = ({ text }: ListedTask): boolean => isSameTask(text, query);
	const isPart = ({ text }: ListedTask): boolean => holds(taskKey(text), wanted);

	for (const fits of [isWhole, isPart]) {
		const matches = tasks.filter(fits);
		const open = matches.filter(({ done }) => !done);
		const found = open[0] ?? matches.at(-1);

		if (open.length > 1) {
			throw new SparksError("ambiguous", AMBIGUOUS, { ambiguous: true, ...offer(open) });
		}

		if (found) return found;
	}

	throw new SparksError("not_found", NO_MATCH, offer(nearTasks(tasks, wanted)));
}

function taskOnLine(tasks: readonly ListedTask[], line: number, wanted: string): ListedTask {
	const task = tasks.find((each) => each.line === line);
	const matches = tasks.filter(({ text }) => taskKey(text).includes(wanted));
	const details = offer(matches.filter(({ done }) => !done));

	if (task && matches.includes(task)) return task;

	throw task
		? new SparksError("conflict", `Line ${line} holds another task: ${clip(task.text)}`, details)
		: new SparksError("not_found", `There is no task on line ${line}.`, details);
}

/** From the start of a word, in scripts that have spaces: "rent" is not in "Call parents". */
function holds(key: string, wanted: string): boolean {
	for (let at = key.indexOf(wanted); at !== -1; at = key.indexOf(wanted, at + 1)) {
		if (at === 0 || !SPACED_SCRIPT.test(key.slice(at - 1, at + 1))) return true;
	}

	return false;
}

/** The open tasks with the most words like those wanted, or with its letters in order. */
function nearTasks(tasks: readonly ListedTask[], wanted: string): ListedTask[] {
	const wantedWords = wanted.split(" ", 20);

	const likeness = (key: string): number => {
		const words = key.split(" ", 100);
		const shared = wantedWords.filter((word) => words.some((each) => isLike(each, word)));

		return shared.join("").length + Number(hasInOrder(key, wanted));
	};

	return tasks
		.filter(({ done }) => !done)
		.map((task) => ({ task, score: likeness(taskKey(task.text)) }))
		.filter(({ score }) => score > 0)
		.sort((a, b) => b.score - a.score)
		.slice(0, SUGGESTIONS)
		.map(({ task }) => task);
}

function isLike(word: string, wanted: string): boolean {
	return (
		wanted.length > 2 && (word.includes(wanted) || distance(word, wanted) <= wanted.length / 3)
	);
}

function hasInOrder(key: string, wanted: string): boolean {
	let next = 0;

	for (const character of key) if (wanted.startsWith(character, next)) next += character.length;

	return next === wanted.length;
}

function offer(tasks: readonly ListedTask[]): ErrorDetails {
	const shown = firstThatFit(
		tasks.map(({ text, line }) => ({ text: clip(text), line })),
		CANDIDATES_ROOM,
	);

	return {
		candidates: shown.map(({ text }) => text),
		lines: shown.map(({ line }) => line),
		total: tasks.length,
		hint: tasks.length > 0 ? "Give a candidate's whole text, or its line." : undefined,
	};
}
