import type { App } from "obsidian";
import { PROFILE_PATH } from "../../vault/profile";
import { copy } from "../notices";
import { FormModal } from "./form-modal";

/** The contract as an agent is given it, which is as plain Markdown. */
export class ContractModal extends FormModal {
	readonly #contract: string;

	constructor(app: App, contract: string) {
		super(app, "Agent contract");
		this.#contract = contract;
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-wide");

		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: `An agent reads this before it works here. Add your own rules in ${PROFILE_PATH}.`,
		});

		const textEl = this.bodyEl.createEl("pre", {
			cls: "sparks-text",
			text: this.#contract,
			attr: { tabindex: 0 },
		});

		this.addMainButton("Copy", () => copy(this.#contract, "the contract"));
		this.addCloseButton("Close");
		this.startEl = textEl;
	}
}
