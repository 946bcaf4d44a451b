import { oneLine } from "./text";

/** What is markup wherever it stands, but for a `#` or `_` inside a word. */
const MARKUP = /[\\`*[\]<|$^]|[_#]+|~~+|==+|%%+|&(?=#?\w{1,32};)/g;

/** What is markup at the start of a line or of a list item. */
const BLOCK_MARK = /^(?:>|[-+](?= |$)|-(?=[- ]*$)|=$)/;
const ITEM_NUMBER = /^(\d{1,9})([.)])(?= |$)/;

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const BREAKS_WIKILINK = /[[\]|^\\]|%%/;
const BREAKS_SUBPATH = /[\s[\]|\\]+|%%/g;
const UNSAFE_IN_DESTINATION = /[\s%()<>[\]|^\\`"]/g;

/** The text on one line, escaped so that it shows as written and makes no link, tag or HTML. */
export function inlineText(text: string): string {
	return oneLine(text)
		.replace(MARKUP, (mark: string, at: number, line: string) => {
			const afterWord = WORD_CHARACTER.test(line.charAt(at - 1));
			const beforeWord = WORD_CHARACTER.test(line.charAt(at + mark.length));
			const harmless = (mark === "#" && afterWord) || (mark === "_" && afterWord && beforeWord);

			return harmless ? mark : mark.replace(/./g, "\\$&");
		})
		.replace(BLOCK_MARK, "\\$&")
		.replace(ITEM_NUMBER, "$1\\$2");
}

/**
 * A link to a vault path, which resolves to it from any note. No link can reach a path that holds a
 * `#`, since Obsidian always splits there, so such a path is given as plain text.
 */
export function linkTo(path: string, options: { subpath?: string; label?: string } = {}): string {
	const label = oneLine(options.label ?? "");
	if (path.includes("#")) return inlineText(label ? `${label} (${path})` : path);

	const subpath = (options.subpath ?? "").replace(BREAKS_SUBPATH, " ").replace(/^#/, "").trim();
	const anchor = subpath ? `#${subpath}` : "";

	// Without its extension, `Node.js.md` would lose to a file named `Node.js`.
	const name = /(?:^|\/)[^./]*[^./\s]\.md$/.test(path) ? path.slice(0, -".md".length) : path;

	if (!BREAKS_WIKILINK.test(path) && name === name.trim() && !/[[\]|<\\]|%%/.test(label)) {
		return `[[${name}${anchor}${label && label !== name ? `|${label}` : ""}]]`;
	}

	const destination = `${path}${anchor}`.replace(UNSAFE_IN_DESTINATION, percentEncode);

	// A colon in the first part would be read as a URL's scheme.
	return `[${inlineText(label || name)}](${/^[^/#]*:/.test(path) ? "/" : ""}${destination})`;
}

function percentEncode(character: string): string {
	return { "(": "%28", ")": "%29" }[character] ?? encodeURIComponent(character);
}
