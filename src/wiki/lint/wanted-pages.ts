import { isAttachmentName } from "../../manifest/loose-names";
import { linkKey } from "../../vault/link-resolver";
import type { Issue } from "./issue";

export interface WantedPage {
	readonly target: string;
	/** How many pages link to it. */
	readonly pages: number;
	/** Where one of those links stands. */
	readonly path: string;
	readonly line: number;
}

/** Whether a link to this could be mended by writing a page. */
export function couldBePage(target: string): boolean {
	return !isAttachmentName(target) && !target.includes("://") && !target.endsWith("/");
}

/**
 * The targets of the broken links that no file is near, most wanted first.
 *
 * @param issues Those of one page stand together.
 */
export function wantedPages(issues: readonly Issue[]): WantedPage[] {
	const wanted = new Map<string, { first: Issue; lastPath: string; pages: number }>();

	for (const issue of issues) {
		const key = wantedKey(issue);
		if (key === "") continue;

		const links = wanted.get(key) ?? { first: issue, lastPath: "", pages: 0 };

		if (links.lastPath !== issue.path) links.pages++;
		links.lastPath = issue.path;
		wanted.set(key, links);
	}

	// The sort is stable, so those that are equally wanted stay in the order of their links.
	return [...wanted.values()]
		.sort((a, b) => b.pages - a.pages)
		.map(({ first: { target = "", path, line }, pages }) => ({ target, pages, path, line }));
}

/** Empty for any other issue. */
function wantedKey({ check, target, candidates }: Issue): string {
	const isWanted = check === "broken-links" && target && !candidates && couldBePage(target);

	return isWanted ? linkKey(target) : "";
}
