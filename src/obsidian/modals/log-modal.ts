import { Setting } from "obsidian";
import { log } from "../../operations/notes";
import { SparksError } from "../../vault/errors";
import { announce } from "../notices";
import { PERSON, type Workbench } from "../person";
import { FormModal } from "./form-modal";

export class LogModal extends FormModal {
	readonly #bench: Workbench;
	readonly #entry = { action: "note", title: "", text: "" };

	constructor(bench: Workbench) {
		super(bench.app, "Add log entry");
		this.#bench = bench;
	}

	override onOpen(): void {
		const entry = this.#entry;

		this.modalEl.addClass("sparks-stacked");

		new Setting(this.bodyEl).setName("Title").addText((text) => {
			text.onChange((value) => (entry.title = value));
			text.inputEl.setAttr("aria-label", "Title");
			this.startEl = text.inputEl;
		});

		new Setting(this.bodyEl)
			.setName("Action")
			.setDesc("A word such as note, ingest or lint.")
			.addText((text) => {
				text.setValue(entry.action).onChange((value) => (entry.action = value));
				text.inputEl.setAttr("aria-label", "Action");
			});

		new Setting(this.bodyEl).setName("Details").addTextArea((text) => {
			text.setPlaceholder("Optional").onChange((value) => (entry.text = value));
			text.inputEl.setAttrs({ "aria-label": "Details", rows: 5 });
		});

		this.addMainButton("Add entry", () => this.#add());
		this.addCloseButton("Cancel");
	}

	async #add(): Promise<void> {
		const { action, title, text } = this.#entry;

		if (title.trim() === "") throw new SparksError("invalid_input", "Give the entry a title.");

		const entry = { action: action.trim() || "note", title, text: text.trim() || undefined };
		const result = await this.#bench.engine.run(log, entry, PERSON);

		this.close();
		announce(`Added to ${result.path}.`, result);
	}
}
