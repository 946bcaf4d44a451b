import { CROWD } from "../../../manifest/signatures";
import { candidateOf } from "../../duplicates/candidate";
import { doublesOf } from "../../duplicates/doubles";
import type { Check } from "../check";

const SHARED = { name: "the same name", text: "nearly the same text" };

export const duplicatePages: Check = {
	name: "duplicate-pages",
	title: "Duplicate pages",
	summary: "two pages have one name, or nearly one text",
	severity: "warning",

	find({ db }) {
		const suspects = db.values<number>(
			`SELECT DISTINCT own.file FROM linted CROSS JOIN sharers ON sharers.file = linted.id
			CROSS JOIN signatures own ON own.file = sharers.file
			WHERE own.kind IN ('name', 'text')
			AND EXISTS (SELECT 1 FROM signatures WHERE key = own.key AND kind = own.kind AND file <> own.file)
			AND NOT EXISTS (
				SELECT 1 FROM signatures WHERE key = own.key AND kind = own.kind LIMIT 1 OFFSET ${CROWD}
			)`,
		);

		return suspects
			.flatMap((file) => candidateOf(db, file) ?? [])
			.flatMap((page) =>
				doublesOf(db, page).map(({ path, by }) => ({
					file: page.file,
					line: 1,
					target: path,
					message: `has ${SHARED[by]} as ${path}. Merge them if they are about one thing, or else tell them apart.`,
				})),
			);
	},
};
