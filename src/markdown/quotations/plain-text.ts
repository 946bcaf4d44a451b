import { decodeHTMLStrict } from "entities/decode";

const LINK_DESTINATION = "\\((?:[^()\\n]|\\([^()\\n]{0,200}\\)){0,2000}\\)";
const BLOCK_TAGS = "p|div|br|hr|li|ul|ol|dd|dt|tr|td|th|h[1-6]|blockquote|section|article|title";

/** In order: an image may be the label of a link. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
	[/\r\n?/g, "\n"],
	[/[\xad\u200b\u200e\u200f\u2060\ufeff]|\ufe0f|\u200c|\u200d/g, ""],
	[/\u02bc/g, "’"],
	[/^[ \t]*(?:>[ \t]*)+/gm, ""],
	[/^ {0,3}#{1,6} /gm, ""],
	[/^[ \t]*[*+•](?= )/gm, "-"],
	[/ \^[a-z\d-]+$/gim, ""],
	[/!\[\[[^[\]\n]+\]\]|\[\^[^\s[\]]+\](?!\(#):?|\{\{[<%][^{}]*\}\}|==|~~/g, ""],
	[new RegExp(`!\\[[^[\\]]*\\]${LINK_DESTINATION}`, "g"), ""],
	[/\[\[(?:[^[\]|\n]*\|)?([^[\]\n]+)\]\]/g, "$1"],
	[new RegExp(`\\[((?:[^[\\]]|\\[[^[\\]]{0,200}\\]){0,2000})\\]${LINK_DESTINATION}`, "g"), "$1"],
	[/\[([^[\]]*\p{L})\]\[[\w -]{0,40}\]/gu, "$1"],
	[/<(https?:[^\s<>]+)>/g, "$1"],
	[new RegExp(`</?(?:${BLOCK_TAGS})(?:[\\s/][^<>]*)?>`, "gi"), "\n"],
	[/<\/?[a-z][a-z\d-]*(?:\s+[\w:-]+=[^<>]*|\s?\/)?>|<!--[^<>]*-->/gi, ""],
];

/** Ligatures, and full-width letters and digits. NFKC as a whole would turn 10² into 102. */
const TYPOGRAPHIC_FORMS = /[\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]/g;

/**
 * What a reader sees of some Markdown or HTML. The marks of emphasis stay, since only a parser could
 * tell them from a star or an underscore, and comparing ignores both.
 */
export function plainText(text: string): string {
	const unmarked = MARKUP.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), text);

	return decodeHTMLStrict(unmarked)
		.replace(TYPOGRAPHIC_FORMS, (form) => form.normalize("NFKC"))
		.normalize();
}

/** As it is shown in a message: on one line, and without emphasis. */
export function displayText(plain: string): string {
	return plain
		.replace(/[*`]|(^|[\s("“])_{1,3}|_{1,3}(?=[\s.,;:!?)"”]|$)/g, "$1")
		.replace(/\s+/g, " ")
		.trim();
}

/** The values in JSON or JSON Lines, one to a line. Text that is neither is given back as it is. */
export function jsonValues(text: string): string {
	const values: string[] = [];

	const collect = (json: string): boolean => {
		try {
			JSON.parse(json, (_key, value: unknown) => {
				if (typeof value === "string" || typeof value === "number") values.push(String(value));
			});

			return true;
		} catch {
			return false;
		}
	};

	if (collect(text)) return values.join("\n");

	for (const line of text.split("\n")) if (!collect(line)) values.push(withoutJsonEscapes(line));

	return values.join("\n");
}

export function withoutJsonEscapes(text: string): string {
	return text.replace(/\\(?:u[\da-fA-F]{4}|["\\/nrt])/g, (escape) =>
		String(JSON.parse(`"${escape}"`)),
	);
}
