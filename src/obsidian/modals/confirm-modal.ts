import type { App } from "obsidian";
import { FormModal } from "./form-modal";

export interface Question {
	readonly title: string;
	readonly text: string;
	/** The button that goes ahead. */
	readonly verb: string;
	proceed(): unknown;
}

/** Asks before something that cannot be taken back. */
export class ConfirmModal extends FormModal {
	readonly #question: Question;

	constructor(app: App, question: Question) {
		super(app, question.title);
		this.#question = question;
	}

	override onOpen(): void {
		this.bodyEl.createEl("p", { text: this.#question.text });

		this.addMainButton(this.#question.verb, async () => {
			await this.#question.proceed();
			this.close();
		}).setDestructive();

		this.startEl = this.addCloseButton("Cancel").buttonEl;
	}
}
