import { linkKey, resolveLink } from "../../../vault/link-resolver";
import { compareText, foldersAbove, isInside, isNote } from "../../../vault/paths";
import { clip, listSome } from "../../../vault/wording";
import type { Check, Finding, LintContext } from "../check";
import { causeId } from "../grouping";
import { retarget } from "../link-remedies";
import { CHECKED_LINKS, type LinkRow, type WrittenLink, writtenLink } from "../link-rows";

const NAMED_RIVALS = 3;

type Doubt = Omit<Finding, "file" | "line" | "target">;

/**
 * Most namesakes do no harm: a page is named after its source, or each language has its own. So a
 * link is reported only if a page that it could mean is as near as the file that it opens.
 */
export const ambiguousLinks: Check = {
	name: "ambiguous-links",
	title: "Ambiguous links",
	summary: "a link's name fits several pages, or opens another file in place of the page",
	severity: "warning",

	find: (context) =>
		context.db
			.rows<LinkRow & { resolved: number }>(
				`SELECT links.file, line, kind, target, resolved FROM linted
				CROSS JOIN links INDEXED BY links_by_route ON route = 'namesakes' AND links.file = linted.id
				WHERE ${CHECKED_LINKS} AND target <> '' AND target NOT LIKE '.%/%'`,
			)
			.flatMap((row) => {
				const { file, line, target, resolved } = row;
				const opened = context.files.withId(resolved)?.path ?? "";
				const doubt = doubtAbout(writtenLink(row, context), opened, context);

				return doubt ? [{ file, line, target, ...doubt }] : [];
			}),
};

function doubtAbout(link: WrittenLink, opened: string, context: LintContext): Doubt | undefined {
	const { target, from } = link;
	const { files } = context;
	const isOwn = (path: string): boolean =>
		["page", "index", "attachment"].includes(files.get(path)?.role ?? "");

	// A path from the root is no guess.
	if (target.includes("/") && resolveLink(`/${target}`, from, [opened])) return undefined;

	const rivals = files
		.candidatesFor(target, from)
		.filter((path) => path !== opened && path !== from && isOwn(path))
		.filter((path) => isNote(path) === isNote(opened) && resolveLink(target, from, [path]))
		.filter((path) => !isOwn(opened) || nearness(path, from) >= nearness(opened, from))
		.sort(compareText);

	if (rivals.length === 0) return undefined;
	if (isOwn(opened)) return amongPages(link, opened, rivals);

	return isNote(opened) ? shadowed(link, opened, rivals, context) : undefined;
}

/** By the folders that two files share. One beside the note is nearer than one in a folder below. */
function nearness(path: string, from: string): number {
	const folders = foldersAbove(path);
	const shared = folders.filter((folder) => isInside(from, folder)).length;

	return shared === folders.length && shared === foldersAbove(from).length ? Infinity : shared;
}

function amongPages({ target }: WrittenLink, opened: string, rivals: readonly string[]): Doubt {
	const choice = `opens ${opened}, but could mean ${listSome(rivals, NAMED_RIVALS)}`;

	return {
		message: `ambiguous link: [[${clip(target)}]] ${choice}. Add the folder, or rename one of them.`,
		candidates: [opened, ...rivals].slice(0, NAMED_RIVALS),
		meant: rivals[0],
		cause: {
			id: causeId("namesakes", linkKey(target)),
			noun: "link",
			summary: `to [[${clip(target)}]], a name that several files have`,
			remedy: `Add the folder to each, or merge or rename ${listSome([opened, ...rivals].sort(), NAMED_RIVALS)}.`,
		},
	};
}

function shadowed(
	link: WrittenLink,
	opened: string,
	pages: readonly string[],
	context: LintContext,
): Doubt {
	const { target } = link;
	const [page = ""] = pages;
	const other = context.layout.isReachable(opened) ? opened : "a note outside the wiki";
	const fix = { ...retarget(link, page, context), label: target.trim() };

	return {
		message: `ambiguous link: [[${clip(target)}]] opens ${other}, not the page ${listSome(pages, NAMED_RIVALS)}. Add the folder of the one that you mean.`,
		candidates: pages.slice(0, NAMED_RIVALS),
		meant: page,
		fix: pages.length === 1 ? fix : undefined,
		fixNeedsAsking: true,
		cause: {
			id: causeId("shadowed"),
			noun: "link",
			summary: "to a source or another note in place of the page of that name",
			example: `[[${clip(target, 60)}]]`,
			remedy: "If the pages are meant, the fix of this cause adds their folders.",
		},
	};
}
