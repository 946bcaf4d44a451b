import { blockLinesOf } from "./lines";
import { lineEndingOf, withLineEndings } from "./text";

const MARKER = /^<!-- sparks:(begin|end) ([\w-]+)(?: (.*?))? -->\s*$/;

/** A stretch of a note that Sparks writes, between two comments. All around it is the person's. */
export interface MarkedBlock {
	readonly name: string;
	/** What follows the name in the opening marker. */
	readonly remark: string;
	/** From the opening marker to the end of the closing marker's line. */
	readonly start: number;
	readonly end: number;
	/** The lines between the markers, with LF endings. */
	readonly content: string;
}

/** A marker without its partner opens nothing, so the text after it is never taken for ours. */
export function markedBlocks(text: string): MarkedBlock[] {
	const blocks: MarkedBlock[] = [];
	let open: { name: string; remark: string; start: number; next: number } | undefined;

	if (!text.includes("<!-- sparks:")) return blocks;

	for (const line of blockLinesOf(text)) {
		const [, side, name = "", remark = ""] =
			(line.block !== "code" && MARKER.exec(line.text)) || [];

		if (side === "begin") {
			open = { name, remark, start: line.start, next: line.next };
		} else if (side === "end" && open?.name === name) {
			const content = withLineEndings(text.slice(open.next, line.start), "\n");

			blocks.push({ name, remark: open.remark, start: open.start, end: line.next, content });
			open = undefined;
		}
	}

	return blocks;
}

/** Replaces the block of that name, or adds it at the end. `content` ends with a line feed. */
export function withMarkedBlock(
	text: string,
	{ name, remark, content }: Pick<MarkedBlock, "name" | "remark" | "content">,
): string {
	const opening = [name, remark].filter(Boolean).join(" ");
	const block = `<!-- sparks:begin ${opening} -->\n${content}<!-- sparks:end ${name} -->\n`;
	const existing = markedBlocks(text).find((each) => each.name === name);
	const inStyle = (part: string): string => withLineEndings(part, lineEndingOf(text));

	if (!existing) return text + inStyle(gapAfter(text) + block);

	return text.slice(0, existing.start) + inStyle(block) + text.slice(existing.end);
}

/** Takes the block out. At the end of a note, the blank line that was put above it goes too. */
export function withoutMarkedBlock(text: string, { start, end }: MarkedBlock): string {
	const above = text.slice(0, start);

	return end < text.length ? above + text.slice(end) : above.replace(/\n\r?\n$/, "\n");
}

/** The line feeds that leave one blank line after this text. */
export function gapAfter(text: string): string {
	if (text === "" || /\n\r?\n$/.test(text.slice(-3))) return "";

	return text.endsWith("\n") ? "\n" : "\n\n";
}
