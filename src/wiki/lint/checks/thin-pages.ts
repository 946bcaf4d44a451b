import { folderOf } from "../../../vault/paths";
import { PROFILE_PATH } from "../../../vault/profile";
import type { Check } from "../check";
import { causeId, type Grouping } from "../grouping";

const FEWEST_STATEMENTS = 3;

/** Some pages say a great deal in one or two long sentences, as a statute does. */
const ENOUGH_WORDS = 40;

export const thinPages: Check = {
	name: "thin-pages",
	title: "Thin pages",
	summary: `under ${FEWEST_STATEMENTS} sentences or list items, and few words`,
	severity: "info",

	find: ({ db, files }) =>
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
				cause: inFolder(folderOf(files.withId(file)?.path ?? "")),
			})),
};

function inFolder(folder: string): Grouping {
	return {
		id: causeId("thin", folder),
		noun: "thin page",
		summary: `in ${folder}/`,
		remedy: `Say more, or fold them into related pages. If they are short on purpose, add thin-pages to checks_off in ${PROFILE_PATH}.`,
	};
}
