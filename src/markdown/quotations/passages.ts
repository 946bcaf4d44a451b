import type { SyntaxNode } from "@lezer/common";
import { parseBlocks } from "../block-parser";
import { bodyStartOf } from "../frontmatter";

const FOOTNOTE_LABEL = /^\[\^([^\s\]]+)\]/;
const CALLOUT = /^>[ \t]*\[!([^\]\n]*)\][^\n]*/;
const QUOTING_CALLOUT = /^(?:quote|cite)\b/i;
const LINE_PREFIX = /\n[ \t]*(?:>[ \t]*)+/g;

const LINK_DEFINITION = /^\[[^\]\n]+\]:\s/;

/** A paragraph, or a row of a table. Code, maths, comments and headings are in none. */
export interface Passage {
	readonly start: number;
	/** As long as it is in the note, with each line's `>` turned to a space. */
	readonly text: string;
	/** How many headings come before it. */
	readonly section: number;
	/** Where the block quote that holds it starts. A callout of the page's own is not one. */
	readonly blockQuote: number | undefined;
	/** The rest of the first line of a `[!quote]` callout, which says whose words they are. */
	readonly calloutTitle: string | undefined;
	/** The label of the footnote that holds it, in lower case. */
	readonly footnote: string | undefined;
}

type Setting = Pick<Passage, "blockQuote" | "calloutTitle" | "footnote">;

export function passagesOf(note: string): Passage[] {
	const bodyStart = bodyStartOf(note);
	const body = note.slice(bodyStart);
	const passages: Passage[] = [];
	let section = 0;
	/** The end of the latest callout's first line, which is no part of its text. */
	let titleEnd = 0;

	const settingInside = ({ name, from, to }: SyntaxNode, outer: Setting): Setting => {
		const opening = body.slice(from, Math.min(to, from + 1_000));

		if (name === "Footnote") {
			return { ...outer, footnote: FOOTNOTE_LABEL.exec(opening)?.[1]?.toLowerCase() };
		}

		if (name !== "Blockquote" || outer.blockQuote !== undefined) return outer;

		const [title, type] = CALLOUT.exec(opening) ?? [];

		if (title === undefined) return { ...outer, blockQuote: bodyStart + from };
		if (!QUOTING_CALLOUT.test(type ?? "")) return outer;

		// With no text below it, the title is the quotation.
		const marker = title.indexOf("]") + 1;
		const isAlone = opening.slice(title.length).trim() === "";

		titleEnd = from + (isAlone ? marker : title.length);

		return {
			...outer,
			blockQuote: bodyStart + from,
			calloutTitle: isAlone ? "" : title.slice(marker),
		};
	};

	const visit = (node: SyntaxNode, setting: Setting): void => {
		if (node.name.includes("Heading")) {
			section++;
		} else if (node.name === "Paragraph" || node.name === "TableRow") {
			const from = Math.max(node.from, titleEnd);
			const text = body.slice(from, node.to).replace(LINE_PREFIX, blanked);

			if (text.trim() !== "" && !LINK_DEFINITION.test(text)) {
				passages.push({ ...setting, start: bodyStart + from, text, section });
			}
		} else {
			const inside = settingInside(node, setting);

			for (let child = node.firstChild; child; child = child.nextSibling) visit(child, inside);
		}
	};

	visit(parseBlocks(body).topNode, {
		blockQuote: undefined,
		calloutTitle: undefined,
		footnote: undefined,
	});

	return passages;
}

function blanked(prefix: string): string {
	return prefix.replaceAll(">", " ");
}
