import type { Draft } from "../../changes/draft";
import { tidyLists } from "../../markdown/edits/tidy-lists";
import { isLocked } from "../../markdown/kept-text";
import { matcher } from "../../vault/layout";
import { checkPath } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import { invalidFrontmatter } from "../lint/checks/invalid-frontmatter";
import { missingFrontmatter } from "../lint/checks/missing-frontmatter";
import type { LintScope } from "../lint/lint";
import type { Wiki } from "../wiki";

/** The checks of properties, on the pages that a glob, a folder or a path names, or on all. */
export function formatScope(wiki: Wiki, glob: string | undefined): LintScope {
	const matches =
		glob === undefined ? () => true : matcher([checkPath(glob), `**/${checkPath(glob)}`]);

	return {
		checks: [invalidFrontmatter, missingFrontmatter],
		includes: (path) => wiki.manifest.files.get(path)?.role === "page" && matches(path),
	};
}

/** Generated pages are left out, as in lint. */
export function pagesIn({ manifest }: Wiki, scope: LintScope): string[] {
	return manifest.db
		.values<string>(
			`SELECT path FROM files LEFT JOIN notes ON notes.file = files.id
			WHERE role = 'page' AND generated IS NOT 1`,
		)
		.filter(scope.includes);
}

/** Answers how many properties were tidied. */
export async function tidyPages(wiki: Wiki, scope: LintScope, draft: Draft): Promise<number> {
	const pace = pacer(wiki.host.clock);
	let total = 0;

	const parsed = wiki.manifest.db.values<string>(
		`SELECT path FROM notes CROSS JOIN files ON files.id = notes.file WHERE NOT generated`,
	);

	for (const path of parsed.filter(scope.includes)) {
		const before = (await draft.readText(path)) ?? "";
		if (isLocked(before)) continue;

		const { text, tidied } = tidyLists(before);

		if (tidied > 0) await draft.writeText(path, text);

		total += tidied;
		await pace();
	}

	return total;
}
