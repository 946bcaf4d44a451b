import { linkTo } from "../../../markdown/escape";
import { fileKey } from "../../../vault/link-resolver";
import { fold, nameOf } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import type { Check, LintContext } from "../check";

interface BrokenLink {
	readonly file: number;
	readonly line: number;
	readonly target: string;
}

/** The log is left out: it tells of pages as they were, and is not rewritten when they go. */
export const brokenLinks: Check = {
	name: "broken-links",
	title: "Broken links",
	summary: "a link or embed that Obsidian cannot open (a title or an alias is not a file name)",
	severity: "error",

	find(context) {
		const links = context.db.rows<BrokenLink>(
			`SELECT links.file, line, target FROM linted
			CROSS JOIN links INDEXED BY links_by_resolved ON resolved IS NULL AND links.file = linted.id
			WHERE role IN ('page', 'index', 'tasks') AND kind IN ('link', 'embed', 'property')`,
		);

		const advice = new Map<string, string>();

		return links
			.filter(({ file, target }) => !context.isPromised(target, file))
			.map(({ file, line, target }) => {
				if (!advice.has(target)) advice.set(target, adviceFor(target, context));

				const message = `wikilink target not found: [[${clip(target)}]]. ${advice.get(target)}`;

				return { file, line, target, message };
			});
	},
};

function adviceFor(target: string, { db, files }: LintContext): string {
	const [page] = db.values<string>(
		`SELECT path FROM files WHERE role = 'page' AND id IN (
			SELECT file FROM notes WHERE folded_title = ?1 UNION SELECT file FROM aliases WHERE folded = ?1
		) ORDER BY path LIMIT 1`,
		fold(target.trim()),
	);

	if (page === undefined) return "Create that page, or correct the link.";

	const shortest = files.pathsWithKey(fileKey(page)).length === 1 ? nameOf(page) : page;

	return `That is only a title or an alias. Write ${linkTo(shortest, { label: clip(target) })}.`;
}
