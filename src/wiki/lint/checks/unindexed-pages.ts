import { fileKey } from "../../../vault/link-resolver";
import { folderOf } from "../../../vault/paths";
import type { Check } from "../check";
import { isFrontPage } from "../front-pages";
import { causeId, type Grouping } from "../grouping";

const UNINDEXED: Grouping = {
	id: causeId("unindexed"),
	noun: "page",
	summary: "that no index lists",
	remedy: "Update the index (sparks index), which adds a line for each and keeps the rest.",
};

/** Any link from an index will do, so each page that is reported is one that `index` would add. */
export const unindexedPages: Check = {
	name: "unindexed-pages",
	title: "Unindexed pages",
	summary: "no index lists it, though most pages are listed",
	severity: "info",
	wantsLinkFrom: "index",

	find(context) {
		const { db, files } = context;
		const { index } = context.habits;

		if (!index) return [];

		const asCode = new Set(index.listedAsCode);

		return db
			.values<number>(
				`SELECT id FROM linted WHERE role = 'page' AND NOT EXISTS (
					SELECT 1 FROM links CROSS JOIN files ON files.id = links.file AND files.role = 'index'
					WHERE resolved = linted.id
				)`,
			)
			.filter((file) => {
				const path = files.withId(file)?.path ?? "";

				return !index.foldersLeftOut.includes(folderOf(path)) && !asCode.has(fileKey(path));
			})
			.filter((file) => !isFrontPage(file, context))
			.map((file) => ({
				file,
				line: 1,
				message: "not in the index. Update the index, or add a line for it.",
				cause: UNINDEXED,
			}));
	},
};
