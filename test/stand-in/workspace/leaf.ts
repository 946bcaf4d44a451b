import type { OpenViewState, ViewState } from "obsidian";
import type { App } from "../app";
import type { SavedPane } from "../core/device";
import { Events } from "../core/events";
import { guarded } from "../core/failures";
import { unimplemented } from "../core/unimplemented";
import type { TFile } from "../files/file";
import { setIcon, setTooltip } from "../ui/icons";
import type { TabGroup } from "./tab-group";
import { DeferredView, EmptyView, type View } from "./view";

export class WorkspaceLeaf extends Events {
	view!: View;
	readonly containerEl = createDiv("workspace-leaf");
	readonly tabEl = createDiv("workspace-tab-header");

	constructor(
		readonly app: App,
		readonly parent: TabGroup,
	) {
		super();
		void this.open(new EmptyView(this));

		const { workspace } = app;
		this.tabEl.addEventListener("click", () =>
			guarded(() => workspace.setActiveLeaf(this, { focus: true })),
		);
		for (const type of ["focusin", "mousedown"]) {
			this.containerEl.addEventListener(type, () => workspace.setActiveLeaf(this));
		}
	}

	get isDeferred(): boolean {
		return this.view instanceof DeferredView;
	}

	async loadIfDeferred(): Promise<void> {
		const state = this.getViewState();
		if (this.isDeferred && this.app.workspace.viewCreators.has(state.type))
			await this.setViewState(state);
	}

	async open(view: View): Promise<View> {
		this.#closeView();
		this.view = view;
		this.containerEl.append(view.containerEl);
		view.load();
		await view.onOpen();

		return view;
	}

	async openFile(file: TFile, { state, eState, active = true }: OpenViewState = {}): Promise<void> {
		// No view here shows other kinds of file. Obsidian hands those that it cannot show to the system.
		if (file.extension !== "md") return;

		await this.setViewState(
			{ type: "markdown", state: { ...state, file: file.path }, active },
			eState,
		);
	}

	getViewState(): ViewState {
		return { type: this.view.getViewType(), state: this.view.getState() };
	}

	async setViewState({ type, state = {}, active }: ViewState, eState?: unknown): Promise<void> {
		const { workspace } = this.app;
		const create = workspace.viewCreators.get(type);

		if (!create) this.defer({ side: this.parent.side, type, state, title: type, icon: "ghost" });
		else if (this.isDeferred || this.view.getViewType() !== type) await this.open(create(this));

		await this.view.setState(state, { history: false });
		if (active) workspace.setActiveLeaf(this, { focus: true });
		if (eState) this.view.setEphemeralState(eState);

		this.drawTab();
		workspace.layoutChanged();
	}

	getEphemeralState(): unknown {
		return this.view.getEphemeralState();
	}

	setEphemeralState(state: unknown): void {
		this.view.setEphemeralState(state);
	}

	getIcon(): string {
		return this.view.getIcon();
	}

	getDisplayText(): string {
		return this.view.getDisplayText();
	}

	getRoot(): TabGroup {
		return this.parent;
	}

	detach(): void {
		this.#closeView();
		this.parent.remove(this);
		this.app.workspace.layoutChanged();
	}

	// The rest is not part of Obsidian's API.

	describe(): SavedPane {
		const { type, state } = this.getViewState();

		return {
			side: this.parent.side,
			type,
			state,
			title: this.getDisplayText(),
			icon: this.getIcon(),
		};
	}

	defer(pane = this.describe()): void {
		void this.open(new DeferredView(this, pane));
		this.drawTab();
	}

	drawTab(): void {
		this.tabEl.empty();
		this.tabEl.dataset.type = this.view.getViewType();
		setTooltip(this.tabEl, this.getDisplayText());

		if (this.parent.side === "main") this.tabEl.setText(this.getDisplayText());
		else setIcon(this.tabEl, this.getIcon());
	}

	#closeView(): void {
		const { view } = this;
		if (!view) return;

		view.containerEl.remove();
		view.unload();
		guarded(() => view.onClose());
	}
}

unimplemented(
	WorkspaceLeaf,
	"hoverPopover togglePinned setPinned setGroupMember setGroup onResize getContainer",
);
