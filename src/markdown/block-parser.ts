import type { Tree } from "@lezer/common";
import {
	type BlockContext,
	type BlockParser,
	type Line,
	type MarkdownConfig,
	parser as commonMark,
	Table,
} from "@lezer/markdown";

/** Each level of a list counts twice. Lezer's work on a line grows with the depth. */
const MAX_DEPTH = 64;

/** Lezer's pattern for an HTML tag overflows the stack on too many attributes. */
const MAX_TAG_WORDS = 50_000;

const FOOTNOTE_LABEL = /^\[\^[^\s\]]{1,200}\]:/;
const FOOTNOTE_INDENT = 4;
const SPACE_AFTER_DASHES = /(-:?[ \t]*)\|([ \t]+)(?=\n|$)/g;

/** Lezer's inline rules take quadratic time over brackets, so `scanInline` reads the leaves. */
const opaqueLeaves: MarkdownConfig = {
	parseInline: [{ name: "Opaque", before: "Escape", parse: (context) => context.end }],
};

/** A line past either limit is read as a paragraph, so its links still count. */
const boundedLines: MarkdownConfig = {
	parseBlock: [
		{
			name: "PastLimit",
			before: "LinkReference",
			parse(context, line) {
				if (context.depth <= MAX_DEPTH && !isEndlessTag(line)) return false;

				const start = context.lineStart + line.pos;
				context.addElement(context.elt("Paragraph", start, context.lineStart + line.text.length));
				context.nextLine();

				return true;
			},
		},
	],
};

/** A footnote's later paragraphs are indented, and would otherwise be taken for code. */
const footnotes: MarkdownConfig = {
	// `[^1]: [[Note]]` would be a link reference definition, which Obsidian counts as no link.
	remove: ["LinkReference"],
	defineNodes: [
		{
			name: "Footnote",
			block: true,
			composite(_context, line) {
				if (line.next === -1) return true;
				if (line.indent < line.baseIndent + FOOTNOTE_INDENT) return false;

				line.moveBaseColumn(line.baseIndent + FOOTNOTE_INDENT);

				return true;
			},
		},
	],
	parseBlock: [
		{
			name: "Footnote",
			parse(context, line) {
				const label = FOOTNOTE_LABEL.exec(line.text.slice(line.pos));
				if (!label) return false;

				context.startComposite("Footnote", line.pos);
				line.moveBase(line.skipSpace(line.pos + label[0].length));

				return null;
			},
			endLeaf: (_context, line) => FOOTNOTE_LABEL.test(line.text.slice(line.pos)),
		},
	],
};

const mathsAndComments: MarkdownConfig = {
	defineNodes: [
		{ name: "Maths", block: true },
		{ name: "PercentComment", block: true },
	],
	parseBlock: [fencedBy("$$", "Maths"), fencedBy("%%", "PercentComment")],
};

const parser = commonMark.configure([
	Table,
	footnotes,
	mathsAndComments,
	boundedLines,
	opaqueLeaves,
]);

/** The blocks of a note's body in Obsidian's dialect, with nothing parsed inside the leaves. */
export function parseBlocks(body: string): Tree {
	// Lezer knows only LF, and sees no table if a space follows the row of dashes. So each CR becomes
	// a space, and such spaces move inside the row. Neither step shifts an offset.
	return parser.parse(body.replaceAll("\r\n", " \n").replace(SPACE_AFTER_DASHES, "$1$2|"));
}

/** A block from a line that starts with the mark to the next line that holds it, or to the end. */
function fencedBy(mark: string, name: string): BlockParser {
	const opens = ({ text, pos }: Line): boolean =>
		text.startsWith(mark, pos) && !text.includes(mark, pos + mark.length);

	return {
		name,
		parse(context, line) {
			if (!opens(line)) return false;

			const start = context.lineStart + line.pos;
			let end = context.lineStart + line.text.length;
			let closed = false;

			while (!closed && context.nextLine() && continuesContainers(context, line)) {
				const closer = line.text.indexOf(mark, line.pos);

				closed = closer !== -1;
				end = context.lineStart + (closed ? closer + mark.length : line.text.length);
			}

			context.addElement(context.elt(name, start, end));

			if (closed) {
				const lineEnd = context.lineStart + line.text.length;

				if (end < lineEnd) context.addElement(context.elt("Paragraph", end, lineEnd));
				context.nextLine();
			}

			return true;
		},
		// After an odd number of marks, this one closes a span that began in mid-line.
		endLeaf: (_context, line, leaf) => opens(line) && leaf.content.split(mark).length % 2 === 1,
	};
}

function isEndlessTag({ text, pos }: Line): boolean {
	return text[pos] === "<" && text.split(/\s/, MAX_TAG_WORDS).length === MAX_TAG_WORDS;
}

/** Lezer's own fences test `depth` in the same way, but its typings leave the field out. */
function continuesContainers(context: BlockContext, line: Line): boolean {
	return (line as Line & { depth: number }).depth >= context.depth;
}
