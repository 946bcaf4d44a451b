import { type Profile, PROFILE_PATH } from "../../../vault/profile";
import type { Fix } from "../../fixes/fix";
import type { Check, Finding, LintContext } from "../check";
import { evidentValue } from "../evident-values";
import { isFrontPage } from "../front-pages";
import { causeId, type Grouping } from "../grouping";

const NO_PROPERTIES: Grouping = {
	id: causeId("no-properties"),
	noun: "page",
	summary: "without properties",
	remedy: `Add them. If this wiki does without, empty required in ${PROFILE_PATH}.`,
};

const UNSEEN_PROPERTIES: Grouping = {
	id: causeId("unseen-properties"),
	noun: "page",
	summary: "with properties that Obsidian does not see",
	remedy: "They must open the note, between two lines of just ---.",
};

export const missingFrontmatter: Check = {
	name: "missing-frontmatter",
	title: "Missing properties",
	summary: "a required property is absent or blank",
	severity: "warning",

	find(context) {
		const { required } = context.layout.profile;

		if (required.length === 0) return [];

		// One pass over each page's properties leaves few pages to be asked about each key.
		// To ignore a finding gives a page `lint_off`, which must not turn one issue into several.
		const suspects = context.db.rows<{ file: number; state: string; cause: string | null }>(
			`SELECT id AS file, yaml_error AS cause, iif(frontmatter = 'valid' AND NOT EXISTS (
				SELECT 1 FROM properties WHERE file = linted.id AND key <> 'lint_off'
			), 'empty', frontmatter) AS state
			FROM linted CROSS JOIN notes ON notes.file = linted.id
			WHERE role = 'page' AND ?1 > (
				SELECT count(*) FROM properties WHERE file = linted.id
				AND position = 0 AND value IS NOT NULL AND +key IN (SELECT value FROM json_each(?2))
			)`,
			required.length,
			JSON.stringify(required),
		);

		const valid = suspects.filter(({ state }) => state === "valid").map(({ file }) => file);

		const bare = suspects
			.filter(({ state }) => state === "missing" || state === "empty")
			.filter(({ file, cause }) => cause !== null || !isFrontPage(file, context))
			.map(({ file, cause }): Finding => ({
				file,
				line: 1,
				message: cause
					? `wiki page has no frontmatter block. For its properties to count, ${cause}.`
					: `wiki page has no frontmatter block. Add one with: ${required.join(", ")}.`,
				fix: cause ? { kind: "repair-properties" } : addition(required, file, context),
				cause: cause ? UNSEEN_PROPERTIES : NO_PROPERTIES,
			}));

		return [...bare, ...required.flatMap((key) => pagesWithout(key, valid, context))];
	},
};

function pagesWithout(key: string, among: readonly number[], context: LintContext): Finding[] {
	const { db, layout } = context;
	const keys = spellingsOf(key, layout.profile);
	const isSources = layout.profile.source_keys.includes(key);

	// What other properties say of a subject, a page about the wiki itself has no use for.
	const { title_keys, updated_keys } = layout.profile;
	const suitsAny = ["type", "created", ...title_keys, ...updated_keys].includes(key);

	// A collection gathers pages and captures, and rests on no source of its own.
	const pages = db.rows<{ file: number; line: number | null }>(
		`SELECT file, (SELECT line FROM properties WHERE file = notes.file AND key = ?3) AS line
		FROM json_each(?1) chosen CROSS JOIN notes ON notes.file = chosen.value
		WHERE NOT (?2 AND notes.type IS 'collection') AND NOT EXISTS (
			SELECT 1 FROM properties
			WHERE file = notes.file AND properties.key IN (${keys.map((_, index) => `?${index + 3}`).join()})
			AND properties.value IS NOT NULL
		)`,
		JSON.stringify(among.filter((file) => suitsAny || !isFrontPage(file, context))),
		Number(isSources),
		...keys,
	);

	const cause: Grouping = {
		id: causeId("missing", key),
		noun: "page",
		summary: `without ${key}`,
		remedy: `Give each a value. If this wiki does without, take ${key} out of required in ${PROFILE_PATH}.`,
	};

	return pages.map(({ file, line }) => ({
		file,
		line: line ?? 1,
		target: key,
		message: `missing required field: ${key}. ${line ? "Give it a value" : "Add it to the properties"}.`,
		fix: addition([key], file, context),
		cause,
	}));
}

function addition(keys: readonly string[], file: number, context: LintContext): Fix | undefined {
	const known = keys.flatMap((key) => {
		const value = evidentValue(key, file, context);

		return value === undefined ? [] : [[key, value] as const];
	});

	return known.length > 0
		? { kind: "add-properties", values: Object.fromEntries(known) }
		: undefined;
}

/** The key itself, and any other that the profile takes for the same thing. */
function spellingsOf(key: string, profile: Profile): string[] {
	const groups = [profile.title_keys, profile.source_keys, profile.updated_keys];

	return [...new Set([key, ...(groups.find((group) => group.includes(key)) ?? [])])];
}
