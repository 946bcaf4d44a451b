import type { Check } from "../check";

const FEWEST_STATEMENTS = 3;

/** Some pages say a great deal in one or two long sentences, as a statute does. */
const ENOUGH_WORDS = 60;

export const thinPages: Check = {
	name: "thin-pages",
	title: "Thin pages",
	summary: `under ${FEWEST_STATEMENTS} sentences or list items, and few words`,
	severity: "info",

	find: ({ db }) =>
		db
			.values<number>(
				`SELECT id FROM linted CROSS JOIN notes ON notes.file = linted.id
				WHERE role = 'page' AND statements < ? AND words < ?`,
				FEWEST_STATEMENTS,
				ENOUGH_WORDS,
			)
			.map((file) => ({
				file,
				line: 1,
				message: `fewer than ${FEWEST_STATEMENTS} sentences. Say more, or fold it into a related page.`,
			})),
};
