import type { SavedPane } from "../core/device";
import type { WorkspaceLeaf } from "./leaf";

/** The main area or a sidebar: a row of tabs, one of which is shown. */
export class TabGroup {
	leaves: WorkspaceLeaf[] = [];
	current?: WorkspaceLeaf;
	readonly el: HTMLElement;
	readonly #tabsEl: HTMLElement;

	constructor(
		parentEl: HTMLElement,
		readonly side: SavedPane["side"],
	) {
		this.el = parentEl.createDiv(
			`workspace-split ${side === "main" ? "mod-root" : `mod-sidedock mod-${side}-split`}`,
		);
		this.#tabsEl = this.el.createDiv("workspace-tab-header-container");
		if (side !== "main") this.collapse();
	}

	get collapsed(): boolean {
		return this.el.hasClass("is-sidedock-collapsed");
	}

	collapse(): void {
		this.el.addClass("is-sidedock-collapsed");
	}

	expand(): void {
		this.el.removeClass("is-sidedock-collapsed");
		void this.current?.loadIfDeferred();
	}

	toggle(): void {
		if (this.collapsed) this.expand();
		else this.collapse();
	}

	add(leaf: WorkspaceLeaf): WorkspaceLeaf {
		this.leaves.push(leaf);
		this.#tabsEl.append(leaf.tabEl);
		this.el.append(leaf.containerEl);
		leaf.drawTab();
		this.select(this.current ?? leaf);

		return leaf;
	}

	remove(leaf: WorkspaceLeaf): void {
		this.leaves = this.leaves.filter((other) => other !== leaf);
		leaf.tabEl.remove();
		leaf.containerEl.remove();
		if (leaf === this.current) this.select(this.leaves.at(-1));
	}

	select(chosen: WorkspaceLeaf | undefined): void {
		this.current = chosen;

		for (const leaf of this.leaves) {
			leaf.tabEl.toggleClass("is-active", leaf === chosen);
			leaf.containerEl.toggle(leaf === chosen);
		}
	}
}
