import { inlineText } from "../../markdown/escape";
import type { Section } from "../../markdown/index-note/outline";
import { fold, folderOf, isInside, nameOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Page } from "./pages";

/** The sections of an index that yogirk/sparks writes, in its order, by the type that they list. */
export const GO_HEADINGS: ReadonlyMap<string, string> = new Map([
	["entity", "Entities"],
	["concept", "Concepts"],
	["synthesis", "Synthesis"],
	["summary", "Summaries"],
	["collection", "Collections"],
]);

const BACKLOG =
	/\b(?:backlog|wish ?list|to[ -]?do|to (?:be )?(?:writ|creat)\w+|not yet|unwritten)\b|^\W*(?:wanted|missing|planned)(?: (?:pages|topics|notes))?\W*$|待[写创建办]/i;
const SELECTION =
	/\b(?:start here|see also|pinned|featured|favou?rites|in progress|(?:active|current|hot|open|related) (?:topic|thread|page|question|focu)s?|recently \w+)\b|^\W*(?:active|current|recent|related|focus)\W*$/i;

const REMARK = /[(（][^()（）]*[)）]/g;
const NOT_A_WORD = /[^\p{L}\p{N}]+/gu;
const NUMBER_ENDING = /(\p{L}{3})(?:ies|es|is|[sye])$/u;

/** The form in which `Entities (12)` equals `entity`, and `Analyses` equals `analysis`. */
export function nameKey(name: string): string {
	const words = fold(name).replace(REMARK, "").replace(NOT_A_WORD, " ").trim();

	return words.replace(NUMBER_ENDING, "$1") || name.replaceAll("\\", "");
}

/** For a page that has no neighbours yet. */
export function headingFor({ path, type }: Page, indexPath: string): string {
	const name = foldersBelow(indexPath, path).at(-1) ?? type ?? "pages";
	const heading = clip(name.charAt(0).toUpperCase() + name.slice(1), 60);

	return GO_HEADINGS.get(fold(type ?? "")) ?? inlineText(heading);
}

/** The keys of the headings that would be named after a page's type or one of its folders. */
export function namesOf(page: Page, indexPath: string): Set<string> {
	const names = [page.type ?? [], foldersBelow(indexPath, page.path), headingFor(page, indexPath)];

	return new Set(names.flat().map(nameKey));
}

/** Pages that are yet to be written. A page that is named only here still needs a line. */
export function backlogHeadings({ lineage }: Section): string[] {
	return lineage.map(({ heading }) => heading).filter((heading) => BACKLOG.test(heading));
}

/** The headings above that mark a group as the person's own choice, which nothing is added to. */
export function ownHeadings({ lineage }: Section): string[] {
	return lineage
		.map(({ heading }) => heading)
		.filter((heading) => BACKLOG.test(heading) || SELECTION.test(heading));
}

/** `## Favourites` is no personal choice to a page in `favourites/`. */
export function allNamedFor(headings: readonly string[], page: Page, indexPath: string): boolean {
	return headings.every((heading) => namesOf(page, indexPath).has(nameKey(heading)));
}

function foldersBelow(indexPath: string, path: string): string[] {
	const home = folderOf(indexPath);
	const below = isInside(path, home) ? folderOf(path).slice(home.length) : nameOf(folderOf(path));

	return below.split("/").filter(Boolean);
}
