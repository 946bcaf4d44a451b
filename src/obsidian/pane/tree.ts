import { setIcon } from "obsidian";
import { randomHex } from "../../vault/bytes";
import { moveFor } from "./tree-keys";

/** One visible row. A tree is given them in reading order, without the children of folded rows. */
export interface TreeRow {
	/** The same thing has the same key from one drawing to the next, which keeps the focus on it. */
	readonly key: string;
	/** Differs whenever `draw` would draw something else. */
	readonly version: string;
	/** From 1. */
	readonly level: number;
	/** Where it stands among its siblings, from 1, and how many they are, drawn or not. */
	readonly position: readonly [index: number, of: number];
	/** Undefined for a row with no children. */
	readonly expanded?: boolean;
	draw(el: HTMLElement): void;
	/** A click or Enter. A row with children folds or unfolds. */
	activate(event: MouseEvent | KeyboardEvent): void;
	/** Another thing to do with it, by a letter, or by the button that `drawAction` makes. */
	readonly action?: { readonly label: string; readonly key: string; run(): void };
}

/**
 * A tree that is one tab stop, with `aria-activedescendant` for its current row. Rows that did not
 * change keep their elements, so a redraw disturbs neither the scroll nor a click in progress.
 */
export class Tree {
	readonly el: HTMLElement;
	#rows: readonly TreeRow[] = [];
	#drawn = new Map<string, { el: HTMLElement; version: string }>();
	#current = 0;

	constructor(parentEl: HTMLElement, label: string) {
		this.el = parentEl.createDiv({
			cls: "sparks-tree",
			attr: { role: "tree", tabindex: 0, "aria-label": label },
		});
		this.el.addEventListener("keydown", (event) => this.#onKey(event));
	}

	show(rows: readonly TreeRow[]): void {
		const currentKey = this.#rows[this.#current]?.key;
		const kept = rows.findIndex(({ key }) => key === currentKey);
		const keys = new Set(rows.map(({ key }) => key));

		for (const [key, { el }] of this.#drawn) {
			if (keys.has(key)) continue;

			el.remove();
			this.#drawn.delete(key);
		}

		let next = this.el.firstElementChild;

		for (const row of rows) {
			const el = this.#draw(row);

			if (el === next) next = el.nextElementSibling;
			else this.el.insertBefore(el, next);
		}

		// When the current row goes, as a finding does once it is fixed, the next takes its place.
		this.#rows = rows;
		this.#select(kept === -1 ? Math.min(this.#current, rows.length - 1) : kept);
	}

	#draw(row: TreeRow): HTMLElement {
		const drawn = this.#drawn.get(row.key);
		const el = drawn?.el ?? this.#createRow(row.key);
		const version = `${row.expanded}:${row.action?.label}:${row.version}`;
		const [index, of] = row.position;

		el.setAttrs({ "aria-level": row.level, "aria-posinset": index, "aria-setsize": of });
		if (drawn?.version === version) return el;

		el.empty();

		if (row.expanded !== undefined) {
			const iconEl = el.createDiv("tree-item-icon collapse-icon");

			setIcon(iconEl, "right-triangle");
			iconEl.toggleClass("is-collapsed", !row.expanded);
			el.addClass("mod-collapsible");
			el.setAttr("aria-expanded", String(row.expanded));
		}

		row.draw(el);
		el.setAttr("aria-keyshortcuts", row.action?.key.toUpperCase() ?? null);
		this.#drawn.set(row.key, { el, version });

		return el;
	}

	#createRow(key: string): HTMLElement {
		const el = createDiv({
			cls: "tree-item-self is-clickable",
			attr: { role: "treeitem", id: `sparks-row-${randomHex(12)}`, "aria-selected": "false" },
		});

		el.addEventListener("click", (event) => {
			this.#select(this.#rows.findIndex((row) => row.key === key));

			const row = this.#rows[this.#current];

			if ((event.target as Element).closest(".sparks-row-action")) row?.action?.run();
			else row?.activate(event);
		});

		return el;
	}

	#select(index: number): HTMLElement | undefined {
		this.#current = Math.max(0, index);

		const row = this.#rows[this.#current];
		const el = row && this.#drawn.get(row.key)?.el;

		this.el.querySelector("[aria-selected=true]")?.setAttr("aria-selected", "false");
		el?.setAttr("aria-selected", "true");
		this.el.setAttr("aria-activedescendant", el?.id ?? null);

		return el;
	}

	#onKey(event: KeyboardEvent): void {
		const row = this.#rows[this.#current];
		const move = moveFor(event, this.#rows, this.#current);
		if (move === undefined) return;

		event.preventDefault();

		if (move === "activate") row?.activate(event);
		else if (move === "action") row?.action?.run();
		else this.#select(move)?.scrollIntoView({ block: "nearest" });
	}
}

/** It takes no focus, since the tree is one tab stop. The keyboard has the letter instead. */
export function drawAction(parentEl: HTMLElement, action: TreeRow["action"]): void {
	if (action) parentEl.createSpan({ cls: "sparks-row-action", text: action.label });
}
