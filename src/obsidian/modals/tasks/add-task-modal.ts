import { Setting } from "obsidian";
import { tasksAdd } from "../../../operations/tasks";
import { SparksError } from "../../../vault/errors";
import { withLinkLabels } from "../../labels";
import { announce } from "../../notices";
import { PERSON, type Workbench } from "../../person";
import { FormModal } from "../form-modal";

/** No heading is empty, so this stands for a section that has yet to be named. */
const NEW_SECTION = "";
const USUAL_SECTION = "General";

export class AddTaskModal extends FormModal {
	readonly #bench: Workbench;
	readonly #sections: readonly string[];
	#text = "";
	#section: string;
	#newSection = "";

	constructor(bench: Workbench, sections: readonly string[]) {
		super(bench.app, "Add a task");
		this.#bench = bench;
		this.#sections = sections;

		// A section is often a link to a page, and a task is most likely for the page in view.
		const page = bench.app.workspace.getActiveFile()?.basename;

		this.#section = sections.find((name) => name === `[[${page}]]`) ?? sections[0] ?? NEW_SECTION;
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-stacked");

		new Setting(this.bodyEl).setName("Task").addText((text) => {
			text.onChange((value) => (this.#text = value));
			text.inputEl.setAttr("aria-label", "Task");
			this.startEl = text.inputEl;
		});

		this.#drawSection();
		this.addMainButton("Add task", () => this.#add());
		this.addCloseButton("Cancel");
	}

	#drawSection(): void {
		const setting = new Setting(this.bodyEl).setName("Section");

		if (this.#sections.length > 0) {
			setting.addDropdown((dropdown) => {
				for (const name of this.#sections) dropdown.addOption(name, withLinkLabels(name));

				dropdown.selectEl.setAttr("aria-label", "Section");
				dropdown.addOption(NEW_SECTION, "New section…").setValue(this.#section);
				dropdown.onChange((section) => {
					this.#section = section;
					setting.controlEl.find("input").toggle(section === NEW_SECTION);
				});
			});
		}

		setting.addText((text) => {
			text.setPlaceholder(USUAL_SECTION).onChange((value) => (this.#newSection = value));
			text.inputEl.setAttr("aria-label", "New section");
			text.inputEl.toggle(this.#section === NEW_SECTION);
		});
	}

	async #add(): Promise<void> {
		if (this.#text.trim() === "") throw new SparksError("invalid_input", "Say what the task is.");

		const section = this.#section || this.#newSection.trim() || USUAL_SECTION;
		const added = await this.#bench.engine.run(tasksAdd, { section, text: this.#text }, PERSON);
		const outcome = added.already_present ? "That task is already open" : "Added the task";

		this.close();
		announce(`${outcome} under ${added.section}.`, added);
	}
}
