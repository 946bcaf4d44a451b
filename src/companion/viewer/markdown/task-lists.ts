import type { MarkdownIt } from "markdown-it";

/** As in Obsidian, any character but a space ticks the box. */
const BOX = /^\[([^\]\n])\](?:\s|$)/u;

export function taskLists(markdown: MarkdownIt): void {
	markdown.core.ruler.before("inline", "task_lists", ({ tokens, Token }) => {
		tokens.forEach((item, at) => {
			const isItem = item.type === "list_item_open" && tokens[at + 1]?.type === "paragraph_open";
			const text = isItem ? tokens[at + 2] : undefined;
			const [written, mark] = BOX.exec(text?.content ?? "") ?? [];
			if (!text || written === undefined) return;

			const box = new Token("checkbox", "input", 0);

			box.attrSet("type", "checkbox");
			box.attrSet("disabled", "");
			if (mark !== " ") box.attrSet("checked", "");

			item.attrSet("class", mark === "x" || mark === "X" ? "task done" : "task");
			text.content = text.content.slice(written.length);
			// The inline parser adds the text's own tokens after this one.
			text.children = [box];
		});
	});
}
