import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { capitalised } from "../../../vault/wording";

/** `[!kind|options]`, a sign if it folds, and the rest of the line as its title. */
const MARKER = /^\[!([^\]|\n]+)(?:\|[^\]\n]*)?\]([+-]?)(.*)\n?/;

/** Obsidian's kinds by colour. Any other is shown as a note. */
const TONES: Readonly<Record<string, readonly string[]>> = {
	good: ["tip", "hint", "important", "success", "check", "done"],
	caution: ["question", "help", "faq", "warning", "caution", "attention"],
	bad: ["failure", "fail", "missing", "danger", "error", "bug"],
	quiet: ["quote", "cite", "example"],
};

export function callouts(markdown: MarkdownIt): void {
	markdown.core.ruler.before("inline", "callouts", (state) => {
		const openQuotes: Token[] = [];

		state.tokens = state.tokens.flatMap((token, at, tokens) => {
			if (token.type === "blockquote_close") token.tag = openQuotes.pop()?.tag ?? token.tag;
			if (token.type !== "blockquote_open") return token;

			const text = tokens[at + 1]?.type === "paragraph_open" ? tokens[at + 2] : undefined;

			openQuotes.push(token);

			return text ? asCallout(state, token, text) : token;
		});
	});
}

/** The quote's opening, followed by a title if its first paragraph makes it a callout. */
function asCallout(state: StateCore, quote: Token, text: Token): Token[] {
	const [marker, name = "", sign, written = ""] = MARKER.exec(text.content) ?? [];
	if (marker === undefined) return [quote];

	const kind = name.trim().toLowerCase();
	const tone = Object.keys(TONES).find((each) => TONES[each]?.includes(kind)) ?? "note";
	const titleTag = sign ? "summary" : "div";

	quote.tag = sign ? "details" : "div";
	quote.attrSet("class", `callout ${tone}`);
	if (sign === "+") quote.attrSet("open", "");

	const opener = new state.Token("callout_title_open", titleTag, 1);
	const title = new state.Token("inline", "", 0);

	opener.attrSet("class", "callout-title");
	opener.level = quote.level + 1;
	title.level = quote.level + 2;
	title.content = written.trim() || capitalised(kind);
	title.children = [];
	text.content = text.content.slice(marker.length);

	return [quote, opener, title, new state.Token("callout_title_close", titleTag, -1)];
}
