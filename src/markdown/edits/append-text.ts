import type { SyntaxNode } from "@lezer/common";
import { parseBlocks } from "../block-parser";
import { bodyStartOf } from "../frontmatter";
import { tidyLines } from "../lines";
import { markedBlocks } from "../marked-block";
import type { Heading } from "../metadata";
import { lineEndingOf, withLineEndings } from "../text";
import { applySplices, insertion, linesAround, type Extent } from "./splice";

const HEADING = /^(?:ATX|Setext)Heading(\d)$/;
const LINK_DEFINITION = /^\[[^[\]\n]{1,200}\]:[ \t]+\S+(?:[ \t]+["'(]|[ \t\r]*(?:\n|$))/;
const BLANK_LINE = /^[ \t]*(?:\r?\n|$)/;

/** A block that stands in no other. */
interface Block extends Extent {
	/** The parser's name for it, or `Definition` for a footnote or a link's address. */
	readonly kind: string;
	/** Zero unless it is a heading. */
	readonly level: number;
	/** For a list: its bullet, or the mark after its numbers. */
	readonly marker?: string;
	/** For a list: blank lines stand between its items. */
	readonly loose?: boolean;
}

/**
 * Adds whole lines to the end of a note, or of what a heading says before its subheadings. They
 * carry on a list or a table that they fit, and go above footnotes and generated text.
 */
export function appendText(text: string, given: string, heading?: Heading): string {
	const addition = tidyLines(given);
	const [opening] = blocksOf(addition, 0);
	const bodyStart = bodyStartOf(text);

	const blocks = ownBlocksOf(text, bodyStart);
	const last = lastToFollow(heading ? sectionIn(blocks, heading, opening) : blocks, opening);
	const at = last ? linesAround(text, last).end : bodyStart;
	const joins = last !== undefined && opening !== undefined && carriesOn(last, opening, addition);

	const unended = at > 0 && text[at - 1] !== "\n" ? "\n" : "";
	const above = at === 0 || joins ? "" : "\n";
	const below = joins || BLANK_LINE.test(text.slice(at, at + 200)) ? "" : "\n";
	const lines = `${unended}${above}${addition}\n${below}`;

	return applySplices(text, [insertion(at, withLineEndings(lines, lineEndingOf(text)))]);
}

function ownBlocksOf(text: string, bodyStart: number): Block[] {
	const generated = markedBlocks(text);

	return blocksOf(text, bodyStart).filter(
		({ start }) => !generated.some((each) => each.start <= start && start < each.end),
	);
}

function blocksOf(text: string, bodyStart: number): Block[] {
	const body = text.slice(bodyStart);
	const blocks: Block[] = [];

	for (let node = parseBlocks(body).topNode.firstChild; node; node = node.nextSibling) {
		const content = body.slice(node.from, node.to).trimEnd();
		const start = bodyStart + node.from;
		const defines =
			node.name === "Footnote" || (node.name === "Paragraph" && LINK_DEFINITION.test(content));

		blocks.push({
			kind: defines ? "Definition" : node.name,
			level: Number(HEADING.exec(node.name)?.[1] ?? 0),
			start,
			end: start + content.length,
			...listStyleOf(node, body),
		});
	}

	return blocks;
}

function listStyleOf(list: SyntaxNode, body: string): Pick<Block, "marker" | "loose"> {
	const item = list.lastChild;
	const mark = item?.getChild("ListMark");

	if (!item || !mark) return {};

	const before = item.prevSibling && body.slice(item.prevSibling.from, mark.from);
	const gap = before?.slice(before.trimEnd().length) ?? "";

	return { marker: body.charAt(mark.to - 1), loose: gap.split("\n").length > 2 };
}

/** Text that opens with a heading goes after the subsections, which it would otherwise take over. */
function sectionIn(blocks: readonly Block[], heading: Heading, opening?: Block): Block[] {
	const deepest = opening?.level ? heading.level : Infinity;
	const fromHeading = blocks.filter(({ end }) => end > heading.start);
	const next = fromHeading.findIndex(({ level }, at) => at > 0 && level > 0 && level <= deepest);
	const section = next === -1 ? fromHeading : fromHeading.slice(0, next);

	// A rule above the next heading parts the two sections.
	return next > 1 && section.at(-1)?.kind === "HorizontalRule" ? section.slice(0, -1) : section;
}

function lastToFollow(blocks: readonly Block[], opening?: Block): Block | undefined {
	const last = blocks.at(-1);
	if (last?.kind !== "Definition" || opening?.kind === "Definition") return last;

	const prose = blocks.findLast(({ kind }) => kind !== "Definition" && kind !== "HorizontalRule");

	// Footnotes that have a heading to themselves stay beneath it.
	return prose && prose.level === 0 ? prose : last;
}

/** Whether the addition is more of the same block, so that no blank line may come between. */
function carriesOn(last: Block, opening: Block, addition: string): boolean {
	if (last.kind === "Table") return opening.kind !== "Table" && addition.startsWith("|");
	if (last.kind === "Definition") return opening.kind === "Definition";
	if (last.marker === undefined || last.loose) return false;

	return opening.marker === last.marker || /^[ \t]+(?:[-*+]|\d{1,9}[.)]) /.test(addition);
}
