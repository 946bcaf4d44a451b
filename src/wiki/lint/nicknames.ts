import type { FileTable } from "../../manifest/file-table";
import { linkTo } from "../../markdown/escape";
import { fileKey } from "../../vault/link-resolver";
import { fold, stemOf } from "../../vault/paths";
import { clip, listSome } from "../../vault/wording";
import type { Fix } from "../fixes/fix";
import type { LintContext } from "./check";

/** A link's target that is a page's title or alias, which yogirk/sparks follows and Obsidian does not. */
export interface Nickname {
	readonly advice: string;
	/** What the link should give instead. Absent when several pages go by that name. */
	readonly linkPath?: string;
}

export function readNickname(target: string, { db, files }: LintContext): Nickname | undefined {
	const pages = db.values<string>(
		`SELECT path FROM files WHERE role = 'page' AND id IN (
			SELECT file FROM notes WHERE folded_title = ?1 UNION SELECT file FROM aliases WHERE folded = ?1
		) ORDER BY path`,
		fold(target.trim()),
	);

	const [page] = pages;

	if (page === undefined) return undefined;

	if (pages.length > 1) {
		return {
			advice: `That is a title or an alias of ${listSome(pages)}. Link to one by its file name.`,
		};
	}

	const linkPath = linkPathTo(page, files);
	const link = linkTo(linkPath, { label: clip(target) });

	return { advice: `That is only a title or an alias. Write ${link}.`, linkPath };
}

/** @param line Undefined for a link in a property. */
export function nicknameFix(
	target: string,
	nickname: Nickname | undefined,
	line: number | undefined,
): Fix | undefined {
	const to = nickname?.linkPath;

	return to === undefined ? undefined : { kind: "retarget-link", line, from: target, to };
}

/** The page's name if no other file shares it, and else its path, which leads there from any note. */
function linkPathTo(page: string, files: FileTable): string {
	if (files.pathsWithKey(fileKey(page)).length === 1) return stemOf(page);

	const bare = page.slice(0, -".md".length);

	return files.get(bare) ? page : bare;
}
