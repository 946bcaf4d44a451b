import { clip, count } from "../../../vault/wording";
import { compareLines, type Stretch } from "../fixes/compare-lines";
import { drawSide } from "../fixes/edit-list";
import type { DiffRow, FoldRow, LineRow } from "./diff-rows";

/** Few at first, so that one long file does not bury the others. */
const FIRST_ROWS = 30;
const MORE_ROWS = 200;

const LONGEST_LINE = 10_000;
const LONGEST_CONTEXT = 240;

/** @param isNumbered False for an excerpt, whose lines are not where they stand in the file. */
export function drawDiff(
	parentEl: HTMLElement,
	rows: readonly DiffRow[],
	isNumbered: boolean,
): void {
	const diffEl = parentEl.createDiv("sparks-diff");

	diffEl.toggleClass("mod-excerpt", !isNumbered);
	drawRows(diffEl, rows, FIRST_ROWS);
}

function drawRows(parentEl: HTMLElement, rows: readonly DiffRow[], amount: number): void {
	for (const row of rows.slice(0, amount)) {
		if ("folded" in row) drawFold(parentEl, row);
		else drawLine(parentEl, row);
	}

	if (rows.length <= amount) return;

	const rest = rows.slice(amount);
	const lines = rest.reduce((sum, row) => sum + ("folded" in row ? row.folded.length : 1), 0);

	drawOpener(parentEl, `Show more (${count(lines, "line")} left)`, rest);
}

function drawFold(parentEl: HTMLElement, { folded }: FoldRow): void {
	drawOpener(parentEl, count(folded.length, "unchanged line"), folded);
}

/** A button that gives way to the rows behind it, and leaves the keyboard with them. */
function drawOpener(parentEl: HTMLElement, text: string, rows: readonly DiffRow[]): void {
	const holderEl = parentEl.createDiv({ cls: "sparks-diff-rest", attr: { tabindex: -1 } });

	holderEl.createEl("button", { cls: "sparks-diff-fold", text }).addEventListener("click", () => {
		holderEl.focus({ preventScroll: true });
		holderEl.empty();
		drawRows(holderEl, rows, MORE_ROWS);
	});
}

function drawLine(parentEl: HTMLElement, { line, before, after }: LineRow): void {
	const rowEl = parentEl.createDiv("sparks-edit");

	rowEl.createDiv({ cls: "sparks-edit-line", text: String(line ?? "") });

	if (before === after) {
		const text = clip(after ?? "", LONGEST_CONTEXT);

		rowEl.createDiv({ cls: "sparks-diff-same", text, attr: { dir: "auto" } });
	} else if (before === undefined) {
		drawSide(rowEl, "after", whole(after));
	} else if (after === undefined) {
		drawSide(rowEl, "before", whole(before));
	} else {
		const sides = compareLines(before, after);

		drawSide(rowEl, "before", sides.before);
		drawSide(rowEl, "after", sides.after);
	}
}

/** The row's tint and sign say enough. Marking every word would only make it harder to read. */
function whole(text = ""): Stretch[] {
	return [{ text: clip(text, LONGEST_LINE), changed: false }];
}
