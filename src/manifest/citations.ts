import { scanInline } from "../markdown/inline-scanner";
import { afterSourceLabel } from "../markdown/quotations/cues";
import { findUrls } from "../markdown/urls";
import { splitLink } from "../vault/link-resolver";
import type { Profile } from "../vault/profile";
import { clip } from "../vault/wording";
import { pathMentions, sourceReferences } from "./references";

const FOOTNOTE = /\[\^([^\s[\]]+)\]|\^\[([^[\]]+)\]/g;
const ASIDE =
	/[(（]([^()（）]+)[)）]|`([^`]+)`|^(?:[^\S\r\n\u2028\u2029]|[*_]){0,80}(?:[—–―]|--)(.+)$/gm;

/** Something in a page that may say where words are from. */
export interface Citation {
	/** A `path` is a file's name in plain text. `words` describe a work and lead nowhere. */
	readonly kind: "link" | "embed" | "path" | "url" | "words";
	readonly target: string;
	readonly subpath: string;
	/** Given as a source in so many words. Any other link may only be about the subject. */
	readonly formal: boolean;
}

/** The citations in a piece of a page's prose, with those in the footnotes that it refers to. */
export function citationsIn(
	text: string,
	footnotes: ReadonlyMap<string, string>,
	profile: Profile,
): Citation[] {
	const asides = [...text.matchAll(ASIDE)]
		.filter(({ index }) => text[index - 1] !== "]")
		.map(([, bracketed, code, dashed]) => bracketed ?? code ?? dashed ?? "");

	const labelled = [...text.split("\n"), ...asides]
		// The aside is there too, without its brackets.
		.filter((each) => !/^\s*[(（][^()（）]*[)）]\.?\s*$/.test(each))
		.flatMap((each) => afterSourceLabel(each) ?? []);
	const noted = [...text.matchAll(FOOTNOTE)].map(
		([mark, label, inline]) => inline ?? footnotes.get(label?.toLowerCase() ?? "") ?? mark,
	);

	return [
		...[...labelled, ...noted].flatMap((each) => givenSources(each, profile)),
		...referencesIn(text, profile, false),
		...asides.flatMap((aside) => namedFiles(aside, profile).filter(({ formal }) => formal)),
	];
}

/** What a footnote, a "Source:" line or an item of a source property gives. It is never nothing. */
export function givenSources(text: string, profile: Profile): Citation[] {
	const references = referencesIn(text, profile, true);

	if (references.length > 0 || text.trim() === "") return references;

	const names = namedFiles(text, profile).map((name) => ({ ...name, formal: true }));

	return names.length > 0
		? names
		: [{ kind: "words", target: clip(text.trim()), subpath: "", formal: true }];
}

function referencesIn(text: string, profile: Profile, formal: boolean): Citation[] {
	const links = scanInline(text).flatMap(({ kind, value }) => {
		const { path: target, subpath } = splitLink(value);

		return kind === "tag" || target === "" ? [] : [{ kind, target, subpath, formal }];
	});

	return [
		...links,
		...pathMentions(text, 1, profile).map(({ target, subpath }): Citation => ({
			kind: "path",
			target,
			subpath,
			formal: true,
		})),
		...findUrls(text)
			.filter(({ image }) => !image)
			.map(({ url }): Citation => ({ kind: "url", target: url, subpath: "", formal })),
	];
}

/** A name with a file's ending is formal. Any other text may still be the name of a note. */
function namedFiles(text: string, profile: Profile): Citation[] {
	if (/\[\[|\]\(|:\/\//.test(text)) return [];

	const name = (afterSourceLabel(text) ?? text).replaceAll("`", "").trim().replace(/\.$/, "");

	return sourceReferences(name, 1, profile).map(({ kind, target, subpath }) => ({
		kind: "path",
		target: clip(target, 400),
		subpath,
		formal: kind === "source",
	}));
}
