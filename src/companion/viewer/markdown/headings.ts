import type { MarkdownIt, Token } from "markdown-it";
import { headingAnchors } from "./anchors";

export interface OutlineItem {
	readonly level: number;
	readonly text: string;
	readonly anchor: string;
}

/** It goes by a heading's raw text, as the manifest does, so that a link can work out the same id. */
export function headingIds(markdown: MarkdownIt): void {
	markdown.core.ruler.before("inline", "heading_ids", ({ tokens }) => {
		const headings = headingsIn(tokens);

		headingAnchors(headings.map(({ inline }) => inline.content)).forEach((anchor, index) =>
			headings[index]?.opener.attrSet("id", anchor),
		);
	});
}

export function outlineOf(tokens: readonly Token[]): OutlineItem[] {
	return headingsIn(tokens)
		.map(({ opener, inline }) => ({
			level: Number(opener.tag.slice(1)),
			text: (inline.children ?? [])
				.map(({ content }) => content)
				.join("")
				.trim(),
			anchor: String(opener.attrGet("id")),
		}))
		.filter(({ text }) => text !== "");
}

function headingsIn(tokens: readonly Token[]): { opener: Token; inline: Token }[] {
	return tokens.flatMap((opener, at) => {
		const inline = tokens[at + 1];

		return opener.type === "heading_open" && inline ? [{ opener, inline }] : [];
	});
}
