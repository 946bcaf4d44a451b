import type { App } from "obsidian";
import { listSome } from "../../vault/wording";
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
		const listEl = this.bodyEl.createEl("dl", "sparks-facts");

		for (const name of affected) {
			listEl.createEl("dt", { text: name });
			listEl.createEl("dd", { text: listSome(reason[name] ?? []) });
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
