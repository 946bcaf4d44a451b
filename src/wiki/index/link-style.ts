import { respell } from "../../markdown/edits/link-spelling";
import { applySplices } from "../../markdown/edits/splice";
import { inlineText } from "../../markdown/escape";
import { labelOf, type Mention, type MentionKind } from "../../markdown/index-note/mentions";
import { folderOf, isInside, nameOf, relativePath } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { commonest } from "../tally";
import type { IndexNote } from "./index-note";
import type { Page } from "./pages";

/** `Ada`, `entities/Ada`, `./entities/Ada`, `wiki/entities/Ada` and `/wiki/entities/Ada`. */
type PathForm = "name" | "relative" | "dotted" | "rooted" | "absolute";

export interface LinkStyle {
	readonly kind: MentionKind;
	readonly form: PathForm;
	readonly extension: boolean;
	readonly labelled: boolean;
	/** A Markdown link's destination stands in angle brackets. */
	readonly angled: boolean;
}

export const GO_LINKS: LinkStyle = {
	kind: "wikilink",
	form: "relative",
	extension: false,
	labelled: false,
	angled: false,
};

const BREAKS_LABEL = /[[\]|<\\\n\r]|%%/;

/** How most of these links are written. */
export function linkStyleOf(index: IndexNote, links: readonly Mention[]): LinkStyle {
	const kind = commonest(links.map((link) => link.kind));
	if (!kind) return GO_LINKS;

	const alike = links.filter((link) => link.kind === kind);
	const mostly = (test: (link: Mention) => boolean): boolean =>
		alike.filter(test).length > alike.length / 2;
	const form = commonest(alike.flatMap((link) => formOf(index, link) ?? []));

	return {
		kind,
		form: form ?? (kind === "wikilink" ? "name" : "relative"),
		extension: mostly(({ target }) => target.endsWith(".md")),
		labelled: mostly((link) => labelOf(link) !== undefined),
		angled: alike.some(({ original }) => original.includes("](<")),
	};
}

/** Nothing for a bare name that could as well be a path from the index's folder. */
function formOf(index: IndexNote, link: Mention): PathForm | undefined {
	const { target } = link;
	const home = folderOf(index.path);
	const path = index.pathOf(link);

	if (target.startsWith("/")) return "absolute";
	if (target.startsWith("./")) return "dotted";
	if (!target.includes("/")) return path && folderOf(path) !== home ? "name" : undefined;

	return home && (isInside(target, home) || path?.startsWith(target)) ? "rooted" : "relative";
}

/** The target that leads to a page from this index: in the style's form, or else the next best. */
export function targetFor(index: IndexNote, { path }: Page, style: LinkStyle): string | undefined {
	const relative = relativePath(folderOf(index.path), path);
	const climbs = relative.startsWith("../");

	const forms: Record<PathForm, string> = {
		name: index.pages.namesakes(path).length > 1 ? "" : nameOf(path),
		relative: climbs && style.kind === "wikilink" ? "" : relative,
		rooted: path,
		dotted: climbs ? relative : `./${relative}`,
		absolute: `/${path}`,
	};

	return [forms[style.form], forms.relative, forms.rooted, forms.absolute]
		.flatMap((target) => (style.extension ? [target] : [target.replace(/\.md$/, ""), target]))
		.find((target) => target !== "" && index.pages.resolve(target, index.path) === path);
}

/** A page that no link can reach, as with a `#` in its path, is given as code. */
export function linkFor(index: IndexNote, page: Page, style: LinkStyle, inTable: boolean): string {
	const title = clip(page.title);

	const spell = (original: string, as: LinkStyle, label?: string): string | undefined => {
		const path = targetFor(index, page, as);
		const target = { path: path ?? "", label: label === path ? undefined : label };
		const splices = path && respell({ link: "x", original }, target, () => inTable);

		return splices ? applySplices(original, splices) : undefined;
	};

	const markdown = `[${inlineText(title)}](${style.angled ? "<x>" : "x"})`;
	const label = style.labelled && canBeLabel(title) ? title : undefined;

	const preferred = {
		wikilink: () => spell("[[x]]", style, label),
		markdown: () => spell(markdown, style),
		code: () =>
			/[`|]/.test(page.path)
				? undefined
				: `\`${targetFor(index, page, { ...style, extension: true })}\``,
	}[style.kind]();

	return preferred ?? spell(markdown, { ...style, extension: true }) ?? `\`${page.path}\``;
}

export function canBeLabel(text: string): boolean {
	return !BREAKS_LABEL.test(text);
}

/** Whether `linkFor` can name it in a way that is read back. */
export function canBeListed({ path }: Page): boolean {
	return !path.includes("#") || !/[`|]/.test(path);
}
