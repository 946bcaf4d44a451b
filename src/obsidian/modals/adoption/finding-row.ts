import { DropdownComponent, Setting, TextComponent } from "obsidian";
import { GIT_MODES, LINK_STYLES } from "../../../vault/profile";
import type { Finding, FindingKey } from "../../../wiki/adoption/results";

const CHOICES: Partial<Record<FindingKey, readonly string[]>> = {
	link_style: LINK_STYLES,
	git: GIT_MODES,
};

/** One finding: its name, its evidence, and a field in which to correct it. */
export class FindingRow {
	readonly fieldEl: HTMLInputElement | HTMLSelectElement;
	readonly #setting: Setting;
	#found = "";

	constructor(parentEl: HTMLElement, finding: Finding, onCorrected: () => void) {
		const choices = CHOICES[finding.key];

		this.#setting = new Setting(parentEl).setName(finding.label);
		this.fieldEl = choices ? this.#addDropdown(choices) : this.#addText();
		this.fieldEl.setAttr("aria-label", finding.label);
		this.fieldEl.addEventListener("change", onCorrected);
		this.show(finding);
	}

	/** What the person has put in place of what was found. */
	get correction(): string | undefined {
		return this.fieldEl.value === this.#found ? undefined : this.fieldEl.value;
	}

	/** One correction may change other findings. A field that the person has changed stays theirs. */
	show({ value, evidence }: Finding): void {
		if (this.correction === undefined) this.fieldEl.value = this.#found = value;

		this.#setting.setDesc(evidence);
		this.#setting.descEl.removeClass("sparks-error");
		this.fieldEl.removeAttribute("aria-invalid");
	}

	showFault(message: string): void {
		this.#setting.setDesc(message);
		this.#setting.descEl.addClass("sparks-error");
		this.fieldEl.setAttr("aria-invalid", "true");
	}

	#addText(): HTMLInputElement {
		return new TextComponent(this.#setting.controlEl).setPlaceholder("None").inputEl;
	}

	#addDropdown(choices: readonly string[]): HTMLSelectElement {
		const dropdown = new DropdownComponent(this.#setting.controlEl);

		for (const choice of choices) dropdown.addOption(choice, choice);
		this.#found = dropdown.getValue();

		return dropdown.selectEl;
	}
}
