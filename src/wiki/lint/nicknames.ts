import { linkTo } from "../../markdown/escape";
import { fold } from "../../vault/paths";
import { clip, listSome } from "../../vault/wording";
import type { Fix } from "../fixes/fix";
import type { LintContext } from "./check";
import { linkPathLike } from "./link-paths";

/** A link's target that is a page's title or alias, which yogirk/sparks follows and Obsidian does not. */
export interface Nickname {
	/** Those that go by that name. */
	readonly pages: readonly string[];
	readonly advice: string;
	/** What the link should give instead. Absent when there are several pages. */
	readonly linkPath?: string;
}

export function readNickname(target: string, { db, files }: LintContext): Nickname | undefined {
	const pages = db.values<string>(
		`SELECT path FROM files WHERE role = 'page' AND id IN (
			SELECT file FROM notes WHERE folded_title = ?1 UNION ALL SELECT file FROM aliases WHERE folded = ?1
		)`,
		fold(target.trim()),
	);

	const [page] = pages.sort();

	if (page === undefined) return undefined;

	if (pages.length > 1) {
		return {
			pages,
			advice: `That is a title or an alias of ${listSome(pages)}. Link to one by its file name.`,
		};
	}

	// From the root, so that it leads there from any note.
	const linkPath = linkPathLike("", page, "", files);
	const link = linkTo(linkPath, { label: clip(target) });

	return { pages, advice: `That is only a title or an alias. Write ${link}.`, linkPath };
}

/** @param line Undefined for a link in a property. */
export function nicknameFix(
	target: string,
	nickname: Nickname | undefined,
	line: number | undefined,
): Fix | undefined {
	const to = nickname?.linkPath;

	if (to === undefined) return undefined;

	return { kind: "retarget-link", line, from: target, to, label: target.trim() };
}
