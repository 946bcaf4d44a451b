import type { Extension } from "@codemirror/state";
import type { Debouncer, OpenViewState } from "obsidian";
import type { App } from "../app";
import { debounceOn, type Timers } from "../core/debounce";
import type { Device, SavedPane } from "../core/device";
import { Events } from "../core/events";
import { guarded } from "../core/failures";
import { unimplemented } from "../core/unimplemented";
import type { TFile } from "../files/file";
import { parseLinktext } from "../metadata/link-text";
import { WorkspaceLeaf } from "./leaf";
import { FileView, MarkdownView } from "./markdown-view";
import { TabGroup } from "./tab-group";
import { EmptyView, type View } from "./view";

export type ViewCreator = (leaf: WorkspaceLeaf) => View;

/** The API says only that saving the layout is debounced, not for how long. */
const SAVE_LAYOUT_MS = 1000;

export class Workspace extends Events {
	layoutReady = false;
	activeLeaf: WorkspaceLeaf | null = null;
	readonly containerEl: HTMLElement;
	readonly leftSplit: TabGroup;
	readonly rootSplit: TabGroup;
	readonly rightSplit: TabGroup;
	readonly requestSaveLayout: Debouncer<[], Promise<void>>;

	readonly editorExtensions: Extension[] = [];
	readonly viewCreators = new Map<string, ViewCreator>([
		["empty", (leaf) => new EmptyView(leaf)],
		["markdown", (leaf) => new MarkdownView(leaf)],
	]);

	readonly #app: App;
	readonly #waitingForLayout: (() => unknown)[] = [];
	#announcedFile: TFile | null = null;

