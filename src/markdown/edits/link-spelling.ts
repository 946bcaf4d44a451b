import { scanInline } from "../inline-scanner";
import { markdownTarget, readDestination } from "../link-targets";
import { applySplices, insertion, type Splice } from "./splice";

export interface NewTarget {
	/** As the link is to give it, but not encoded: a name or a path, with or without `.md`. */
	readonly path: string;
	/** For a wikilink that has no label, so that it reads as it did. */
	readonly label?: string;
}

export interface WrittenLink {
	/** The target as the parser gave it, with any `#subpath`. */
	readonly link: string;
	readonly original: string;
}

/** Only what `decodeURI` turns back may be encoded, since Obsidian reads a destination with it. */
const UNSAFE_IN_DESTINATION = /[\s%()<>[\]|^\\`"]/g;
const UNSAFE_IN_ANGLES = /[%<>|\\`]/g;
const PARENTHESIS = /\([^()]*\)/g;
const ENCODED_LETTER = /%[89a-f][\da-f]/i;

/**
 * The splices, by offsets in `original`, that give a link another path in its own spelling. There are
 * none to give if a link of its kind cannot hold that path.
 */
export function respell(
	written: WrittenLink,
	target: NewTarget,
	isInTable: () => boolean,
): Splice[] | undefined {
	const { link, original } = written;
	const splices = original.endsWith("]]")
		? respellWikilink(original, target, isInTable)
		: respellDestination(written, target.path);

	const respelt = applySplices(original, splices);
	const [read] = scanInline(respelt);
	const subpath = link.includes("#") ? link.slice(link.indexOf("#")) : "";
	const readsBack = read?.end === respelt.length && read.value === target.path + subpath;

	return readsBack && !target.path.includes("#") ? splices : undefined;
}

function respellWikilink(
	original: string,
	{ path, label }: NewTarget,
	isInTable: () => boolean,
): Splice[] {
	const opening = original.indexOf("[[") + "[[".length;
	const closing = original.length - "]]".length;
	const inner = original.slice(opening, closing);
	const [written = ""] = inner.split(/#|\\?\|/, 1);

	const start = opening + written.length - written.trimStart().length;
	const end =
		inner[written.length] === "#" ? opening + written.length : start + written.trim().length;
	const renamed = { start, end, text: path };

	if (!label || inner.includes("|")) return [renamed];

	return [renamed, insertion(closing, `${isInTable() ? "\\|" : "|"}${label}`)];
}

function respellDestination({ link, original }: WrittenLink, path: string): Splice[] {
	// The label may hold `](` too, as when it is an image.
	for (let at = original.indexOf("]("); at !== -1; at = original.indexOf("](", at + 1)) {
		const tail = readDestination(original, at + 1);

		if (tail?.end !== original.length || markdownTarget(tail.destination) !== link) continue;

		const { start, destination, angled } = tail;
		const [written = ""] = destination.split(/\\?#/, 1);

		return [{ start, end: start + written.length, text: encodeLike(written, path, angled) }];
	}

	return [];
}

function encodeLike(model: string, path: string, angled: boolean): string {
	const unsafe = angled && !model.includes("%20") ? UNSAFE_IN_ANGLES : UNSAFE_IN_DESTINATION;
	const keepsParentheses = model.includes("(") && !/[()]/.test(path.replace(PARENTHESIS, ""));

	const safe = path.replace(unsafe, (character) =>
		keepsParentheses && "()".includes(character) ? character : percentEncode(character),
	);

	return ENCODED_LETTER.test(model) ? safe.replace(/\P{ASCII}+/gu, encodeURI) : safe;
}

function percentEncode(character: string): string {
	return { "(": "%28", ")": "%29" }[character] ?? encodeURI(character);
}
