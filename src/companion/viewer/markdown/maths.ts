import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { lookaheadOf, spanEnd } from "./spans";

const FENCE = "$$";

/** A closing `$` hugs its formula and has no digit after it, so "$5 to $10" is not maths. */
const FORMULA_END = /[^\s\\]\$(?!\d)/g;

/** A formula is shown as its TeX, which Markdown's own rules would otherwise garble. */
export function maths(markdown: MarkdownIt): void {
	markdown.inline.ruler.push("maths", inlineFormula);
	markdown.block.ruler.before("table", "maths", blockFormula, { alt: ["paragraph"] });
}

function inlineFormula(state: StateInline, silent: boolean): boolean {
	const { src, pos } = state;
	if (src[pos] !== "$") return false;

	const isDisplay = src.startsWith(FENCE, pos);
	if (!isDisplay && src.charAt(pos + 1).trim() === "") return false;

	const mark = isDisplay ? FENCE.length : 1;
	const end = isDisplay
		? spanEnd(state, FENCE, FENCE)
		: lookaheadOf(state).next(FORMULA_END, pos + 1) + 2;

	if (end > state.posMax) return false;

	if (!silent) {
		const formula = state.push("code_inline", "code", 0);

		formula.content = src.slice(pos + mark, end - mark).trim();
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
