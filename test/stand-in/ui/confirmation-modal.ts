import { guarded } from "../core/failures";
import { ButtonComponent } from "./buttons";
import { Modal } from "./modal";

export class ConfirmationButton extends ButtonComponent {
	readonly #modal: ConfirmationModal;

	constructor(modal: ConfirmationModal) {
		super(modal.buttonContainerEl);
		this.#modal = modal;
		this.onClick(() => {});
	}

	/** The modal closes once the handler has finished, unless that gives something truthy. */
	override onClick(handler: (event: MouseEvent) => unknown): this {
		return super.onClick(async (event) => {
			if (!(await handler(event))) this.#modal.close();
		});
	}

	setInitialFocus(): this {
		for (const el of this.#modal.buttonContainerEl.findAll("button")) {
			el.toggleAttribute("autofocus", el === this.buttonEl);
		}

		return this;
	}

	setSecondary(): this {
		return this.setClass("mod-secondary");
	}

	setCancel(): this {
		return this.setClass("mod-cancel");
	}
}

export class ConfirmationModal extends Modal {
	buttonContainerEl = this.modalEl.createDiv("modal-button-container");

	addClass(cls: string): this {
		this.modalEl.addClass(cls);
		return this;
	}

	addCheckbox(label: string, onChange: (checked: boolean) => unknown): this {
		const labelEl = this.buttonContainerEl.createEl("label", {
			cls: "mod-checkbox",
			prepend: true,
		});
		const inputEl = labelEl.createEl("input", { type: "checkbox" });
		labelEl.appendText(label);
		inputEl.addEventListener("change", () => guarded(() => onChange(inputEl.checked)));

		return this;
	}

	addButton(build: (button: ConfirmationButton) => unknown): this {
		build(new ConfirmationButton(this));
		return this;
	}

	addCancelButton(text = "Cancel"): this {
		return this.addButton((button) => button.setButtonText(text).setCancel());
	}
}
