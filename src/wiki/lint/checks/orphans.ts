import type { Check } from "../check";
import { isFrontPage } from "../front-pages";

/** An index, a log or a collection lists every page, so a link from one of those proves nothing. */
export const orphans: Check = {
	name: "orphans",
	title: "Orphans",
	summary: "no other page links to it (the index and the log do not count)",
	severity: "info",
	wantsLinkFrom: "page",

	find: (context) =>
		context.db
			.values<number>(
				`SELECT id FROM linted WHERE role = 'page' AND NOT EXISTS (
					SELECT 1 FROM links
					CROSS JOIN files linker ON linker.id = links.file AND linker.role = 'page'
					CROSS JOIN notes ON notes.file = links.file AND NOT notes.generated
					WHERE links.resolved = linted.id AND links.file <> linted.id
				)`,
			)
			.filter((file) => !isFrontPage(file, context))
			.map((file) => ({
				file,
				line: 1,
				message: "no incoming wikilinks. Link to it from a related page.",
			})),
};
