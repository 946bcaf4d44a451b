// Controls for rows whose values are not plain keys of `data.json`.
import type { SettingDefinitionRender, ToggleComponent } from "obsidian";
import type { Listeners } from "../listeners";
import { attempt } from "../notices";

type Render = SettingDefinitionRender["render"];

export function withButton(text: string, action: () => unknown, { isMain = false } = {}): Render {
	return (setting) => {
		setting.addButton((button) => {
			button.setButtonText(text).onClick(() => attempt(action));
			if (isMain) button.setCta();
		});
	};
}

export interface Switchable {
	isOn(): boolean;
	turn(on: boolean): unknown;
	/** The toggle follows a change that is made elsewhere, such as from the palette. */
	readonly changes: Listeners;
}

export function withToggle(value: Switchable): Render {
	return (setting) => {
		let shown: ToggleComponent;

		setting.addToggle((toggle) => {
			shown = toggle.setValue(value.isOn());
			toggle.toggleEl.querySelector("input")?.setAttr("aria-label", setting.nameEl.getText());

			// A toggle also reports a value that code has set.
			toggle.onChange((on) => attempt(() => on !== value.isOn() && value.turn(on)));
		});

		return value.changes.add(() => void shown.setValue(value.isOn()));
	};
}
