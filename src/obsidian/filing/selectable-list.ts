import { Keymap, setIcon } from "obsidian";
import { randomHex } from "../../vault/bytes";
import { nameQuietly } from "../elements";
import { keyOf } from "../keys";
import { Selection } from "./selection";

/** More than the tallest dialog shows at once, with some to spare above and below. */
const DRAWN_ROWS = 60;
const ROWS_ABOVE = 15;
const ROWS_IN_A_PAGE = 10;

/**
 * A list in which many rows can be selected. Its rows are of one height, and only those near the
 * view are drawn, so that thousands cost what sixty do.
 */
export class SelectableList {
	readonly el: HTMLElement;
	selection = new Selection(0);
	readonly #rowsEl: HTMLElement;
	readonly #id = `sparks-list-${randomHex(8)}`;
	#first = 0;

	constructor(
		parentEl: HTMLElement,
		label: string,
		private readonly owner: { drawRow(el: HTMLElement, row: number): void; onSelect(): void },
	) {
		this.el = parentEl.createDiv({
			cls: "sparks-selectable",
			attr: { role: "listbox", tabindex: 0, "aria-multiselectable": true },
		});
		nameQuietly(this.el, label, parentEl);

		this.#rowsEl = this.el.createDiv({ cls: "sparks-selectable-rows", attr: { role: "none" } });
		this.el.addEventListener("keydown", (event) => this.#onKey(event));
		this.el.addEventListener("scroll", () => {
			if (this.#firstToDraw() !== this.#first) this.draw();
		});
	}

	/** Starts again, at the top and with nothing selected. */
	reset(length: number): void {
		this.selection = new Selection(length);
		this.el.scrollTop = 0;
		this.el.hidden = length === 0;
		this.#rowsEl.setCssProps({ "--sparks-rows": String(length) });
		this.update();
	}

	/** After the selection or the current row has changed. */
	update(): void {
		const top = this.selection.current * this.#rowHeight;
		const lowest = top + this.#rowHeight - this.el.clientHeight;

		this.el.scrollTop = Math.min(top, Math.max(this.el.scrollTop, lowest));
		this.draw();
		this.owner.onSelect();
	}

	draw(): void {
		const { length, current } = this.selection;
		const first = (this.#first = this.#firstToDraw());
		const end = Math.min(length, first + DRAWN_ROWS);
		const isDrawn = first <= current && current < end;

		this.#rowsEl.empty();
		this.#rowsEl.setCssProps({ "--sparks-first-row": String(first) });
		for (let row = first; row < end; row++) this.#drawRow(row);

		this.el.setAttr("aria-activedescendant", isDrawn ? `${this.#id}-${current}` : null);
	}

	get #rowHeight(): number {
		return this.#rowsEl.offsetHeight / Math.max(1, this.selection.length) || 1;
	}

	#firstToDraw(): number {
		return Math.max(0, Math.floor(this.el.scrollTop / this.#rowHeight) - ROWS_ABOVE);
	}

	#drawRow(row: number): void {
		const { selection } = this;
		const el = this.#rowsEl.createDiv("sparks-selectable-row");

		el.setAttrs({ role: "option", id: `${this.#id}-${row}`, "aria-selected": selection.has(row) });
		el.setAttrs({ "aria-posinset": row + 1, "aria-setsize": selection.length });
		el.toggleClass("has-focus", row === selection.current);
		setIcon(el.createSpan("sparks-icon"), selection.has(row) ? "square-check" : "square");
		this.owner.drawRow(el, row);

		el.addEventListener("click", ({ shiftKey }) => {
			if (shiftKey) selection.extendTo(row);
			else selection.toggle(row);

			this.update();
		});
	}

	#onKey(event: KeyboardEvent): void {
		const { selection } = this;
		const isModified = Keymap.isModifier(event, "Mod");
		const row = isModified ? undefined : rowFor(event.key, selection);

		if (isModified && keyOf(event) === "a") selection.setAll(selection.size < selection.length);
		else if (event.key === " ") selection.toggle(selection.current);
		else if (row === undefined) return;
		else if (event.shiftKey) selection.extendTo(row);
		else selection.moveTo(row);

		event.preventDefault();
		this.update();
	}
}

function rowFor(key: string, { current, length }: Selection): number | undefined {
	return {
		ArrowDown: current + 1,
		ArrowUp: current - 1,
		PageDown: current + ROWS_IN_A_PAGE,
		PageUp: current - ROWS_IN_A_PAGE,
		Home: 0,
		End: length - 1,
	}[key];
}
