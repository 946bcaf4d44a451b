import type { App } from "obsidian";
import type { BridgeStore, ClientRecord, ClientTerms } from "../bridge/bridge-store";
import { drawTermsForm } from "../connect/terms-form";
import { FormModal } from "../modals/form-modal";

/** Changes the name and limits of a token that an agent already has. */
export class LimitsModal extends FormModal {
	readonly #store: BridgeStore;
	readonly #client: ClientRecord;

	constructor(app: App, store: BridgeStore, client: ClientRecord) {
		super(app, `Edit ${client.name}`);
		this.#store = store;
		this.#client = client;
	}

	override onOpen(): void {
		const { id, name, access, toolSets } = this.#client;
		let terms: ClientTerms = { name, access, toolSets };

		drawTermsForm(this.bodyEl, terms, (changed) => (terms = changed));

		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: "Limits hold from its next call, with the same token. To see tools that you add, it may need a restart.",
		});

		this.addMainButton("Save", () => {
			this.#store.editClient(id, terms);
			this.close();
		});
		this.addCloseButton("Cancel");
	}
}
