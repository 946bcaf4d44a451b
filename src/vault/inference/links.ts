import { compareText, fold, isInside, isNote, joinPath, nameOf } from "../paths";
import type { LinkStyle } from "../profile";
import { shareOf, type SampledNote } from "./evidence";
import type { Outline } from "./outline";

/** A prefix on fewer links than this is a mistake for lint to report, and not a rule. */
const FEWEST_LINKS = 5;
const SMALLEST_SHARE = 0.1;

interface PrefixedLink {
	readonly from: string;
	readonly rest: string;
}

/** Undefined where no page links to another. */
export function linkStyleOf(pages: readonly SampledNote[]): LinkStyle | undefined {
	const links = pages.flatMap((page) => page.links);

	if (links.length === 0) return undefined;
	if (shareOf(links, ({ markdown }) => markdown) > 0.5) return "markdown";

	return shareOf(links, ({ target }) => target.includes("/")) > 0.5 ? "path" : "name";
}

/** Rules for links such as `en/concepts/x`, whose first folder stands for one of another name. */
export function linkPrefixesOf(
	outline: Outline,
	pages: readonly SampledNote[],
	pageFolders: readonly string[],
): string[] {
	const total = pages.flatMap((page) => page.links).length;
	const fewest = Math.max(FEWEST_LINKS, total * SMALLEST_SHARE);
	const folderNames = new Set(outline.allFolders().map((folder) => fold(nameOf(folder))));

	// The root is for a wiki that was opened at its `wiki` folder, and links from the one above.
	const meanings = [...new Set([...pageFolders, ""])];

	return [...byPrefix(pages)]
		.filter(([prefix, links]) => links.length >= fewest && !folderNames.has(fold(prefix)))
		.flatMap(([prefix, links]) => {
			const folder = meaningOf(outline, prefix, links, meanings);

			return folder === undefined ? [] : `${prefix}/ -> ${folder && `${folder}/`}`.trim();
		})
		.sort(compareText);
}

function byPrefix(pages: readonly SampledNote[]): Map<string, PrefixedLink[]> {
	const groups = new Map<string, PrefixedLink[]>();

	for (const { path, links } of pages) {
		for (const { target } of links) {
			const [, prefix, rest = ""] = /^([^./][^/]*)\/(.+)$/.exec(target) ?? [];

			if (prefix) groups.set(prefix, [...(groups.get(prefix) ?? []), { from: path, rest }]);
		}
	}

	return groups;
}

/** Translations share their file names, so the folder's name decides, and then where the links are. */
function meaningOf(
	outline: Outline,
	prefix: string,
	links: readonly PrefixedLink[],
	folders: readonly string[],
): string | undefined {
	const mends = (folder: string): boolean =>
		shareOf(links, ({ rest }) =>
			outline.has(joinPath(folder, isNote(rest) ? rest : `${rest}.md`)),
		) >= 0.5;

	const likelihood = (folder: string): number =>
		Number(
			fold(nameOf(folder))
				.split(/[-_. ]/)
				.includes(fold(prefix)),
		) *
			2 +
		shareOf(links, ({ from }) => isInside(from, folder));

	return folders.filter(mends).sort((a, b) => likelihood(b) - likelihood(a))[0];
}
