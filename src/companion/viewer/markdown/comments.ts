import type { MarkdownIt } from "markdown-it";
import { parseBlocks } from "../../../markdown/block-parser";
import { spanEnd } from "./spans";

/** Cuts out the `%%` and HTML comments that are blocks of their own, by the engine's reading of them. */
export function withoutBlockComments(text: string): string {
	if (!text.includes("%%") && !text.includes("<!--")) return text;

	let kept = "";
	let from = 0;

	parseBlocks(text).iterate({
		enter(node) {
			if (node.name !== "PercentComment" && node.name !== "CommentBlock") return;

			// The block of an HTML comment runs on to the end of its last line.
			const closer =
				node.name === "CommentBlock" ? text.slice(node.from, node.to).indexOf("-->") : -1;

			kept += text.slice(from, node.from);
			from = closer === -1 ? node.to : node.from + closer + "-->".length;
		},
	});

	return kept + text.slice(from);
}

export function inlineComments(markdown: MarkdownIt): void {
	markdown.inline.ruler.push("comment", (state) => {
		const end = Math.min(spanEnd(state, "%%", "%%"), spanEnd(state, "<!--", "-->"));
		if (end > state.posMax) return false;

		state.pos = end;

		return true;
	});
}
