import type { App, Setting, SettingDefinition, ToggleComponent } from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { copy } from "../notices";
import { PortModal } from "./port-modal";

const NAME = "Agent bridge";

/** Both rows follow the bridge by themselves, since redrawing the tab would take the focus away. */
export function bridgeRows(app: App, bridge: BridgeSwitch): SettingDefinition[] {
	return [
		{
			name: NAME,
			desc: "Lets agents on this computer reach the wiki while Obsidian is open. It is set for each device.",
			aliases: ["MCP", "server"],
			render: (setting) => renderSwitch(setting, bridge),
		},
		{
			name: "Address",
			aliases: ["port", "URL"],
			render(setting) {
				drawAddress(setting, app, bridge);

				return bridge.changes.add(() => drawAddress(setting, app, bridge));
			},
		},
	];
}

function renderSwitch(setting: Setting, bridge: BridgeSwitch): () => void {
	const { store } = bridge;
	let shown: ToggleComponent;

	setting.addToggle((toggle) => {
		shown = toggle.setValue(store.settings.enabled);
		toggle.toggleEl.querySelector("input")?.setAttr("aria-label", NAME);

		// A toggle also reports a value that code has set.
		toggle.onChange((on) => (on === store.settings.enabled ? undefined : bridge.setEnabled(on)));
	});

	// The palette and the dialogs can turn it on too.
	return store.changes.add(() => void shown.setValue(store.settings.enabled));
}

function drawAddress(setting: Setting, app: App, bridge: BridgeSwitch): void {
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
		button.setButtonText("Change port").onClick(() => new PortModal(app, bridge).open());
	});
}
