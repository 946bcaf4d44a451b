import { clip } from "../../../vault/wording";
import type { Check, Finding, LintContext } from "../check";
import { causeId, folderChange, type Grouping } from "../grouping";
import { followMove } from "../habits/moved-folders";
import { LinkRemedies, retarget } from "../link-remedies";
import { CHECKED_LINKS, type LinkRow, writtenLink } from "../link-rows";

const TORN: Grouping = {
	id: causeId("table-pipes"),
	noun: "link",
	summary: "that a table cuts in two",
	remedy: "In a table, a link's | must be written \\|. The fix adds the backslash.",
};

export const brokenLinks: Check = {
	name: "broken-links",
	title: "Broken links",
	summary: "a link or embed that Obsidian cannot open (a title or an alias is not a file name)",
	severity: "error",

	find: async (context) => [
		...(await unresolved(context)),
		...underPrefixes(context),
		...torn(context),
	],
};

async function unresolved(context: LintContext): Promise<Finding[]> {
	const links = context.db
		.rows<LinkRow>(
			`SELECT links.file, line, kind, target FROM linted
			CROSS JOIN links INDEXED BY links_by_resolved ON resolved IS NULL AND links.file = linted.id
			WHERE ${CHECKED_LINKS}`,
		)
		.filter(({ file, target }) => !context.isPromised(target, file));

	if (links.length === 0) return [];

	const remedies = new LinkRemedies(context, await context.names());

	return links.map((link) => {
		const { file, line, target } = link;
		const { advice, ...remedy } = remedies.for(writtenLink(link, context));

		return { file, line, target, message: `${notFound(target)} ${advice}`, ...remedy };
	});
}

/** The profile says that these are written so on purpose, and a plain fix leaves them alone. */
function underPrefixes(context: LintContext): Finding[] {
	if (context.prefixes.length === 0) return [];

	const links = context.db.rows<LinkRow & { resolved: number }>(
		`SELECT links.file, line, kind, target, resolved FROM linted
		CROSS JOIN links INDEXED BY links_by_route ON route = 'prefix' AND links.file = linted.id
		WHERE ${CHECKED_LINKS}`,
	);

	return links.map((row) => {
		const { file, line, target, resolved } = row;
		const link = writtenLink(row, context);
		const path = context.files.withId(resolved)?.path ?? "";
		const isReachable = context.layout.isReachable(path);

		return {
			file,
			line,
			target,
			severity: "info",
			message: `${notFound(target)} It counts by link_prefixes, but cannot be clicked.`,
			candidates: isReachable ? [path] : [],
			fix: isReachable ? retarget(link, path, context) : undefined,
			fixNeedsAsking: true,
			cause: {
				id: causeId("link-prefixes"),
				noun: "link",
				summary: "that cannot be clicked",
				example: isReachable ? folderChange(target, link.from, path).rule : undefined,
				remedy:
					"Sparks follows them, by link_prefixes. To make them clickable, fix this cause, which writes the real folders.",
				countsOnce: true,
			},
		};
	});
}

function torn(context: LintContext): Finding[] {
	const { db, files, habits } = context;

	return db
		.rows<LinkRow>(
			`SELECT links.file, line, kind, target FROM links INDEXED BY torn_links
			CROSS JOIN linted ON linted.id = links.file WHERE kind = 'torn' AND role <> 'generated'`,
		)
		.map((row) => {
			const { file, line, target } = row;
			const { from } = writtenLink(row, context);

			return {
				file,
				line,
				message: `link cut in two by its table: [[${clip(target)}|…]]. Write \\| for the | in it.`,
				target,
				candidates: [],
				meant: followMove(target, from, habits.movedFolders, files),
				fix: { kind: "escape-pipe", line, target },
				cause: TORN,
			};
		});
}

function notFound(target: string): string {
	return `wikilink target not found: [[${clip(target)}]].`;
}
