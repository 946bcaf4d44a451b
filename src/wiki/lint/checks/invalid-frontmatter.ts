import { dateOfProperty } from "../../../markdown/dates";
import { clip } from "../../../vault/wording";
import type { Check, Finding, LintContext } from "../check";

interface PropertyValue {
	readonly file: number;
	readonly line: number;
	readonly key: string;
	readonly value: string;
}

export const invalidFrontmatter: Check = {
	name: "invalid-frontmatter",
	title: "Invalid properties",
	summary: "broken YAML, an unknown type or maturity, a bad date, or a file that cannot be parsed",
	severity: "error",

	find(context) {
		const { types, maturities, updated_keys } = context.layout.profile;

		return [
			...unparsedFiles(context),
			...brokenYaml(context),
			...unknownValues("type", types, context),
			...unknownValues("maturity", maturities, context),
			...badDates("created", ["created"], context),
			...badDates("updated", updated_keys, context),
		];
	},
};

function unparsedFiles({ db }: LintContext): Finding[] {
	return db
		.rows<{ file: number; problem: string }>(
			`SELECT id AS file, problem FROM linted CROSS JOIN files USING (id) WHERE problem IS NOT NULL`,
		)
		.map(({ file, problem }) => ({ file, line: 1, message: `not parsed: this file ${problem}.` }));
}

function brokenYaml({ db }: LintContext): Finding[] {
	return db
		.rows<{ file: number; line: number; error: string }>(
			`SELECT file, yaml_line AS line, yaml_error AS error
			FROM linted CROSS JOIN notes ON notes.file = linted.id
			WHERE role = 'page' AND frontmatter = 'invalid'`,
		)
		.map(({ file, line, error }) => ({
			file,
			line,
			message: `invalid YAML: ${clip(error).replace(/\.$/, "")}. Correct this line; until then no property of the page counts.`,
		}));
}

function unknownValues(key: string, allowed: readonly string[], { db }: LintContext): Finding[] {
	if (allowed.length === 0) return [];

	return db
		.rows<PropertyValue>(
			`SELECT file, line, key, value FROM linted
			CROSS JOIN properties ON file = linted.id AND key = ?
			WHERE role = 'page' AND value NOT IN (SELECT value FROM json_each(?))`,
			key,
			JSON.stringify(allowed),
		)
		.map(({ file, line, value }) => ({
			file,
			line,
			target: key,
			message: `invalid ${key} "${clip(value)}". Use one of: ${allowed.join(", ")}.`,
		}));
}

/** A note's own column is null whenever its date could not be read, which narrows the search. */
function badDates(
	column: "created" | "updated",
	keys: readonly string[],
	{ db }: LintContext,
): Finding[] {
	return db
		.rows<PropertyValue>(
			`SELECT notes.file, line, key, value FROM linted
			CROSS JOIN notes ON notes.file = linted.id AND notes.${column} IS NULL
			CROSS JOIN properties ON properties.file = linted.id AND value IS NOT NULL
			WHERE role = 'page' AND key IN (SELECT value FROM json_each(?))`,
			JSON.stringify(keys),
		)
		.filter(({ value }) => dateOfProperty(value) === undefined)
		.map(({ file, line, key, value }) => ({
			file,
			line,
			target: key,
			message: `bad ${key} date "${clip(value)}". Write it as YYYY-MM-DD.`,
		}));
}
