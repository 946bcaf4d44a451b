import type { App } from "../app";
import { Component } from "../core/component";
import type { SavedPane } from "../core/device";
import { addIconButton } from "../ui/icons";
import type { Scope } from "../ui/keymap";
import type { WorkspaceLeaf } from "./leaf";

export abstract class View extends Component {
	app: App;
	icon = "file";
	navigation = false;
	scope: Scope | null = null;
	containerEl = createDiv("workspace-leaf-content");

	constructor(public leaf: WorkspaceLeaf) {
		super();
		this.app = leaf.app;
		// Asked before a subclass has set its own fields.
		this.containerEl.dataset.type = this.getViewType();
	}

	abstract getViewType(): string;
	abstract getDisplayText(): string;

	async onOpen(): Promise<void> {}

	async onClose(): Promise<void> {}

	getIcon(): string {
		return this.icon;
	}

	getState(): Record<string, unknown> {
		return {};
	}

	async setState(_state: unknown, _result: { history: boolean }): Promise<void> {}

	getEphemeralState(): Record<string, unknown> {
		return {};
	}

	setEphemeralState(_state: unknown): void {}

	onResize(): void {}

	onPaneMenu(): void {}
}

export abstract class ItemView extends View {
	readonly #headerEl = this.containerEl.createDiv("view-header");
	contentEl = this.containerEl.createDiv("view-content");

	addAction(icon: string, title: string, callback: (event: MouseEvent) => unknown): HTMLElement {
		return addIconButton(this.#headerEl, "view-action", icon, title, callback);
	}
}

export class EmptyView extends ItemView {
	override navigation = true;

	getViewType(): string {
		return "empty";
	}

	getDisplayText(): string {
		return "New tab";
	}

	override async onOpen(): Promise<void> {
		this.contentEl.createDiv({ cls: "empty-state", text: "No file is open" });
	}
}

/** Holds the place of a view that has not been shown yet, or whose plugin is off. */
export class DeferredView extends View {
	constructor(
		leaf: WorkspaceLeaf,
		private readonly pane: SavedPane,
	) {
		super(leaf);
		this.icon = pane.icon;
	}

	getViewType(): string {
		return this.pane?.type ?? "deferred";
	}

	getDisplayText(): string {
		return this.pane.title;
	}

	override getState(): Record<string, unknown> {
		return this.pane.state ?? {};
	}
}
