import type { TooltipOptions } from "obsidian";
import { unimplemented } from "../core/unimplemented";
import { type BaseComponent, ButtonComponent, ExtraButtonComponent } from "./buttons";
import { setTooltip } from "./icons";
import {
	DisplayValueComponent,
	DropdownComponent,
	SearchComponent,
	TextAreaComponent,
	TextComponent,
	ToggleComponent,
} from "./inputs";

type Build<T> = (component: T) => unknown;

export class Setting {
	settingEl: HTMLElement;
	infoEl: HTMLElement;
	nameEl: HTMLElement;
	descEl: HTMLElement;
	controlEl: HTMLElement;
	errorEl: HTMLElement | null = null;
	components: BaseComponent[] = [];

	constructor(containerEl: HTMLElement) {
		this.settingEl = containerEl.createDiv("setting-item");
		this.infoEl = this.settingEl.createDiv("setting-item-info");
		this.nameEl = this.infoEl.createDiv("setting-item-name");
		this.descEl = this.infoEl.createDiv("setting-item-description");
		this.controlEl = this.settingEl.createDiv("setting-item-control");
	}

	setName(name: string | DocumentFragment): this {
		this.nameEl.setText(name);
		return this;
	}

	setDesc(description: string | DocumentFragment): this {
		this.descEl.setText(description);
		return this;
	}

	setClass(cls: string): this {
		this.settingEl.addClass(cls);
		return this;
	}

	setHeading(): this {
		return this.setClass("setting-item-heading");
	}

	setTooltip(tooltip: string, options?: TooltipOptions): this {
		setTooltip(this.nameEl, tooltip, options);
		return this;
	}

	setDisabled(disabled: boolean): this {
		this.settingEl.toggleClass("is-disabled", disabled);
		for (const component of this.components) component.setDisabled(disabled);

		return this;
	}

	setErrorMessage(message: string | null): this {
		this.errorEl?.remove();
		this.errorEl = message
			? this.infoEl.createDiv({ cls: "setting-item-error", text: message })
			: null;
		this.settingEl.toggleClass("is-invalid", Boolean(message));

		return this;
	}

	addButton(build: Build<ButtonComponent>): this {
		return this.#add(ButtonComponent, build);
	}

	addExtraButton(build: Build<ExtraButtonComponent>): this {
		return this.#add(ExtraButtonComponent, build);
	}

	addToggle(build: Build<ToggleComponent>): this {
		return this.#add(ToggleComponent, build);
	}

	addText(build: Build<TextComponent>): this {
		return this.#add(TextComponent, build);
	}

	addTextArea(build: Build<TextAreaComponent>): this {
		return this.#add(TextAreaComponent, build);
	}

	addSearch(build: Build<SearchComponent>): this {
		return this.#add(SearchComponent, build);
	}

	addDropdown(build: Build<DropdownComponent>): this {
		return this.#add(DropdownComponent, build);
	}

	addDisplayValue(build: Build<DisplayValueComponent>): this {
		build(new DisplayValueComponent(this.controlEl));
		return this;
	}

	addComponent(create: (el: HTMLElement) => BaseComponent): this {
		this.components.push(create(this.controlEl));
		return this;
	}

	then(callback: Build<this>): this {
		callback(this);
		return this;
	}

	clear(): this {
		this.controlEl.empty();
		this.components = [];

		return this.setErrorMessage(null);
	}

	#add<T extends BaseComponent>(Control: new (el: HTMLElement) => T, build: Build<T>): this {
		const component = new Control(this.controlEl);
		this.components.push(component);
		build(component);

		return this;
	}
}

unimplemented(Setting, "addMomentFormat addColorPicker addProgressBar addSlider");

export class SettingGroup {
	listEl: HTMLElement;
	readonly #groupEl: HTMLElement;
	readonly #header: Setting;

	constructor(containerEl: HTMLElement) {
		this.#groupEl = containerEl.createDiv("setting-group");
		this.#header = new Setting(createDiv()).setHeading();
		this.listEl = this.#groupEl.createDiv("setting-items");
	}

	setHeading(text: string | DocumentFragment): this {
		this.#shownHeader().setName(text);
		return this;
	}

	addClass(...classes: string[]): this {
		this.#groupEl.addClass(...classes);
		return this;
	}

	addSetting(build: Build<Setting>): this {
		build(new Setting(this.listEl));
		return this;
	}

	addSearch(build: Build<SearchComponent>): this {
		this.#shownHeader().addSearch(build);
		return this;
	}

	addExtraButton(build: Build<ExtraButtonComponent>): this {
		this.#shownHeader().addExtraButton(build);
		return this;
	}

	#shownHeader(): Setting {
		this.#groupEl.prepend(this.#header.settingEl);

		return this.#header;
	}
}
