import type { Draft } from "../../changes/draft";
import { setProperties } from "../../markdown/edits/edit-properties";
import { isSameValue, tryEditing } from "../../markdown/edits/property-block";
import { bodyStartOf, readFrontmatter } from "../../markdown/frontmatter";
import type { Properties } from "../../markdown/metadata";
import { stringsOf } from "../../markdown/properties";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { stemOf } from "../../vault/paths";
import { checkFormat, FORMAT, FORMAT_KEY } from "../notes/format";
import { descriptionFor, fromProperties, type Lesson } from "./learning";
import { contentOf } from "./list";
import { markOf, readMarks, type Marks } from "./marks";
import { projectName } from "./project-name";

/** A learning's note, read in the course of a change. */
export interface LearningNote {
	readonly path: string;
	readonly text: string;
	readonly project: string | undefined;
	readonly lesson: Lesson;
	/** What an agent wrote, and so may replace. All the rest is someone's own words. */
	readonly written: Marks;
	/** What it and its copies in the project were last known to share. */
	readonly shared: Marks;
	/** The digests of the copies that it has taken in, oldest first. */
	readonly seen: Marks;
	/** The copy's other frontmatter keys. */
	readonly extras: Properties | undefined;
}

export type NoteChange = Partial<Omit<LearningNote, "path" | "text">>;

/** Undefined when there is no such note. */
export async function openNote(draft: Draft, path: string): Promise<LearningNote | undefined> {
	const text = await draft.readText(path);

	return text === undefined ? undefined : readNote(path, text);
}

export function newNote(path: string, project: string, change: NoteChange): string {
	const blank = { path, text: "---\ntype: learning\n---\n" };

	return edited(
		blank,
		{ ...propertiesFor({ ...change, project }), ...FORMAT },
		change.lesson?.content,
	);
}

/** It touches only the properties that differ, and the body only if that does. */
export function changedNote(note: LearningNote, change: NoteChange): string {
	const before = propertiesFor(note);
	const differing = Object.entries(propertiesFor(change)).filter(
		([key, value]) => !isSameValue(before[key], value),
	);
	const content = change.lesson?.content;

	return edited(
		note,
		Object.fromEntries(differing),
		content === note.lesson.content ? undefined : content,
	);
}

function readNote(path: string, text: string): LearningNote {
	const frontmatter = readFrontmatter(text);

	if (frontmatter.state === "invalid") {
		throw new SparksError(
			"conflict",
			`The properties of ${path} are not valid YAML, on line ${frontmatter.line}: ${frontmatter.message}. Correct them, and try again.`,
		);
	}

	const entries = Object.entries(frontmatter.state === "valid" ? frontmatter.properties : {});
	const values = new Map(entries.map(([key, value]) => [key.toLowerCase(), value]));
	const valuesOf = (key: string): string[] => stringsOf(values.get(key));
	const marksAt = (key: string): Marks => readMarks(valuesOf(key).join(""));

	checkFormat(path, values.get(FORMAT_KEY));

	const lesson = { ...fromProperties(stemOf(path), valuesOf), content: contentOf(text) };
	const defaults = [
		markOf("title", stemOf(path)),
		markOf("description", descriptionFor(lesson.title)),
	];
	const extras = values.get("skill_keys");

	return {
		path,
		text,
		project: valuesOf("project").map(projectName)[0],
		lesson,
		written: new Set([...marksAt("sparks_written"), ...defaults]),
		shared: marksAt("skill_shared"),
		seen: marksAt("skill_seen"),
		extras: extras && typeof extras === "object" ? (extras as Properties) : undefined,
	};
}

function propertiesFor({ lesson, project, written, shared, seen, extras }: NoteChange): Properties {
	const joined = (marks: Marks | undefined): string | undefined => marks && [...marks].join("");

	const properties = {
		title: lesson?.title,
		category: lesson?.category,
		project,
		description: lesson?.description,
		triggers: lesson?.triggers,
		confidence: lesson?.confidence,
		created: lesson?.created,
		updated: lesson?.updated,
		version: lesson?.version,
		sparks_written: joined(written),
		skill_shared: joined(shared),
		skill_seen: joined(seen),
		skill_keys: extras,
	};

	return Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== undefined));
}

function edited(
	{ path, text }: Pick<LearningNote, "path" | "text">,
	properties: Properties,
	content: string | undefined,
): string {
	const isAsItIs = Object.keys(properties).length === 0;
	const labelled = isAsItIs ? text : tryEditing(() => setProperties(text, properties));

	if (labelled === undefined) {
		throw new SparksError(
			"conflict",
			`The properties of ${path} would be too large, or share a YAML anchor. Simplify them, and try again.`,
		);
	}

	if (content === undefined) return labelled;

	const ending = lineEndingOf(text);
	const head = labelled.slice(0, bodyStartOf(labelled)).trimEnd();

	return head + withLineEndings(`${head && "\n\n"}${content}\n`, ending);
}
