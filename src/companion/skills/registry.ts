import { linesOf, type Line } from "../../markdown/lines";
import { applySplices } from "../../markdown/edits/splice";
import { lineEndingOf } from "../../markdown/text";
import { asName } from "../../memory/learnings/names";
import { neutralised, restored } from "./bangs";

export const NEW_REGISTRY =
	"# Sparks Knowledge Registry\n# Format: skill-name|category|triggers|description\n\n";

/** The format has no escapes, so a broken bar stands for a pipe inside a field. */
const PIPE = "¦";

/** Stricter than a registry's own rule, so that a table in the find skill is not taken for rows. */
const ROW_IN_PROSE = /^[\w.-]+ *\|[^|]*\|[^|]*\|/;

export interface Row {
	/** The skill's folder. */
	readonly name: string;
	readonly category: string;
	/** Separated by commas. */
	readonly triggers: string;
	readonly description: string;
}

/** By the name of the learning. */
export function readRegistry(registry: string): Map<string, Row> {
	return new Map(
		rowLines(registry)
			.map(({ text }) => readRow(text))
			.map((row) => [asName(row.name), row]),
	);
}

/** Replaces the rows of the same names, and adds the others. Every other line stays as it is. */
export function withRows(registry: string, rows: readonly Row[]): string {
	const lineOf = new Map(rowLines(registry).map((line) => [asName(readRow(line.text).name), line]));

	const splices = rows.flatMap((row) => {
		const line = lineOf.get(asName(row.name));

		return line
			? [{ start: line.start, end: line.start + line.text.length, text: rowText(row) }]
			: [];
	});

	return withLines(
		applySplices(registry, splices),
		rows.filter(({ name }) => !lineOf.has(asName(name))).map(rowText),
	);
}

/** A find skill with the registry's rows in place of those that it has. Its own words stay. */
export function withRegistry(findSkill: string, registry: string): string {
	const rows = rowLines(registry).map(({ text }) => neutralised(restored(text)));
	const [first, ...others] = [...linesOf(findSkill)].filter(
		({ text }) => ROW_IN_PROSE.test(text) || rows.includes(text),
	);

	if (!first) return withLines(findSkill, rows);

	return applySplices(findSkill, [
		{
			start: first.start,
			end: first.start + first.text.length,
			text: rows.join(lineEndingOf(findSkill)),
		},
		...others.map(({ start, next }) => ({ start, end: next, text: "" })),
	]);
}

function withLines(text: string, lines: readonly string[]): string {
	const ending = lineEndingOf(text);
	const isOpen = lines.length > 0 && text !== "" && !text.endsWith("\n");

	return text + (isOpen ? ending : "") + lines.map((line) => line + ending).join("");
}

function rowLines(registry: string): Line[] {
	return [...linesOf(registry)].filter(
		({ text }) => text.includes("|") && !text.trimStart().startsWith("#"),
	);
}

function readRow(line: string): Row {
	const [name = "", category = "", triggers = "", ...rest] = restored(line)
		.split("|")
		.map((field) => field.replaceAll(PIPE, "|"));

	return {
		name: name.trim(),
		category: category.trim(),
		triggers: triggers.trim(),
		description: rest.join("|").trim(),
	};
}

function rowText({ name, category, triggers, description }: Row): string {
	return neutralised(
		[name, category, triggers, description].map((field) => field.replaceAll("|", PIPE)).join("|"),
	);
}
