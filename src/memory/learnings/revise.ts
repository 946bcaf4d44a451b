import { missingCloser } from "../../markdown/captures/open-blocks";
import { SparksError } from "../../vault/errors";
import { descriptionFor, USUAL_CONFIDENCE, type Lesson } from "./learning";
import { markOf, marksOf, type Marks } from "./marks";
import type { LearningNote } from "./note";
import { paragraphsOf, weave } from "./paragraphs";
import { stampLines } from "./stamp";
import { tidyTriggers } from "./triggers";

/** What an agent gives, once it has been tidied. */
export type Given = Partial<Omit<Lesson, "created" | "updated" | "version">>;

export interface Revision {
	readonly lesson: Lesson;
	readonly written: Marks;
	/** Someone's own words, which stay although the agent left them out. */
	readonly kept?: readonly string[];
	/** The agent's earlier paragraphs, which go. */
	readonly removed?: readonly string[];
}

export function created(given: Given, today: string): Revision {
	const { category, title, content } = needing(
		given,
		["category", "title", "content"],
		"A new learning",
	);

	const lesson = {
		category,
		title,
		content,
		triggers: given.triggers ?? tidyTriggers([title]),
		description: given.description ?? descriptionFor(title),
		confidence: given.confidence ?? USUAL_CONFIDENCE,
		created: today,
		updated: today,
		version: 1,
	};

	return { lesson, written: new Set(marksOf(lesson)) };
}

/** Whether the note is what `created` would make, or was before someone edited it. */
export function cameFrom(note: LearningNote, lesson: Lesson): boolean {
	const known = new Set([...note.written, ...marksOf(note.lesson)]);

	return marksOf({ ...lesson, version: note.lesson.version }).every((mark) => known.has(mark));
}

/** What is given replaces what an agent wrote, and nothing else. */
export function updated(note: LearningNote, given: Given, today: string): Revision {
	const { lesson: old, written } = note;
	const content = given.content ?? old.content;
	const triggers = given.triggers ?? old.triggers;
	const ownTriggers = old.triggers.filter((each) => !written.has(markOf("trigger", each)));
	const offered = new Set(paragraphsOf(content).map(({ mark }) => mark));
	const leftOut = paragraphsOf(old.content).filter(({ mark }) => !offered.has(mark));

	const wording = (field: "title" | "description"): string =>
		written.has(markOf(field, old[field])) ? (given[field] ?? old[field]) : old[field];

	const revision = revised(note, today, {
		title: wording("title"),
		description: wording("description"),
		category: given.category ?? old.category,
		confidence: given.confidence ?? old.confidence,
		triggers: tidyTriggers([...triggers, ...ownTriggers]),
		content: weave(content, old.content, (mark, side) => side === "main" || !written.has(mark)),
	});

	const kept = [
		...(["title", "description"] as const)
			.filter((field) => given[field] && given[field] !== wording(field))
			.map((field) => old[field]),
		...ownTriggers.filter((each) => !triggers.includes(each)),
		...leftOut.filter(({ mark }) => !written.has(mark)).map(({ text }) => text),
	];

	return {
		...revision,
		kept,
		removed: leftOut.filter(({ mark }) => written.has(mark)).map(({ text }) => text),
	};
}

/** A part of its own after a rule. Its triggers become the whole learning's too. */
export function appended(note: LearningNote, given: Given, today: string): Revision {
	const { title, content } = needing(given, ["title", "content"], "An append");
	const { lesson: old } = note;
	const part = created({ ...given, category: old.category }, today).lesson;
	const triggers = tidyTriggers([...old.triggers, ...part.triggers]);
	const heading = `---\n\n## ${title}`;
	const start = old.content.indexOf(`${heading}\n`);

	if (start !== -1 && `${old.content}\n`.includes(`\n${content}\n`, start))
		return revised(note, today, { triggers });

	const parts = [closed(old.content), heading, stampLines(part), content];

	return revised(note, today, { triggers, content: parts.filter(Boolean).join("\n\n") });
}

/** An open fence or comment would swallow whatever is put after it. */
export function closed(content: string): string {
	const closer = missingCloser(content);

	return closer ? `${content}\n${closer}` : content;
}

/** When nothing differs, the lesson is the note's own. */
function revised(note: LearningNote, today: string, changes: Given): Revision {
	const { lesson: old, written } = note;
	const changed = { ...old, ...changes };

	if (JSON.stringify(changed) === JSON.stringify(old)) return { lesson: old, written };

	const lesson = {
		...changed,
		created: old.created ?? today,
		updated: today,
		version: old.version + 1,
	};
	const own = new Set(marksOf(old).filter((mark) => !written.has(mark)));

	return { lesson, written: new Set(marksOf(lesson).filter((mark) => !own.has(mark))) };
}

function needing<Key extends keyof Given>(
	given: Given,
	keys: readonly Key[],
	subject: string,
): Required<Pick<Given, Key>> {
	const missing = keys.filter((key) => given[key] === undefined);

	if (missing.length > 0) {
		throw new SparksError(
			"invalid_input",
			`${subject} needs ${keys.join(", ")}. Give ${missing.length === keys.length ? "them" : missing.join(" and ")}.`,
		);
	}

	return given as Required<Pick<Given, Key>>;
}
