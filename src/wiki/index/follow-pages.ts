import { respell } from "../../markdown/edits/link-spelling";
import { applySplices, type Splice } from "../../markdown/edits/splice";
import { labelOf, type Mention } from "../../markdown/index-note/mentions";
import { fold } from "../../vault/paths";
import type { Wiki } from "../wiki";
import type { FormerPages } from "./former-pages";
import type { IndexNote } from "./index-note";
import { canBeLabel, GO_LINKS, linkStyleOf, targetFor, type LinkStyle } from "./link-style";
import type { Page } from "./pages";
import { Successors, type Successor } from "./successors";

/**
 * Points each broken link at the page that it means, and answers how many there were.
 *
 * @param only Leaves the links to all other pages as they are.
 */
export function followPages(
	wiki: Wiki,
	indexes: readonly IndexNote[],
	former: FormerPages,
	only?: Page,
): number {
	let successors: Successors | undefined;

	const planned = indexes.map((index) => {
		const broken = brokenLinks(index);
		const usual = broken.length > 0 ? usualStyle(index) : GO_LINKS;

		const splices = broken.flatMap((link) => {
			const found = (successors ??= new Successors(wiki, former, index.pages, indexes)).of(
				index,
				link,
			);

			return found && (!only || found.page === only) ? repoint(index, link, found, usual) : [];
		});

		return { index, splices };
	});

	let followed = 0;

	for (const { index, splices } of planned) followed += index.edit(splices);

	return followed;
}

/** Gives a folder to the links that a new page of the same name would otherwise take over. */
export function protectNamesakes(index: IndexNote, newcomer: Page): void {
	if (index.pages.namesakes(newcomer.path).length < 2) return;

	index.edit(
		index.outline.mentions.flatMap((link) => {
			const page = index.pageOf(link);
			const isTaken =
				page && page !== newcomer && index.pages.resolve(link.target, index.path) === newcomer.path;

			return isTaken ? repoint(index, link, { page, byTitle: false }, GO_LINKS) : [];
		}),
	);
}

/** Code is taken for a path only where it opens an entry. */
function brokenLinks(index: IndexNote): Mention[] {
	const broken = index.outline.mentions.filter((link) => index.pathOf(link) === undefined);
	if (!broken.some(({ kind }) => kind === "code")) return broken;

	const subjects = new Set(
		index.outline.sections.flatMap(({ entries }) => entries.map(({ subject }) => subject)),
	);

	return broken.filter((link) => link.kind !== "code" || subjects.has(link));
}

function usualStyle(index: IndexNote): LinkStyle {
	if (index.isGoFormat) return GO_LINKS;

	return linkStyleOf(
		index,
		index.live.length > 0 ? index.live.map(({ entry }) => entry.subject) : index.outline.mentions,
	);
}

/** Only the path changes. A link that gave a folder keeps its form, and a bare one takes the usual. */
function repoint(
	index: IndexNote,
	link: Mention,
	successor: Successor,
	usual: LinkStyle,
): Splice[] {
	const own = linkStyleOf(index, [link]);
	const takesUsual = link.kind === usual.kind && (successor.byTitle || !link.target.includes("/"));
	const path = targetFor(index, successor.page, takesUsual ? { ...own, form: usual.form } : own);
	const { start, end, original } = link;

	if (path === undefined) return [];
	if (link.kind === "code") return /[`|]/.test(path) ? [] : [{ start, end, text: `\`${path}\`` }];

	const label = keepsWording(index, link, successor) ? link.target : undefined;
	const splices = respell(link, { path, label }, () => link.inTable);

	return splices ? [{ start, end, text: applySplices(original, splices) }] : [];
}

/** The Go format shows no titles, but an alias is the writer's own choice of word. */
function keepsWording(index: IndexNote, link: Mention, { page, byTitle }: Successor): boolean {
	if (!byTitle || labelOf(link) !== undefined || !canBeLabel(link.target)) return false;

	return !index.isGoFormat || fold(link.target) !== fold(page.title);
}
