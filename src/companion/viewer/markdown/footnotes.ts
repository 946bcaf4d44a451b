import type { MarkdownIt, StateInline, Token } from "markdown-it";
import footnotePlugin from "markdown-it-footnote";
import { spanEnd } from "./spans";

const LONGEST_LABEL = 200;
const MOST_FOOTNOTES = 2_000;

/** The plugin's footnotes, with a bare number as the mark, and ids that no heading can have. */
export function footnotes(markdown: MarkdownIt): void {
	const { rules } = markdown.use(footnotePlugin).renderer;
	const numberOf = (tokens: Token[], at: number): number => Number(tokens[at]?.meta?.id) + 1;

	rules.footnote_caption = (tokens, at) => String(numberOf(tokens, at));
	rules.footnote_anchor_name = (tokens, at) => `:${numberOf(tokens, at)}`;

	markdown.inline.ruler.before("footnote_inline", "footnote_limits", (state, silent) => {
		if (!isPastLimits(state)) return false;

		if (!silent) state.pending += state.src.charAt(state.pos);
		state.pos++;

		return true;
	});
}

/** The plugin takes quadratic time over labels that never close, and over the number of notes. */
function isPastLimits(state: StateInline): boolean {
	const { src, pos, env } = state;
	const isLabel = src.startsWith("[^", pos);
	if (!isLabel && !src.startsWith("^[", pos)) return false;

	const { list = [] } = (env.footnotes ?? {}) as { list?: readonly unknown[] };

	return (
		list.length >= MOST_FOOTNOTES || (isLabel && spanEnd(state, "[^", "]") > pos + LONGEST_LABEL)
	);
}
