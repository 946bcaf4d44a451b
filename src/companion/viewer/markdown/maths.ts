import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { spanEnd } from "./spans";

const FENCE = "$$";

/** A formula is shown as its TeX, which Markdown's own rules would otherwise garble. */
export function maths(markdown: MarkdownIt): void {
	markdown.inline.ruler.push("maths", inlineFormula);
	markdown.block.ruler.before("table", "maths", blockFormula, { alt: ["paragraph"] });
}

function inlineFormula(state: StateInline, silent: boolean): boolean {
	const { src, pos } = state;
	const isDisplay = src.startsWith(FENCE, pos);
	const mark = isDisplay ? FENCE : "$";
	const end = spanEnd(state, mark, mark);
	if (end > state.posMax) return false;

	const tex = src.slice(pos + mark.length, end - mark.length);

	// Single marks hug their formula and have no digit after them, so "$5 to $10" is not maths.
	if (!isDisplay && (tex !== tex.trim() || /\d/.test(src.charAt(end)))) return false;

	if (!silent) {
		const formula = state.push("code_inline", "code", 0);

		formula.content = tex.trim();
		formula.attrSet("class", isDisplay ? "maths display" : "maths");
	}

	state.pos = end;

	return true;
}

/** From a line that is only the fence to the next one that ends with it. */
function blockFormula(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
	const lineAt = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false);
	const opens = state.src.startsWith(
		FENCE,
		(state.bMarks[first] ?? 0) + (state.tShift[first] ?? 0),
	);

	if (!opens || lineAt(first).trim() !== FENCE) return false;

	let last = first + 1;
	while (last < limit && !lineAt(last).includes(FENCE)) last++;

	if (last === limit || !lineAt(last).trimEnd().endsWith(FENCE)) return false;
	if (silent) return true;

	const formula = state.push("code_block", "code", 0);
	const lines = state.getLines(first + 1, last + 1, state.blkIndent, false);

	formula.content = lines.trimEnd().slice(0, -FENCE.length).trimEnd();
	formula.attrSet("class", "maths");
	state.line = last + 1;

	return true;
}
