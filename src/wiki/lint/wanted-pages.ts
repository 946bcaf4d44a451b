import { isAttachmentName } from "../../manifest/loose-names";
import { linkKey } from "../../vault/link-resolver";
import { compareText } from "../../vault/paths";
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
	const wanted = new Map<string, { -readonly [K in keyof WantedPage]: WantedPage[K] }>();
	const lastLinker = new Map<string, string>();

	for (const { check, target, candidates, path, line } of issues) {
		if (check !== "broken-links" || candidates || !target || !couldBePage(target)) continue;

		const key = linkKey(target);
		const page = wanted.get(key);

		if (!page) wanted.set(key, { target, pages: 1, path, line });
		else if (lastLinker.get(key) !== path) page.pages++;

		lastLinker.set(key, path);
	}

	return [...wanted.values()].sort((a, b) => b.pages - a.pages || compareText(a.target, b.target));
}
