// The bar above a page, for the findings that have no words to mark or whose words may be hidden:
// Live Preview draws properties, tables, callouts and embeds in place of their text.
import type { Extension } from "@codemirror/state";
import { EditorView, getPanel, type Panel, showPanel, type ViewUpdate } from "@codemirror/view";
import type { PlacedIssue } from "../../wiki/lint/places";
import { nameQuietly } from "../elements";
import { goToMark } from "./finding-card";
import { drawFinding } from "./finding-row";
import { markOf, markState } from "./mark-state";

const createBar = (view: EditorView): Panel => new PageBar(view);

export const pageBar: Extension = [
	showPanel.from(markState, ({ listed, omitted }) => (listed.length + omitted ? createBar : null)),
	EditorView.editorAttributes.of({ "data-sparks-marks": "" }),
];

/** Unfolds the bar and gives it the keyboard. Answers false if the page has none. */
export function enterPageBar(view: EditorView): boolean {
	const bar = getPanel(view, createBar);

	if (bar instanceof PageBar) bar.enter();

	return bar !== null;
}

/** It shows the gravest finding, and the rest when asked, so that it takes little of the page. */
class PageBar implements Panel {
	readonly top = true;
	readonly dom = createDiv({
		cls: "sparks-page-bar",
		attr: { role: "region", tabindex: -1 },
	});
	readonly #listEl = this.dom.createDiv({ cls: "sparks-page-findings", attr: { role: "list" } });
	readonly #moreEl = this.dom.createEl("button", "sparks-page-more");
	readonly #view: EditorView;
	#isUnfolded = false;

	constructor(view: EditorView) {
		this.#view = view;
		nameQuietly(this.dom, "Findings of this page");
		this.#moreEl.addEventListener("click", () => this.#unfold(!this.#isUnfolded));
		this.dom.addEventListener("keydown", ({ key }) => key === "Escape" && view.focus());
		this.#draw();
	}

	update({ state, startState }: ViewUpdate): void {
		if (state.field(markState).listed !== startState.field(markState, false)?.listed) this.#draw();
	}

	destroy(): void {
		// The editor is in the middle of an update, and can take the focus only after it.
		if (this.#hasFocus()) queueMicrotask(() => this.#view.focus());
	}

	enter(): void {
		this.#unfold(true);
		this.dom.focus();
	}

	#unfold(isUnfolded: boolean): void {
		this.#isUnfolded = isUnfolded;
		this.#draw();
	}

	#draw(): void {
		const { listed, omitted } = this.#view.state.field(markState);
		const shown = this.#isUnfolded ? listed : listed.slice(0, 1);
		const hadFocus = this.#hasFocus();

		this.#listEl.empty();
		for (const finding of shown) this.#drawRow(finding);

		if (omitted > 0) {
			this.#listEl.createDiv({
				cls: "sparks-mark-row",
				text: `${omitted} more are not marked here. The Lint tab has them all.`,
				attr: { role: "listitem" },
			});
		}

		this.dom.toggleClass("is-unfolded", this.#isUnfolded || listed.length <= 1);
		this.#moreEl.hidden = listed.length <= 1;
		this.#moreEl.setText(this.#isUnfolded ? "Less" : `${listed.length - 1} more`);
		this.#moreEl.setAttr("aria-expanded", this.#isUnfolded);

		if (hadFocus && !this.#hasFocus()) this.dom.focus();
	}

	#drawRow({ issue, area }: PlacedIssue): void {
		const view = this.#view;
		const buttonsEl = drawFinding(this.#listEl, view, issue);

		if (area !== "block") return;

		buttonsEl.createEl("button", { text: "Show", prepend: true }).addEventListener("click", () => {
			const mark = markOf(view.state, issue);

			if (mark) goToMark(view, mark);
		});
	}

	#hasFocus(): boolean {
		return this.dom.contains(this.dom.doc.activeElement);
	}
}
