import type { Properties } from "../../markdown/metadata";
import type { Lesson } from "./learning";
import { digestOf, markOf, marksOf, type Marks } from "./marks";
import { merged } from "./merge";
import type { LearningNote } from "./note";

/** Enough to know the copies in any branch that is still in use. */
const MOST_SEEN = 30;

/** A learning as a project keeps it, outside the vault. */
export interface Copy {
	readonly name: string;
	/** Tells it from other copies of the same learning. */
	readonly place: string;
	readonly lesson: Lesson;
	readonly extras?: Properties;
}

/** What copies did to the vault: gave it a new learning, changed one, or met a change of its own. */
export type Intake = "imported" | "updated" | "merged";

export interface Reconciled extends Pick<
	LearningNote,
	"lesson" | "written" | "shared" | "seen" | "extras"
> {
	readonly intake?: Intake;
}

interface Occasion {
	readonly today: string;
	readonly isSending: boolean;
}

/**
 * What a note should be, given its copies. A copy that it has seen before has nothing new, however
 * much it differs: it is only behind. Undefined when there is neither a note nor a copy.
 */
export function reconcile(
	note: LearningNote | undefined,
	copies: readonly Copy[],
	{ today, isSending }: Occasion,
): Reconciled | undefined {
	const start = note ?? (copies[0] && firstImport(copies[0].lesson));

	if (!start) return undefined;

	const seen = new Set(start.seen);
	let { lesson } = start;

	for (const copy of copies) {
		if (!seen.has(digestOf(copy.lesson))) lesson = merged(lesson, copy.lesson, start.shared, today);
		seen.add(digestOf(copy.lesson));
	}

	const digest = digestOf(lesson);
	const isCopied = copies.some((copy) => digestOf(copy.lesson) === digest);
	const change = isCopied ? "updated" : "merged";
	const intake = digest === digestOf(start.lesson) ? undefined : change;

	return {
		lesson: isSending && !isCopied ? readyToSend(lesson, start.shared, today) : lesson,
		written: start.written,
		shared: copies.length > 0 ? commonTo(copies) : start.shared,
		seen: new Set([...seen].slice(-MOST_SEEN)),
		extras: copies[0]?.extras ?? start.extras,
		intake: note ? intake : "imported",
	};
}

/** It was an agent's work, so an agent may revise it. Later edits to a copy count as a person's. */
function firstImport(lesson: Lesson): Reconciled {
	return {
		lesson,
		written: new Set(marksOf(lesson)),
		shared: new Set(),
		seen: new Set([digestOf(lesson)]),
		extras: undefined,
	};
}

/** An edit by hand gets a version of its own, by which copies from before it are known. */
function readyToSend(lesson: Lesson, shared: Marks, today: string): Lesson {
	const isEdited =
		shared.has(markOf("version", lesson.version)) && marksOf(lesson).join() !== [...shared].join();
	const dated = { ...lesson, created: lesson.created ?? today };

	return isEdited ? { ...dated, updated: today, version: lesson.version + 1 } : dated;
}

function commonTo(copies: readonly Copy[]): Marks {
	const [first = [], ...rest] = copies.map(({ lesson }) => marksOf(lesson));
	const others = rest.map((marks) => new Set(marks));

	return new Set(first.filter((mark) => others.every((marks) => marks.has(mark))));
}