	constructor(app: App, device: Device, timers: Timers) {
		super();
		this.#app = app;
		this.containerEl = app.frame.workspaceEl;
		this.leftSplit = new TabGroup(this.containerEl, "left");
		this.rootSplit = new TabGroup(this.containerEl, "main");
		this.rightSplit = new TabGroup(this.containerEl, "right");

		this.requestSaveLayout = debounceOn(timers)(async () => {
			device.panes = this.saveLayout();
		}, SAVE_LAYOUT_MS);

		app.vault.on("rename", (file: TFile) => this.#showing(file).forEach((leaf) => leaf.drawTab()));
		app.vault.on("delete", (file: TFile) => this.#showing(file).forEach((leaf) => leaf.detach()));
	}

	get activeEditor(): MarkdownView | null {
		const view = this.rootSplit.current?.view;

		return view instanceof MarkdownView ? view : null;
	}

	onLayoutReady(callback: () => unknown): void {
		if (this.layoutReady) guarded(callback);
		else this.#waitingForLayout.push(callback);
	}

	getLeaf(newLeaf: string | boolean = false): WorkspaceLeaf {
		const { current } = this.rootSplit;

		return !newLeaf && current?.view.navigation ? current : this.#addLeaf(this.rootSplit);
	}

	getLeftLeaf(): WorkspaceLeaf {
		return this.#addLeaf(this.leftSplit);
	}

	getRightLeaf(): WorkspaceLeaf {
		return this.#addLeaf(this.rightSplit);
	}

	getMostRecentLeaf(): WorkspaceLeaf | null {
		return this.rootSplit.current ?? null;
	}

	getLeavesOfType(type: string): WorkspaceLeaf[] {
		return this.#leaves().filter((leaf) => leaf.view.getViewType() === type);
	}

	detachLeavesOfType(type: string): void {
		for (const leaf of this.getLeavesOfType(type)) leaf.detach();
	}

	iterateAllLeaves(visit: (leaf: WorkspaceLeaf) => unknown): void {
		for (const leaf of this.#leaves()) visit(leaf);
	}

	iterateRootLeaves(visit: (leaf: WorkspaceLeaf) => unknown): void {
		for (const leaf of this.rootSplit.leaves) visit(leaf);
	}

	async ensureSideLeaf(
		type: string,
		side: string,
		options: { active?: boolean; reveal?: boolean; state?: Record<string, unknown> } = {},
	): Promise<WorkspaceLeaf> {
		const { active = false, reveal = true, state } = options;
		const [existing] = this.getLeavesOfType(type);
		const leaf = existing ?? (side === "left" ? this.getLeftLeaf() : this.getRightLeaf());

		if (!existing || state) await leaf.setViewState({ type, state });
		if (reveal) await this.revealLeaf(leaf);
		if (active) this.setActiveLeaf(leaf, { focus: true });

		return leaf;
	}

	async revealLeaf(leaf: WorkspaceLeaf): Promise<void> {
		leaf.parent.select(leaf);
		const loading = leaf.loadIfDeferred();
		leaf.parent.expand();
		await loading;
	}

	setActiveLeaf(leaf: WorkspaceLeaf, { focus = false } = {}): void {
		const changed = leaf !== this.activeLeaf;
		this.activeLeaf = leaf;
		leaf.parent.select(leaf);
		guarded(() => leaf.loadIfDeferred());

		if (focus && leaf.view instanceof MarkdownView) leaf.view.editor.focus();
		if (changed) this.trigger("active-leaf-change", leaf);
		this.#announceFile();
	}

	/** Null while a sidebar has the focus, though `getActiveFile` still answers. */
	getActiveViewOfType<T>(type: abstract new (...args: never[]) => T): T | null {
		const view = this.activeLeaf?.view;

		return view instanceof type ? view : null;
	}

	getActiveFile(): TFile | null {
		return this.activeEditor?.file ?? null;
	}

	/** A link that leads nowhere creates its note, as a click on it does. */
	async openLinkText(
		linktext: string,
		sourcePath: string,
		newLeaf?: string | boolean,
		openState: OpenViewState = {},
	): Promise<void> {
		const { path, subpath } = parseLinktext(linktext);
		const { metadataCache, vault } = this.#app;
		const file =
			metadataCache.getFirstLinkpathDest(path, sourcePath) ??
			(await vault.create(path.replace(/(\.md)?$/, ".md"), ""));

		await this.getLeaf(newLeaf).openFile(file!, {
			...openState,
			eState: { subpath, ...openState.eState },
		});
	}

	updateOptions(): void {
		this.trigger("editor-options");
	}

	// The rest is not part of Obsidian's API.

	/** Side panes come back deferred. So do all main tabs but the last. */
	async restoreLayout(panes: SavedPane[]): Promise<void> {
		const groups = { left: this.leftSplit, main: this.rootSplit, right: this.rightSplit };
		for (const pane of panes) this.#addLeaf(groups[pane.side]).defer(pane);

		const shown = this.rootSplit.leaves.at(-1) ?? this.getLeaf();
		await shown.loadIfDeferred();
		this.setActiveLeaf(shown);

		this.layoutReady = true;
		for (const callback of this.#waitingForLayout.splice(0)) guarded(callback);
	}

	saveLayout(): SavedPane[] {
		return this.#leaves().map((leaf) => leaf.describe());
	}

	layoutChanged(): void {
		if (this.activeLeaf && !this.#leaves().includes(this.activeLeaf))
			this.setActiveLeaf(this.getLeaf());

		this.#announceFile();
		this.trigger("layout-change");
	}

	#announceFile(): void {
		if (this.getActiveFile() === this.#announcedFile) return;

		this.#announcedFile = this.getActiveFile();
		this.trigger("file-open", this.#announcedFile);
	}

	#addLeaf(group: TabGroup): WorkspaceLeaf {
		return group.add(new WorkspaceLeaf(this.#app, group));
	}

	#leaves(): WorkspaceLeaf[] {
		return [this.rootSplit, this.leftSplit, this.rightSplit].flatMap((group) => group.leaves);
	}

	#showing(file: TFile): WorkspaceLeaf[] {
		return this.#leaves().filter(({ view }) => view instanceof FileView && view.file === file);
	}
}

unimplemented(
	Workspace,
	`leftRibbon rightRibbon changeLayout getLayout createLeafInParent
	createLeafBySplit splitActiveLeaf duplicateLeaf getUnpinnedLeaf moveLeafToPopout openPopoutLeaf
	getLeafById getGroupLeaves getLastOpenFiles handleLinkContextMenu`,
);
