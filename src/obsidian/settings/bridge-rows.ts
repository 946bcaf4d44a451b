import type { App, Setting, SettingDefinition } from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { copy } from "../notices";
import { withToggle } from "./controls";
import { PortModal } from "./port-modal";

/** Both rows follow the bridge by themselves, since redrawing the tab would take the focus away. */
export function bridgeRows(app: App, bridge: BridgeSwitch): SettingDefinition[] {
	return [
		{
			name: "Agent bridge",
			desc: "Lets agents on this computer reach the wiki while Obsidian is open. It is set for each device.",
			aliases: ["MCP", "server"],
			render: withToggle({
				isOn: () => bridge.store.settings.enabled,
				turn: (on) => bridge.setEnabled(on),
				changes: bridge.store.changes,
			}),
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
