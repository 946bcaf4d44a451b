import type { MarkdownIt } from "markdown-it";

const LINE_BREAK = /^<br ?\/?>/i;

export function tables(markdown: MarkdownIt): void {
	const { rules } = markdown.renderer;

	// A wide table scrolls by itself, and does not widen the page.
	rules.table_open = (tokens, at, options, _env, renderer) =>
		`<div class="table">${renderer.renderToken(tokens, at, options)}`;
	rules.table_close = () => "</table></div>\n";

	// markdown-it aligns a cell with a style attribute, which the page's policy forbids.
	markdown.core.ruler.push("cell_alignment", ({ tokens }) => {
		for (const token of tokens) {
			const style = token.attrGet("style");

			if (style) token.attrs = [["class", String(style).replace("text-align:", "align-")]];
		}
	});

	// The one tag that is honoured, since a cell has no other way to break a line.
	markdown.inline.ruler.push("line_break", (state, silent) => {
		const [tag] = LINE_BREAK.exec(state.src.slice(state.pos, state.pos + "<br />".length)) ?? [];
		if (tag === undefined) return false;

		if (!silent) state.push("hardbreak", "br", 0);
		state.pos += tag.length;

		return true;
	});
}
