import type { SettingDefinitionItem } from "obsidian";
import type { App } from "../app";
import { guarded } from "../core/failures";
import { notInStandIn } from "../core/unimplemented";
import type { Plugin } from "../plugin";
import { Modal } from "./modal";
import { RenderedDefinitions } from "./setting-definitions";

const drawings = new WeakMap<SettingTab, RenderedDefinitions>();

export abstract class SettingTab {
	icon = "settings";
	containerEl = createDiv("vertical-tab-content");
	settingItems: SettingDefinitionItem[] = [];

	constructor(public app: App) {}

	getControlValue(_key: string): unknown {
		return notInStandIn("Reading the app's own settings");
	}

	setControlValue(_key: string, _value: unknown): void | Promise<void> {
		return notInStandIn("Changing the app's own settings");
	}

	getSettingDefinitions(): SettingDefinitionItem[] {
		return [];
	}

	update(): void {
		this.settingItems = this.getSettingDefinitions();
		if (!this.containerEl.isConnected || this.settingItems.length === 0) return;

		erase(this);
		drawings.set(this, new RenderedDefinitions(this));
	}

	refreshDomState(): void {
		drawings.get(this)?.refresh();
	}

	display(): void {}

	hide(): void {}
}

export class PluginSettingTab extends SettingTab {
	readonly #plugin: Plugin;

	constructor(app: App, plugin: Plugin) {
		super(app);
		this.#plugin = plugin;
	}

	override getControlValue(key: string): unknown {
		return this.#plugin.settings?.[key];
	}

	override setControlValue(key: string, value: unknown): void | Promise<void> {
		(this.#plugin.settings ??= {})[key] = value;

		return this.#plugin.saveData(this.#plugin.settings);
	}
}

/** The settings dialog, which holds the one plugin's tab. */
export class SettingsDialog extends Modal {
	constructor(
		app: App,
		private readonly name: string,
		readonly tab: SettingTab,
	) {
		super(app);
		this.modalEl.addClass("mod-settings");
		this.contentEl.addClass("vertical-tabs-container");
	}

	override onOpen(): void {
		const headerEl = this.contentEl.createDiv("vertical-tab-header");
		headerEl.createDiv({ cls: "vertical-tab-header-group-title", text: "Community plugins" });
		headerEl.createDiv({ cls: "vertical-tab-nav-item is-active", text: this.name });
		this.contentEl.append(this.tab.containerEl);

		this.tab.update();
		if (this.tab.settingItems.length === 0) this.tab.display();
	}

	override onClose(): void {
		guarded(() => this.tab.hide());
		erase(this.tab);
		this.contentEl.empty();
	}
}

function erase(tab: SettingTab): void {
	drawings.get(tab)?.dispose();
	drawings.delete(tab);
	tab.containerEl.empty();
}
