import { type App, Keymap, setIcon } from "obsidian";
import { attempt } from "../notices";
import { openNote, type Place } from "../open-note";
import { drawAction, type RowAction, type TreeRow } from "./tree";

/** A row that leads to a note. All of its text is shown as text, whatever a note put in it. */
export interface Item {
	/** Keeps the focus on it between drawings. Not its line, which moves as the person types. */
	readonly key: string;
	readonly place: Place;
	readonly icon: ItemIcon;
	readonly title: string;
	/** A few characters at the end of the title's line, such as a date. */
	readonly aside?: string;
	readonly detail?: string;
	/** More that a filter should find it by. */
	readonly keywords?: string;
	readonly action?: RowAction;
	/** Give these an `icon`, so that the title keeps its room. */
	readonly otherActions?: readonly RowAction[];
	/** Its icon is then a box that can be ticked. */
	readonly check?: TreeRow["check"];
	/** What a click or Enter does, if not to open `place`. */
	readonly open?: (event: MouseEvent | KeyboardEvent) => void;
}

export interface ItemIcon {
	readonly id: string;
	/** For an icon that says something which the text does not. */
	readonly name?: string;
	readonly tone?: "error" | "warning";
}

export interface ItemList {
	readonly key: string;
	/** The first so many of `total`. */
	readonly items: readonly Item[];
	readonly total: number;
	readonly level: number;
	readonly open: (place: Place, event: MouseEvent | KeyboardEvent) => void;
	readonly showMore: () => void;
}

/** For a list that is asked for a page at a time. */
export const PAGE_SIZE = 50;

export function itemRows(list: ItemList): TreeRow[] {
	const seen = new Map<string, number>();

	const rows = list.items.map((item, index): TreeRow => {
		const { key, place, icon, title, aside, detail, action, otherActions, check } = item;
		const occurrence = (seen.get(key) ?? 0) + 1;

		seen.set(key, occurrence);

		return {
			key: `${list.key}\0${key}\0${occurrence}`,
			version: `${place.path}\0${icon.id}\0${icon.tone}\0${title}\0${aside}\0${detail}`,
			level: list.level,
			position: [index + 1, list.total],
			activate: (event) => (item.open ? item.open(event) : list.open(place, event)),
			action,
			otherActions,
			check,
			draw: (el) => drawItem(el, item),
		};
	});

	return list.total > rows.length ? [...rows, moreRow(list)] : rows;
}

/** With Ctrl or Cmd, in a new tab. */
export function followItem(app: App, place: Place, event: MouseEvent | KeyboardEvent): void {
	void attempt(() => openNote(app, place, Keymap.isModEvent(event)));
}

function drawItem(el: HTMLElement, item: Item): void {
	const { place, title, aside, detail, action, otherActions = [], check } = item;
	const icon: ItemIcon = check ? { id: check.checked ? "square-check" : "square" } : item.icon;
	const iconEl = el.createDiv("sparks-icon");

	el.addClass("sparks-item");
	setIcon(iconEl, icon.id);
	iconEl.setAttrs(icon.name ? { role: "img", "aria-label": icon.name } : { "aria-hidden": true });
	if (check) iconEl.addClass("sparks-check");
	if (icon.tone) iconEl.addClass(`mod-${icon.tone}`);

	const textEl = el.createDiv("sparks-item-text");
	const headEl = textEl.createDiv("sparks-item-head");
	const attr = { dir: "auto" };

	// Obsidian's tooltip is an `aria-label`, which a screen reader would say in place of the title.
	headEl.createSpan({ cls: "sparks-item-title", text: title, title: place.path, attr });
	for (const each of [...otherActions, action]) drawAction(headEl, each);
	if (aside) headEl.createSpan({ cls: "sparks-item-aside", text: aside });
	if (detail) textEl.createDiv({ cls: "sparks-item-detail", text: detail, attr });
}

/** It takes the key of no item, so the tree's focus falls on the first of the rows that it adds. */
function moreRow({ key, items, total, level, showMore }: ItemList): TreeRow {
	const text = `Show more (${total - items.length} left)`;

	return {
		key: `${key}/after-${items.length}`,
		version: text,
		level,
		position: [items.length + 1, total],
		activate: showMore,
		draw(el) {
			el.addClass("sparks-more");
			el.setText(text);
		},
	};
}
