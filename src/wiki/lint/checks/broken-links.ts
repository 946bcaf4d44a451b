import { clip } from "../../../vault/wording";
import type { Check } from "../check";
import { type Nickname, readNickname, nicknameFix } from "../nicknames";

interface BrokenLink {
	readonly file: number;
	readonly line: number;
	readonly kind: string;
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
			`SELECT links.file, line, kind, target FROM linted
			CROSS JOIN links INDEXED BY links_by_resolved ON resolved IS NULL AND links.file = linted.id
			WHERE role IN ('page', 'index', 'tasks') AND kind IN ('link', 'embed', 'property')`,
		);

		const nicknames = new Map<string, Nickname | undefined>();

		return links
			.filter(({ file, target }) => !context.isPromised(target, file))
			.map(({ file, line, kind, target }) => {
				if (!nicknames.has(target)) nicknames.set(target, readNickname(target, context));

				const nickname = nicknames.get(target);
				const advice = nickname?.advice ?? "Create that page, or correct the link.";

				return {
					file,
					line,
					target,
					message: `wikilink target not found: [[${clip(target)}]]. ${advice}`,
					fix: nicknameFix(target, nickname, kind === "property" ? undefined : line),
				};
			});
	},
};
