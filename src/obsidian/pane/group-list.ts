import { setIcon, setTooltip } from "obsidian";
import { clip, count } from "../../vault/wording";
import { setLiveText } from "../elements";
import { type Group, headingRow, narrowed } from "./group";
import { followItem, itemRows } from "./items";
import { ListFilter } from "./list-filter";
import { type Placeholder, showPlaceholder } from "./placeholder";
import type { SectionContext } from "./section";
import { Tree, type TreeRow } from "./tree";

export interface ListOptions {
	/** Puts a filter above the list, with this name: "Filter changes". */
	readonly filter?: string;
	/** How many items of a group are listed before the person asks for the rest. Default: all. */
	readonly firstItems?: number;
}

/** The body of a section: a toolbar, a remark, and groups that fold. Empty groups are left out. */
export class GroupList {
	/** For the section's own controls. */
	readonly toolbarEl: HTMLElement;
	/** For whatever else the section shows above its list. */
	readonly bannerEl: HTMLElement;
	readonly #context: SectionContext;
	readonly #foldEl: HTMLElement;
	readonly #filter: ListFilter | undefined;
	readonly #matchesEl: HTMLElement;
	readonly #remarkEl: HTMLElement;
	readonly #emptyEl: HTMLElement;
	readonly #tree: Tree;
	readonly #firstItems: number;
	readonly #shownWhole = new Set<string>();
	/** A filter opens every group, and what is folded meanwhile is not saved. */
	readonly #foldedInFilter = new Set<string>();
	#all: readonly Group[] = [];
	#matching: readonly Group[] = [];
	#empty: Placeholder | undefined;

	constructor(context: SectionContext, label: string, options: ListOptions = {}) {
		const { el } = context;
		const headerEl = el.createDiv("sparks-header");

		this.#context = context;
		this.#firstItems = options.firstItems ?? Infinity;
		this.toolbarEl = headerEl.createDiv("sparks-toolbar");
		this.#foldEl = headerEl.createEl("button", { cls: "clickable-icon nav-action-button" });
		this.bannerEl = el.createDiv("sparks-banner");
		this.#filter = options.filter === undefined ? undefined : this.#createFilter(options.filter);
		this.#matchesEl = el.createDiv({ cls: "sparks-matches", attr: { role: "status" } });
		this.#remarkEl = el.createDiv("sparks-pane-note");
		this.#emptyEl = el.createDiv();
		this.#tree = new Tree(el, label);
		this.#draw();

		this.#foldEl.addEventListener("click", () => this.#fold(this.#matching, !this.#allFolded()));
		this.#tree.el.addEventListener("keydown", (event) => this.#onKey(event));
	}

	show(groups: readonly Group[], { empty, remark }: { empty: Placeholder; remark: string }): void {
		this.#all = groups.filter(({ total }) => total > 0);
		this.#empty = empty;
		this.#remarkEl.setText(remark);
		this.#draw();
	}

	/** For a new question: its answer will be shown from the top. */
	rewind(): void {
		this.#tree.show([]);
	}

	focus(): void {
		if (!this.#tree.el.hidden) this.#tree.el.focus();
		else if (this.#isFiltered) this.#filter?.focus();
		else this.#emptyEl.querySelector("button")?.focus();
	}

	get #isFiltered(): boolean {
		return this.#filter?.isActive ?? false;
	}

	#createFilter(label: string): ListFilter {
		return new ListFilter(this.#context.el, label, {
			leave: () => this.focus(),
			change: () => {
				this.#foldedInFilter.clear();
				this.rewind();
				this.#draw();
			},
		});
	}

	#draw(): void {
		const filter = this.#isFiltered ? this.#filter : undefined;

		this.#matching = this.#all
			.map((group) =>
				filter ? narrowed(group, filter.matching(group.first(group.total), group.title)) : group,
			)
			.filter(({ total }) => total > 0);

		const amount = this.#matching.reduce((sum, { total }) => sum + total, 0);

		setLiveText(this.#matchesEl, filter ? count(amount, "match", "matches") : "");
		if (this.#filter) this.#filter.el.hidden = this.#all.length === 0 && !filter;

		const isEmpty = filter ? amount === 0 : this.#all.every(({ minor }) => minor);

		showPlaceholder(this.#emptyEl, isEmpty ? this.#whyEmpty(filter) : undefined);
		this.#drawTree();
	}

	#whyEmpty(filter: ListFilter | undefined): Placeholder | undefined {
		if (!filter || this.#all.length === 0) return this.#empty;

		const clear = (): void => {
			filter.clear();
			filter.focus();
		};

		return {
			icon: "search-x",
			title: "No matches",
			text: `Nothing here has “${clip(filter.text)}”.`,
			action: { label: "Clear filter", run: clear },
		};
	}

	#drawTree(): void {
		const groups = this.#matching;
		const allFolded = this.#allFolded();

		setIcon(this.#foldEl, allFolded ? "chevrons-up-down" : "chevrons-down-up");
		setTooltip(this.#foldEl, allFolded ? "Expand all" : "Collapse all");
		this.#foldEl.hidden = this.#tree.el.hidden = groups.length === 0;

		this.#tree.show(
			groups.flatMap((group, index) => {
				const expanded = !this.#isFolded(group);
				const activate = (): void => this.#fold([group], expanded);
				const row = headingRow(group, { position: [index + 1, groups.length], expanded, activate });

				return expanded ? [row, ...this.#items(group)] : [row];
			}),
		);
	}

	#items(group: Group): TreeRow[] {
		const { key, total } = group;
		const isWhole = this.#isFiltered || this.#shownWhole.has(key);

		return itemRows({
			key,
			total,
			items: group.first(isWhole ? total : Math.min(total, this.#firstItems)),
			level: 2,
			open: (place, event) => followItem(this.#context.app, place, event),
			showMore: () => {
				this.#shownWhole.add(key);
				this.#drawTree();
			},
		});
	}

	#isFolded({ key }: Group): boolean {
		return this.#isFiltered ? this.#foldedInFilter.has(key) : this.#context.state.isFolded(key);
	}

	#allFolded(): boolean {
		return this.#matching.every((group) => this.#isFolded(group));
	}

	#fold(groups: readonly Group[], folded: boolean): void {
		const keys = groups.map(({ key }) => key);

		if (!this.#isFiltered) this.#context.state.fold(keys, folded);
		else for (const key of keys) this.#foldedInFilter[folded ? "add" : "delete"](key);

		this.#drawTree();
	}

	#onKey(event: KeyboardEvent): void {
		const { workspace } = this.#context.app;

		if (event.key === "/" && this.#filter && !event.ctrlKey && !event.metaKey) {
			event.preventDefault();
			this.#filter.focus();
		} else if (event.key === "Escape") {
			const leaf = workspace.getMostRecentLeaf();

			if (leaf) workspace.setActiveLeaf(leaf, { focus: true });
		}
	}
}
