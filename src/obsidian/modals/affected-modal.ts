import type { App } from "obsidian";
import type { AffectedResult } from "../../wiki/collections/results";
import { FormModal } from "./form-modal";

/** Which collections would differ if they were regenerated, and why. */
export class AffectedModal extends FormModal {
	readonly #result: AffectedResult;
	readonly #regenerate: () => Promise<void>;

	constructor(app: App, result: AffectedResult, regenerate: () => Promise<void>) {
		super(app, "Out-of-date collections");
		this.#result = result;
		this.#regenerate = regenerate;
	}

	override onOpen(): void {
		const { affected, reason } = this.#result;

		this.bodyEl.createEl("p", { text: "What has changed since each was generated:" });

		const listEl = this.bodyEl.createEl("dl", "sparks-facts");

		for (const name of affected) {
			listEl.createEl("dt", { text: name });

			const reasonsEl = listEl.createEl("dd");

			for (const text of reason[name] ?? []) reasonsEl.createDiv({ text });
		}

		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: "Regenerating keeps whatever you have written in them.",
		});

		const button = this.addMainButton("Regenerate", async () => {
			await this.#regenerate();
			this.close();
		});

		this.addCloseButton("Close");
		this.startEl = button.buttonEl;
	}
}
