import { setIcon } from "obsidian";
import { randomHex } from "../../vault/bytes";
import { nameQuietly } from "../elements";
import { keyOf } from "../keys";
import { Scroller } from "./scroller";
import { moveFor } from "./tree-keys";

/** Another thing to do with a row, by a letter, or by the button that `drawAction` makes. */
export interface RowAction {
	readonly label: string;
	readonly key: string;
	/** Its button is then this icon alone, and is shown only on the row in hand. */
	readonly icon?: string;
	run(): void;
}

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
	readonly action?: RowAction;
	readonly otherActions?: readonly RowAction[];
	/** Space toggles it, and so does a click on whatever the row draws as `sparks-check`. */
	readonly check?: { readonly checked: boolean; toggle(): void };
}

/**
 * A tree that is one tab stop, with `aria-activedescendant` for its current row. Rows that did not
 * change keep their elements, so a redraw disturbs neither the scroll nor a click in progress.
 */
export class Tree {
	readonly el: HTMLElement;
	readonly #scroller: Scroller;
	readonly #drawn = new Map<string, { el: HTMLElement; version: string }>();
	#rows: readonly TreeRow[] = [];
	#current = 0;

	constructor(parentEl: HTMLElement, label: string) {
		this.el = parentEl.createDiv({ cls: "sparks-tree", attr: { role: "tree", tabindex: 0 } });
		nameQuietly(this.el, label, parentEl);
		this.el.addEventListener("keydown", (event) => this.#onKey(event));
		this.#scroller = new Scroller(this.el, (indexes) => this.#drawOnly(indexes));
	}

	show(rows: readonly TreeRow[]): void {
		const keys = rows.map(({ key }) => key);
		const kept = keys.indexOf(this.#rows[this.#current]?.key ?? "");

		// When the current row goes, as a finding does once it is fixed, the next takes its place.
		this.#current = kept === -1 ? Math.max(0, Math.min(this.#current, rows.length - 1)) : kept;
		this.#rows = rows;
		this.#scroller.show(keys, this.#current);
	}

	#drawOnly(indexes: readonly number[]): HTMLElement[] {
		const rows = indexes.flatMap((index) => this.#rows[index] ?? []);
		const keys = new Set(rows.map(({ key }) => key));

		for (const [key, { el }] of this.#drawn) {
			if (keys.has(key)) continue;

			el.remove();
			this.#drawn.delete(key);
		}

		const els = rows.map((row) => this.#draw(row));

		this.#markCurrent();

		return els;
	}

	#draw(row: TreeRow): HTMLElement {
		const drawn = this.#drawn.get(row.key);
		const el = drawn?.el ?? this.#createRow(row.key);
		const actions = actionsOf(row);
		const checked = row.check?.checked;
		const version = [row.expanded, checked, actions.map(({ label }) => label), row.version].join();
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
		el.setAttr("aria-checked", checked === undefined ? null : String(checked));
		el.setAttr("aria-keyshortcuts", actions.map(({ key }) => key.toUpperCase()).join(" ") || null);
		this.#drawn.set(row.key, { el, version });

		return el;
	}

	#createRow(key: string): HTMLElement {
		const el = createDiv({
			cls: "tree-item-self is-clickable",
			attr: { role: "treeitem", id: `sparks-row-${randomHex(12)}`, "aria-selected": "false" },
		});

		el.addEventListener("click", (event) => this.#onClick(event, key));

		return el;
	}

	#markCurrent(): void {
		const el = this.#drawn.get(this.#rows[this.#current]?.key ?? "")?.el;
		const marked = this.el.querySelector("[aria-selected=true]");

		if (marked !== el) marked?.setAttr("aria-selected", "false");
		el?.setAttr("aria-selected", "true");
		this.el.setAttr("aria-activedescendant", el?.id ?? null);
	}

	#onClick(event: MouseEvent, key: string): void {
		const index = this.#rows.findIndex((row) => row.key === key);
		const row = this.#rows[index];
		if (!row) return;

		const target = event.target as Element;
		const letter = target.closest(".sparks-row-action")?.getAttr("data-key");

		this.#current = index;
		this.#scroller.pin(index);
		this.#markCurrent();

		if (letter) runAction(row, letter);
		else if (target.closest(".sparks-check")) row.check?.toggle();
		else row.activate(event);
	}

	#onKey(event: KeyboardEvent): void {
		const row = this.#rows[this.#current];
		const move = moveFor(event, this.#rows, this.#current);
		if (!row || move === undefined) return;

		// The next row takes the place of one that is ticked or ignored, so a held key would run on.
		if (event.repeat && (move === "letter" || move === "toggle")) return;

		if (move === "letter") {
			if (runAction(row, keyOf(event))) event.preventDefault();

			return;
		}

		event.preventDefault();

		if (move === "toggle") return row.check?.toggle();
		if (move !== "activate") this.#current = move;

		this.#markCurrent();
		this.#scroller.reveal(this.#current);

		if (move === "activate") row.activate(event);
	}
}

/** It takes no focus, since the tree is one tab stop. The keyboard has the letter instead. */
export function drawAction(parentEl: HTMLElement, action: RowAction | undefined): void {
	if (!action) return;

	const { label, key, icon } = action;
	const el = parentEl.createSpan({ cls: "sparks-row-action", attr: { "data-key": key } });

	if (!icon) return el.setText(label);

	setIcon(el, icon);
	el.addClass("mod-icon");
	el.setAttrs({ role: "img", "aria-label": `${label} (${key.toUpperCase()})` });
}

function actionsOf({ action, otherActions = [] }: TreeRow): readonly RowAction[] {
	return action ? [action, ...otherActions] : otherActions;
}

/** Whether the row has one for that letter. */
function runAction(row: TreeRow, letter: string): boolean {
	const action = actionsOf(row).find(({ key }) => key === letter);

	action?.run();

	return action !== undefined;
}
