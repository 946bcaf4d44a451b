import type { TooltipOptions } from "obsidian";
import { guarded } from "../core/failures";
import { setIcon, setTooltip } from "./icons";

export abstract class BaseComponent {
	disabled = false;

	then(callback: (component: this) => unknown): this {
		callback(this);
		return this;
	}

	setDisabled(disabled: boolean): this {
		this.disabled = disabled;
		return this;
	}
}

abstract class Clickable extends BaseComponent {
	readonly #el: HTMLElement;
	#callback?: (event: MouseEvent) => unknown;

	constructor(el: HTMLElement) {
		super();
		this.#el = el;
		el.addEventListener(
			"click",
			(event) => this.disabled || guarded(() => this.#callback?.(event)),
		);
	}

	setIcon(icon: string): this {
		setIcon(this.#el, icon);
		return this;
	}

	setTooltip(tooltip: string, options?: TooltipOptions): this {
		setTooltip(this.#el, tooltip, options);
		return this;
	}

	onClick(callback: (event: MouseEvent) => unknown): this {
		this.#callback = callback;
		return this;
	}
}

export class ButtonComponent extends Clickable {
	buttonEl: HTMLButtonElement;

	constructor(containerEl: HTMLElement) {
		const el = containerEl.createEl("button");
		super(el);
		this.buttonEl = el;
	}

	override setDisabled(disabled: boolean): this {
		this.buttonEl.disabled = disabled;
		return super.setDisabled(disabled);
	}

	setButtonText(text: string): this {
		this.buttonEl.setText(text);
		return this;
	}

	setClass(cls: string): this {
		this.buttonEl.addClass(cls);
		return this;
	}

	setCta(): this {
		return this.setClass("mod-cta");
	}

	removeCta(): this {
		this.buttonEl.removeClass("mod-cta");
		return this;
	}

	setWarning(): this {
		return this.setClass("mod-warning");
	}

	setDestructive(): this {
		return this.setClass("mod-destructive");
	}

	removeDestructive(): this {
		this.buttonEl.removeClass("mod-destructive");
		return this;
	}
}

export class ExtraButtonComponent extends Clickable {
	extraSettingsEl: HTMLElement;

	constructor(containerEl: HTMLElement) {
		const el = containerEl.createDiv("clickable-icon extra-setting-button");
		super(el);
		this.extraSettingsEl = el;
		this.setIcon("settings");
	}

	override setDisabled(disabled: boolean): this {
		this.extraSettingsEl.toggleClass("is-disabled", disabled);
		return super.setDisabled(disabled);
	}
}
