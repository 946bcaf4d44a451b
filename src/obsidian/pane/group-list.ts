import { setIcon, setTooltip } from "obsidian";
import { followItem, type Item, itemRows, PAGE_SIZE } from "./items";
import { type Placeholder, showPlaceholder } from "./placeholder";
import type { SectionContext } from "./section";
import { drawAction, Tree, type TreeRow } from "./tree";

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
	readonly action?: TreeRow["action"];
	/** Only the items that get a row are ever made. */
	first(amount: number): Item[];
}

export function groupOf<T>(
	heading: Omit<Group, "total" | "first">,
	things: readonly T[],
	itemOf: (thing: T) => Item,
): Group {
	return {
		...heading,
		total: things.length,
		first: (amount) => things.slice(0, amount).map(itemOf),
	};
}

/** The body of a section: a toolbar, a remark, and groups that fold. Empty groups are left out. */
export class GroupList {
	/** For the section's own controls. */
	readonly toolbarEl: HTMLElement;
	readonly #context: SectionContext;
	readonly #foldEl: HTMLElement;
	readonly #remarkEl: HTMLElement;
	readonly #emptyEl: HTMLElement;
	readonly #tree: Tree;
	readonly #firstPage: number;
	readonly #shown = new Map<string, number>();
	#groups: readonly Group[] = [];

	/** @param firstPage How many items of a group are drawn before the person asks for more. */
	constructor(context: SectionContext, label: string, firstPage = PAGE_SIZE) {
		const headerEl = context.el.createDiv("sparks-header");

		this.#context = context;
		this.#firstPage = firstPage;
		this.toolbarEl = headerEl.createDiv("sparks-toolbar");
		this.#foldEl = headerEl.createEl("button", { cls: "clickable-icon nav-action-button" });
		this.#remarkEl = context.el.createDiv("sparks-pane-note");
		this.#emptyEl = context.el.createDiv();
		this.#tree = new Tree(context.el, label);
		this.#drawTree();

		this.#foldEl.addEventListener("click", () => this.#fold(this.#groups, !this.#allFolded()));
		this.#tree.el.addEventListener("keydown", (event) => {
			if (event.key === "Escape") this.#returnToEditor();
		});
	}

	show(groups: readonly Group[], { empty, remark }: { empty: Placeholder; remark: string }): void {
		this.#groups = groups.filter(({ total }) => total > 0);
		this.#remarkEl.setText(remark);
		showPlaceholder(this.#emptyEl, this.#groups.length === 0 ? empty : undefined);
		this.#drawTree();
	}

	focus(): void {
		if (!this.#tree.el.hidden) this.#tree.el.focus();
	}

	#drawTree(): void {
		const allFolded = this.#allFolded();

		setIcon(this.#foldEl, allFolded ? "chevrons-up-down" : "chevrons-down-up");
		setTooltip(this.#foldEl, allFolded ? "Expand all" : "Collapse all");
		this.#foldEl.hidden = this.#tree.el.hidden = this.#groups.length === 0;

		this.#tree.show(
			this.#groups.flatMap((group, index) => [this.#heading(group, index), ...this.#items(group)]),
		);
	}

	#heading(group: Group, index: number): TreeRow {
		const { key, title, total, amount = total, pressing = false, action } = group;
		const folded = this.#context.state.isFolded(key);

		return {
			key,
			version: String(amount),
			level: 1,
			position: [index + 1, this.#groups.length],
			expanded: !folded,
			activate: () => this.#fold([group], !folded),
			action,
			draw(el) {
				el.addClass("sparks-group");
				el.toggleClass("mod-pressing", pressing);
				el.createDiv({ cls: "tree-item-inner", text: title });
				drawAction(el, action);
				el.createDiv("tree-item-flair-outer").createSpan({
					cls: "tree-item-flair",
					text: String(amount),
				});
			},
		};
	}

	#items(group: Group): TreeRow[] {
		const { key, total } = group;
		const shown = this.#shown.get(key) ?? this.#firstPage;

		if (this.#context.state.isFolded(key)) return [];

		return itemRows({
			key,
			total,
			items: group.first(shown),
			level: 2,
			open: (place, event) => followItem(this.#context.app, place, event),
			showMore: () => {
				this.#shown.set(key, shown + PAGE_SIZE);
				this.#drawTree();
			},
		});
	}

	#allFolded(): boolean {
		return this.#groups.every(({ key }) => this.#context.state.isFolded(key));
	}

	#fold(groups: readonly Group[], folded: boolean): void {
		const keys = groups.map(({ key }) => key);

		this.#context.state.fold(keys, folded);
		this.#drawTree();
	}

	#returnToEditor(): void {
		const { workspace } = this.#context.app;
		const leaf = workspace.getMostRecentLeaf();

		if (leaf) workspace.setActiveLeaf(leaf, { focus: true });
	}
}
