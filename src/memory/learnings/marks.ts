/**
 * A mark is a short hash of one thing that a learning says: its title, a trigger, a paragraph. A
 * note keeps the marks of earlier states, which is enough to tell who has changed what since, on
 * any device and without a copy of the old text.
 */

import type { Lesson } from "./learning";
import { HASH_LENGTH, shortHash } from "./names";
import { paragraphsOf } from "./paragraphs";

export type Marks = ReadonlySet<string>;

const FIELDS = ["title", "description", "confidence", "version"] as const;
const ONE_MARK = new RegExp(`\\w{${HASH_LENGTH}}`, "g");

export function markOf(field: (typeof FIELDS)[number] | "trigger", value: string | number): string {
	return shortHash(`${field}: ${value}`);
}

/** Each lesson of a project is compared several times in one exchange. */
const known = new WeakMap<Lesson, readonly string[]>();

export function marksOf(lesson: Lesson): readonly string[] {
	const marks = known.get(lesson) ?? [
		...FIELDS.map((field) => markOf(field, lesson[field])),
		...lesson.triggers.map((trigger) => markOf("trigger", trigger)).sort(),
		...paragraphsOf(lesson.content).map(({ mark }) => mark),
	];

	known.set(lesson, marks);

	return marks;
}

/** One mark for all that a learning says, in that order. */
export function digestOf(lesson: Lesson): string {
	return shortHash(marksOf(lesson).join(""));
}

export function readMarks(text: string): Marks {
	return new Set(text.match(ONE_MARK));
}
