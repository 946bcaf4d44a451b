import { Setting } from "obsidian";
import { askForNewPage, planNewPage } from "../../operations/filing";
import { stemOf } from "../../vault/paths";
import type { EntryToFile } from "../../wiki/filing/filing";
import type { NewPageForm, PagePlace } from "../../wiki/filing/page-habits";
import { gistOf } from "../labels";
import { FormModal } from "../modals/form-modal";
import { openOnce } from "../modals/open-modals";
import { PERSON } from "../person";
import type { Sitting } from "./sitting";

export function askAboutNewPage(
	sitting: Sitting,
	entry: EntryToFile,
	onChosen: () => void,
): Promise<void> {
	return openOnce("new page", async () => {
		const form = await sitting.bench.engine.run(askForNewPage, {}, PERSON);

		new NewPageModal(sitting, entry, form, onChosen).open();
	});
}

class NewPageModal extends FormModal {
	readonly #fields: { title: string; place: PagePlace | undefined; linkFrom: string };
	readonly #properties: Record<string, string>;

	constructor(
		private readonly sitting: Sitting,
		private readonly entry: EntryToFile,
		private readonly form: NewPageForm,
		private readonly onChosen: () => void,
	) {
		super(sitting.bench.app, "File into a new page");
		this.#fields = { title: "", place: form.places[0], linkFrom: entry.related[0] ?? "" };
		this.#properties = { ...form.properties };
	}

	override onOpen(): void {
		const fields = this.#fields;
		const { places } = this.form;
		const { content, related } = this.entry;

		this.modalEl.addClass("sparks-stacked");
		this.bodyEl.createEl("p", { cls: "sparks-note", text: gistOf(content), attr: { dir: "auto" } });
		this.startEl = this.#addText(
			new Setting(this.bodyEl),
			"Title",
			"",
			(to) => (fields.title = to),
		);

		if (places.length > 1) {
			const options = places.map((place, at) => [String(at), describePlace(place)] as const);

			this.#addDropdown("Kind", options, (at) => (fields.place = places[Number(at)]));
		}

		for (const [key, value] of Object.entries(this.#properties)) {
			const setting = new Setting(this.bodyEl).setDesc("Every page in this wiki has it.");

			this.#addText(setting, key, value, (to) => (this.#properties[key] = to));
		}

		if (related.length > 0) {
			const options = related.map((path) => [path, stemOf(path)] as const);

			this.#addDropdown(
				"Link to it from",
				[...options, ["", "No page"]],
				(path) => (fields.linkFrom = path),
			).setDesc("That page gets a line that links to the new one.");
		}

		this.addMainButton("File", () => this.#file());
		this.addCloseButton("Cancel");
	}

	#addText(setting: Setting, name: string, value: string, set: (to: string) => void): HTMLElement {
		setting.setName(name).addText((text) => {
			text.setValue(value).onChange(set);
			text.inputEl.setAttr("aria-label", name);
		});

		return setting.controlEl.find("input");
	}

	#addDropdown(
		name: string,
		options: readonly (readonly [value: string, label: string])[],
		set: (to: string) => void,
	): Setting {
		return new Setting(this.bodyEl).setName(name).addDropdown((dropdown) => {
			for (const [value, label] of options) dropdown.addOption(value, label);

			dropdown.onChange(set).selectEl.setAttr("aria-label", name);
		});
	}

	async #file(): Promise<void> {
		const { title, place = { folder: "" }, linkFrom } = this.#fields;
		const page = { ...place, title, linkFrom, properties: this.#properties };
		const choice = await this.sitting.bench.engine.run(planNewPage, page, PERSON);

		await this.sitting.choose(this.entry, choice);
		this.close();
		this.onChosen();
	}
}

function describePlace({ folder, type }: PagePlace): string {
	return type ? `${type}, in ${folder}/` : `${folder}/`;
}
