import type { Item } from "./items";
import { drawAction, type RowAction, type TreeRow } from "./tree";

export interface Group {
	/** Its fold is saved under this, so it starts with the section's id: `lint/orphans`. */
	readonly key: string;
	readonly title: string;
	/** How many items it has. */
	readonly total: number;
	/** The number beside its title, where one item stands for many things. */
	readonly amount?: number;
	/** It waits for the person, and its count stands out. */
	readonly pressing?: boolean;
	/** With only such groups, the list still says that it is empty. */
	readonly minor?: boolean;
	/** For all of its items, so it is not offered while a filter hides some of them. */
	readonly action?: RowAction;
	/** Items are made only when the group is open, or is filtered. */
	first(amount: number): readonly Item[];
}

export function groupOf<T>(
	heading: Omit<Group, "total" | "first">,
	things: readonly T[],
	itemOf: (thing: T) => Item,
): Group {
	let items: readonly Item[] = [];

	return {
		...heading,
		total: things.length,
		first(amount) {
			if (amount > items.length)
				items = items.concat(things.slice(items.length, amount).map(itemOf));

			return items.slice(0, amount);
		},
	};
}

/** The group with only these of its items. */
export function narrowed(group: Group, items: readonly Item[]): Group {
	const { key, title, pressing, minor, total } = group;

	return items.length === total
		? group
		: groupOf({ key, title, pressing, minor }, items, (item) => item);
}

export function headingRow(
	{ key, title, total, amount = total, pressing = false, minor = false, action }: Group,
	row: Pick<TreeRow, "position" | "expanded" | "activate">,
): TreeRow {
	return {
		...row,
		key,
		version: JSON.stringify([title, amount, pressing]),
		level: 1,
		action,
		draw(el) {
			el.addClass("sparks-group");
			el.toggleClass("mod-pressing", pressing);
			el.toggleClass("mod-minor", minor);
			el.createDiv({ cls: "tree-item-inner", text: title });
			drawAction(el, action);
			el.createDiv("tree-item-flair-outer").createSpan({
				cls: "tree-item-flair",
				text: String(amount),
			});
		},
	};
}
