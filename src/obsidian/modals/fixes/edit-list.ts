import { count } from "../../../vault/wording";
import type { FixedLines } from "../../../wiki/fixes/results";
import { compareLines, type Stretch } from "./compare-lines";

const PAGE_SIZE = 50;

const SIDES = {
	before: { name: "Before", sign: "−", mark: "del" },
	after: { name: "After", sign: "+", mark: "ins" },
} as const;

/** The edits under their files' names, a page at a time. They come sorted by file. */
export function drawEdits(parentEl: HTMLElement, edits: readonly FixedLines[]): void {
	const listEl = parentEl.createDiv();
	const moreEl = parentEl.createEl("button", "sparks-more-edits");
	let fileEl: HTMLElement = listEl;
	let shown = 0;

	const drawPage = (): HTMLElement[] => {
		const rowEls = edits.slice(shown, shown + PAGE_SIZE).map((edit) => {
			if (edit.path !== edits[shown++ - 1]?.path) fileEl = drawFile(listEl, edit.path);

			return drawEdit(fileEl, edit);
		});

		moreEl.setText(`Show more (${count(edits.length - shown, "edit")} left)`);
		if (shown === edits.length) moreEl.remove();

		return rowEls;
	};

	drawPage();
	moreEl.addEventListener("click", () => drawPage()[0]?.focus());
}

function drawFile(listEl: HTMLElement, path: string): HTMLElement {
	const fileEl = listEl.createDiv("sparks-fixed-file");

	fileEl.createDiv({
		cls: "sparks-fixed-path",
		text: path,
		attr: { role: "heading", "aria-level": 3 },
	});

	return fileEl;
}

function drawEdit(fileEl: HTMLElement, edit: FixedLines): HTMLElement {
	const editEl = fileEl.createDiv({ cls: "sparks-edit", attr: { tabindex: -1 } });
	const sides = compareLines(edit.before, edit.after);

	editEl.createDiv({ cls: "sparks-edit-line", text: String(edit.line) });

	for (const side of ["before", "after"] as const) {
		if (edit[side] !== "") drawSide(editEl, side, sides[side]);
	}

	return editEl;
}

export function drawSide(
	editEl: HTMLElement,
	side: keyof typeof SIDES,
	stretches: Stretch[],
): void {
	const { name, sign, mark } = SIDES[side];
	const sideEl = editEl.createDiv(`sparks-edit-side mod-${side}`);

	sideEl.createSpan({ text: sign, attr: { role: "img", "aria-label": name } });

	const textEl = sideEl.createDiv({ cls: "sparks-edit-text", attr: { dir: "auto" } });

	for (const { text, changed } of stretches) textEl.createEl(changed ? mark : "span", { text });
}
