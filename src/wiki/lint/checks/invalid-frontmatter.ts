import type { Database } from "../../../manifest/database";
import { dateOfProperty, readDateLine } from "../../../markdown/dates";
import { fold } from "../../../vault/paths";
import { PROFILE_PATH } from "../../../vault/profile";
import { clip } from "../../../vault/wording";
import type { Fix } from "../../fixes/fix";
import type { Check, Finding, LintContext } from "../check";
import { causeId } from "../grouping";

const COMPACT_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const TIME = /(\d\d?)([:：]\d\d.*)/;
const HALF_DAY = /\d ?[ap]\.?m\b/i;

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
		const { updated_keys } = context.layout.profile;

		return [
			...unparsedFiles(context),
			...brokenYaml(context),
			...unknownValues("type", "types", context),
			...unknownValues("maturity", "maturities", context),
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
			fix: { kind: "repair-properties" },
		}));
}

function unknownValues(
	key: "type" | "maturity",
	list: "types" | "maturities",
	{ db, layout }: LintContext,
): Finding[] {
	const allowed = layout.profile[list];

	if (allowed.length === 0 || !hasOtherValue(key, allowed, db)) return [];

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
			fix: replacement(key, value, inAllowedCase(value, allowed)),
			cause: {
				id: causeId("unknown", key, value),
				noun: "page",
				summary: `with the unknown ${key} "${clip(value)}"`,
				remedy: `Give them an allowed one, or add it to ${list} in ${PROFILE_PATH}.`,
			},
		}));
}

/** Steps through the index from each value to the next, which spares a look at every page. */
function hasOtherValue(
	key: "type" | "maturity",
	allowed: readonly string[],
	db: Database,
): boolean {
	const next = `SELECT min(value) FROM properties WHERE key = '${key}' AND value > ?`;
	let value: string | null | undefined = "";

	do [value] = db.values<string | null>(next, value);
	while (value && allowed.includes(value));

	return Boolean(value);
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
			fix: replacement(key, value, asIsoDate(value)),
			cause: {
				id: causeId("date", key),
				noun: "page",
				summary: `with a bad ${key} date`,
				example: `"${clip(value, 40)}"`,
				remedy: "Write each as YYYY-MM-DD.",
			},
		}));
}

function replacement(key: string, from: string, to: string | undefined): Fix | undefined {
	return to === undefined ? undefined : { kind: "replace-value", key, from, to };
}

function inAllowedCase(value: string, allowed: readonly string[]): string | undefined {
	const matches = allowed.filter((each) => fold(each) === fold(value));

	return matches.length === 1 ? matches[0] : undefined;
}

/** The same day and time in ISO form. Nothing, if the day is unclear or anything would be lost. */
function asIsoDate(value: string): string | undefined {
	const read = readDateLine(value.replace(COMPACT_DATE, "$1-$2-$3"));

	if (read?.kind !== "date" || value.includes("[[") || HALF_DAY.test(value)) return undefined;

	const [, hours, rest] = TIME.exec(value) ?? [];
	const iso = hours ? `${read.date}T${hours.padStart(2, "0")}${rest}` : read.date;

	return dateOfProperty(iso) && iso;
}
