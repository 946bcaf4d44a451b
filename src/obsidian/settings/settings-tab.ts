import {
	Platform,
	type Plugin,
	PluginSettingTab,
	type Setting,
	type SettingDefinition,
	type SettingDefinitionItem,
	type ToggleComponent,
} from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { copy } from "../notices";
import { clientList } from "./client-list";
import { PortModal } from "./port-modal";

const NO_BRIDGE: SettingDefinition = {
	name: "No agent bridge on this device",
	desc:
		"The bridge is a small local server, which Obsidian can run only on a computer. " +
		"Capture, lint and ingest all work here. Connect your agent on a computer that has this vault.",
	aliases: ["MCP"],
};

export class SparksSettingsTab extends PluginSettingTab {
	override icon = "sparkles";
	readonly #bridge: BridgeSwitch;

	constructor(plugin: Plugin, bridge: BridgeSwitch) {
		super(plugin.app, plugin);
		this.#bridge = bridge;
	}

	override getSettingDefinitions(): SettingDefinitionItem[] {
		if (!Platform.isDesktop) return [NO_BRIDGE];

		return [
			{
				name: "Agent bridge",
				desc:
					"Lets agents on this computer work on the wiki over MCP. " +
					"Only the clients below can connect. This setting stays on this device.",
				aliases: ["MCP", "server"],
				render: (setting) => this.#renderSwitch(setting),
			},
			{
				name: "Address",
				aliases: ["port", "URL"],
				render: (setting) => this.#renderAddress(setting),
			},
			clientList(this.app, this.#bridge, () => this.update()),
		];
	}

	#renderSwitch(setting: Setting): () => void {
		const bridge = this.#bridge;
		let shown: ToggleComponent;

		setting.addToggle((toggle) => {
			shown = toggle.setValue(bridge.store.settings.enabled);
			toggle.onChange((on) => bridge.setEnabled(on));
		});

		// The palette and the set-up modal can turn it on too.
		return bridge.changes.add(() => {
			const { enabled } = bridge.store.settings;

			if (shown.getValue() !== enabled) shown.setValue(enabled);
		});
	}

	/** It follows the bridge by itself, since redrawing the whole tab would take the focus away. */
	#renderAddress(setting: Setting): () => void {
		this.#drawAddress(setting);

		return this.#bridge.changes.add(() => this.#drawAddress(setting));
	}

	#drawAddress(setting: Setting): void {
		const bridge = this.#bridge;
		const { state } = bridge;

		setting.clear();
		setting.descEl.toggleClass("mod-warning", state.phase === "failed");
		setting.descEl.setAttr("aria-live", "polite");

		if (state.phase === "on") {
			setting.setDesc(state.url).addButton((button) => {
				button.setButtonText("Copy").onClick(() => copy(state.url, "the address"));
			});
		} else if (state.phase === "failed") {
			setting.setDesc(state.error).addButton((button) => {
				button.setButtonText("Try again").onClick(() => bridge.resume());
			});
		} else {
			setting.setDesc(state.phase === "off" ? "The bridge is off." : "Starting…");
		}

		setting.addButton((button) => {
			button.setButtonText("Change port").onClick(() => new PortModal(this.app, bridge).open());
		});
	}
}
