import { respell } from "../../markdown/edits/link-spelling";
import { applySplices } from "../../markdown/edits/splice";
import { inlineText, linkTo } from "../../markdown/escape";
import { parseNote } from "../../markdown/parse-note";
import { splitLink } from "../../vault/link-resolver";
import type { LinkStyle } from "../../vault/profile";
import { formOf, targetIn, type LinkForm } from "../edits/link-form";
import { LinkTargets, syntaxOf } from "../edits/link-targets";
import { canBeLabel } from "../index/link-style";
import type { Wiki } from "../wiki";

const FORMS: Record<LinkStyle, LinkForm> = {
	name: { shape: "name", starts: [], extension: false },
	path: { shape: "path", starts: [{ written: "", real: "" }], extension: false },
	markdown: { shape: "relative", starts: [], extension: true },
};

export interface Destination {
	readonly path: string;
	readonly subpath?: string;
	readonly label: string;
}

/** Writes links as the wiki does, also to files that the same change creates. */
export class Links {
	readonly #style: LinkStyle;
	readonly #targets: LinkTargets;

	constructor(wiki: Wiki, coming: readonly string[]) {
		this.#style = wiki.profile.link_style ?? "name";
		this.#targets = new LinkTargets(wiki, coming);
	}

	from(holder: string, { path, subpath, label }: Destination): string {
		const syntax = this.#style === "markdown" ? "markdown" : "wikilink";
		const target = targetIn(FORMS[this.#style], path, { holder, syntax }, this.#targets);
		const link = subpath ? `x#${subpath}` : "x";
		const isLabelled = canBeLabel(label) && (subpath !== undefined || label !== target);

		const original =
			syntax === "markdown"
				? `[${inlineText(label)}](${link})`
				: `[[${link}${isLabelled ? `|${label}` : ""}]]`;

		const splices = respell({ link, original }, { path: target }, () => false);

		return splices ? applySplices(original, splices) : linkTo(path, { subpath, label });
	}

	/** Text from one note, with its links leading to the same files from another. */
	carry(text: string, from: string, to: string): string {
		const splices = parseNote(text).links.flatMap((written) => {
			const { path: target } = splitLink(written.link);
			const link = { target, syntax: syntaxOf(written.original), holder: from };
			const moved = { ...link, holder: to };
			const path = target === "" ? undefined : this.#targets.resolve(link);

			if (!path || this.#targets.resolve(moved) === path) return [];

			const respelt = targetIn(formOf(link, path, this.#targets), path, moved, this.#targets);

			return (respell(written, { path: respelt }, () => false) ?? []).map((splice) => ({
				...splice,
				start: written.start + splice.start,
				end: written.start + splice.end,
			}));
		});

		return applySplices(text, splices);
	}
}
