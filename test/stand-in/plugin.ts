import type { Extension } from "@codemirror/state";
import type { Command, ObsidianProtocolHandler, PluginManifest } from "obsidian";
import type { App } from "./app";
import { Component } from "./core/component";
import { guarded } from "./core/failures";
import { protocolHandlersOf } from "./core/protocol";
import { unimplemented } from "./core/unimplemented";
import { addIconButton } from "./ui/icons";
import { SettingsDialog, type SettingTab } from "./ui/setting-tab";
import type { ViewCreator } from "./workspace/workspace";

export abstract class Plugin extends Component {
	declare settings?: Record<string, unknown>;

	constructor(
		public app: App,
		public manifest: PluginManifest,
	) {
		super();
	}

	onUserEnable(): void {}

	/** Nothing here calls this: a test that edits `data.json` does. */
	onExternalSettingsChange(): void {}

	addCommand(command: Command): Command {
		const { id, name } = this.manifest;
		const added = { ...command, id: `${id}:${command.id}`, name: `${name}: ${command.name}` };

		this.app.palette.byId.set(added.id, added);
		this.register(() => this.removeCommand(command.id));

		return added;
	}

	removeCommand(id: string): void {
		this.app.palette.byId.delete(`${this.manifest.id}:${id}`);
	}

	addRibbonIcon(
		icon: string,
		title: string,
		callback: (event: MouseEvent) => unknown,
	): HTMLElement {
		return this.#own(
			addIconButton(this.app.frame.ribbonEl, "side-dock-ribbon-action", icon, title, callback),
		);
	}

	addStatusBarItem(): HTMLElement {
		return this.#own(
			this.app.frame.statusBarEl.createDiv(`status-bar-item plugin-${this.manifest.id}`),
		);
	}

	addSettingTab(tab: SettingTab): void {
		const dialog = (this.app.settingsDialog = new SettingsDialog(
			this.app,
			this.manifest.name,
			tab,
		));
		tab.update();

		this.register(() => {
			dialog.close();
			this.app.settingsDialog = undefined;
		});
	}

	/** A pane outlives its plugin as a placeholder, and comes back when the plugin does. */
	registerView(type: string, create: ViewCreator): void {
		const { workspace } = this.app;
		if (workspace.viewCreators.has(type))
			throw new Error(`Attempting to register an existing view type "${type}"`);

		workspace.viewCreators.set(type, create);
		for (const leaf of workspace.getLeavesOfType(type)) {
			if (leaf.parent.current === leaf && !leaf.parent.collapsed)
				guarded(() => leaf.loadIfDeferred());
		}

		this.register(() => {
			workspace.viewCreators.delete(type);
			for (const leaf of workspace.getLeavesOfType(type)) leaf.defer();
		});
	}

	registerEditorExtension(extension: Extension): void {
		const { workspace } = this.app;
		workspace.editorExtensions.push(extension);
		workspace.updateOptions();

		this.register(() => {
			workspace.editorExtensions.remove(extension);
			workspace.updateOptions();
		});
	}

	registerObsidianProtocolHandler(action: string, handler: ObsidianProtocolHandler): void {
		const handlers = protocolHandlersOf(this.app);
		if (handlers.has(action)) throw new Error(`The action "${action}" already has a handler.`);

		handlers.set(action, handler);
		this.register(() => handlers.delete(action));
	}

	async loadData(): Promise<unknown> {
		const { adapter } = this.app.vault;
		const path = `${this.manifest.dir}/data.json`;

		return (await adapter.exists(path)) ? JSON.parse(await adapter.read(path)) : null;
	}

	async saveData(data: unknown): Promise<void> {
		const { adapter } = this.app.vault;
		const text = JSON.stringify(data, null, 2);

		await adapter.mkdir(this.manifest.dir!);
		await adapter.write(`${this.manifest.dir}/data.json`, text);
	}

	#own(el: HTMLElement): HTMLElement {
		this.register(() => el.remove());

		return el;
	}
}

unimplemented(
	Plugin,
	`registerHoverLinkSource registerExtensions registerMarkdownPostProcessor registerBasesView
	registerMarkdownCodeBlockProcessor registerEditorSuggest
	registerCliHandler`,
);
