import type {
	SettingControl,
	SettingDefinition,
	SettingDefinitionItem,
	SettingDefinitionList,
} from "obsidian";
import { guarded } from "../core/failures";
import { notInStandIn } from "../core/unimplemented";
import { Setting, SettingGroup } from "./setting";
import type { SettingTab } from "./setting-tab";

type Condition = boolean | (() => boolean) | undefined;

const holds = (condition: Condition) => (typeof condition === "function" ? condition() : condition);

/** One drawing of what `getSettingDefinitions` gave. */
export class RenderedDefinitions {
	readonly #refreshers: (() => void)[] = [];
	readonly #cleanups: (() => void)[] = [];

	constructor(private readonly tab: SettingTab) {
		let loose: SettingGroup | undefined;

		for (const item of tab.settingItems) {
			if ("type" in item && item.type !== "page") {
				this.#addGroup(item as SettingDefinitionList);
				loose = undefined;
			} else {
				loose ??= new SettingGroup(tab.containerEl);
				this.#addRow(loose, item);
			}
		}

		this.refresh();
	}

	refresh(): void {
		for (const refresh of this.#refreshers) refresh();
	}

	dispose(): void {
		for (const cleanup of this.#cleanups) guarded(cleanup);
	}

	#addGroup(definition: SettingDefinitionList): void {
		const {
			heading,
			cls,
			items = [],
			extraButtons = [],
			addItem,
			onDelete,
			emptyState,
		} = definition;
		if (definition.search || definition.onReorder)
			notInStandIn("Searching or reordering a group of settings");

		const group = new SettingGroup(this.tab.containerEl);
		this.#showWhile(group.listEl.parentElement!, definition.visible);
		if (heading) group.setHeading(heading);
		if (cls) group.addClass(...cls.split(" "));
		for (const build of extraButtons) group.addExtraButton(build);

		if (addItem) {
			group.addExtraButton((button) =>
				button
					.setIcon("plus")
					.setTooltip(addItem.name)
					.onClick(() => addItem.action(button.extraSettingsEl)),
			);
		}
		if (emptyState && items.length === 0) {
			group.addSetting((setting) => setting.setClass("mod-empty-state").setDesc(emptyState));
		}

		items.forEach((item, index) => {
			const setting = this.#addRow(group, item);
			if (onDelete)
				setting.addExtraButton((button) =>
					button
						.setIcon("x")
						.setTooltip("Delete")
						.onClick(() => onDelete(index)),
				);
		});
	}

	#addRow(group: SettingGroup, item: SettingDefinitionItem): Setting {
		if ("type" in item) notInStandIn("A page of settings");

		const { name, desc = "", visible, control, action, render } = item as SettingDefinition;
		const index = group.listEl.childElementCount;
		const setting = new Setting(group.listEl).setName(name).setDesc(desc);
		this.#showWhile(setting.settingEl, visible);

		const disabled = control?.disabled ?? (item as { disabled?: Condition }).disabled;
		if (disabled !== undefined)
			this.#refreshers.push(() => void setting.setDisabled(holds(disabled)!));

		if (control) this.#addControl(setting, control);

		if (action) {
			setting.setClass("mod-action").settingEl.addEventListener("click", () => {
				if (!holds(disabled)) guarded(() => action(setting.settingEl, index));
			});
		}

		const cleanup = render?.(setting as never, group as never);
		if (typeof cleanup === "function") this.#cleanups.push(cleanup);

		return setting;
	}

	#addControl(setting: Setting, control: SettingControl): void {
		const value = this.tab.getControlValue(control.key) ?? control.defaultValue;
		const text = String(value ?? "");
		const placeholder = ("placeholder" in control && control.placeholder) || "";

		const save = async (next: unknown) => {
			const problem =
				rangeProblem(control, next as number) ?? (await control.validate?.(next as never));
			setting.setErrorMessage(problem || null);
			if (problem) return;

			await this.tab.setControlValue(control.key, next);
			this.tab.refreshDomState();
		};

		switch (control.type) {
			case "toggle":
				setting.addToggle((toggle) => toggle.setValue(Boolean(value)).onChange(save));
				break;
			case "dropdown":
				setting.addDropdown((dropdown) =>
					dropdown.addOptions(control.options).setValue(text).onChange(save),
				);
				break;
			case "text":
				setting.addText((input) => input.setPlaceholder(placeholder).setValue(text).onChange(save));
				break;
			case "textarea":
				setting.addTextArea((input) =>
					input.setPlaceholder(placeholder).setValue(text).onChange(save),
				);
				break;
			case "number":
				setting.addText((input) => {
					input.inputEl.type = "number";
					input.setPlaceholder(placeholder).setValue(text);
					input.onChange((typed) =>
						save(typed === "" ? (control.defaultValue ?? 0) : Number(typed)),
					);
				});
				break;
			default:
				notInStandIn(`The ${control.type} control`);
		}
	}

	#showWhile(el: HTMLElement, visible: Condition): void {
		if (visible !== undefined) this.#refreshers.push(() => el.toggle(holds(visible)!));
	}
}

function rangeProblem(control: SettingControl, value: number): string | undefined {
	if (control.type !== "number") return undefined;
	if (value < (control.min ?? -Infinity)) return `The value must be at least ${control.min}.`;
	if (value > (control.max ?? Infinity)) return `The value must be at most ${control.max}.`;

	return undefined;
}
