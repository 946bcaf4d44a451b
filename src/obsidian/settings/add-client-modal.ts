import { type App, Setting } from "obsidian";
import type { Access, ToolSet } from "../../operations/operation";
import type { BridgeStore, ClientRecord } from "../bridge/bridge-store";
import { FormModal } from "../modals/form-modal";

export const ACCESS_NAMES: Record<Access, string> = {
	write: "Read and write",
	read: "Read only",
};

const TOOL_SETS: readonly { set: ToolSet; name: string; desc: string }[] = [
	{ set: "wiki", name: "Wiki tools", desc: "Pages, sources, ingest and lint." },
	{ set: "memory", name: "Memory tools", desc: "What an agent keeps between conversations." },
];

export class AddClientModal extends FormModal {
	readonly #store: BridgeStore;
	readonly #onAdded: (client: ClientRecord) => void;
	readonly #chosen = new Set<ToolSet>(["wiki"]);
	#name = "";
	#access: Access = "write";

	constructor(app: App, store: BridgeStore, onAdded: (client: ClientRecord) => void) {
		super(app, "Add client");
		this.#store = store;
		this.#onAdded = onAdded;
	}

	override onOpen(): void {
		new Setting(this.bodyEl)
			.setName("Name")
			.setDesc("Recorded with each change that it makes.")
			.addText((text) => {
				text.setPlaceholder("My agent").onChange((name) => (this.#name = name));
				text.inputEl.setAttrs({ "aria-label": "Name", maxlength: 60 });
				this.startEl = text.inputEl;
			});

		new Setting(this.bodyEl).setName("Access").addDropdown((dropdown) => {
			dropdown.addOptions(ACCESS_NAMES).setValue(this.#access);
			dropdown.onChange((access) => (this.#access = access as Access));
			dropdown.selectEl.setAttr("aria-label", "Access");
		});

		for (const { set, name, desc } of TOOL_SETS) {
			new Setting(this.bodyEl)
				.setName(name)
				.setDesc(desc)
				.addToggle((toggle) => {
					toggle.setValue(this.#chosen.has(set));
					toggle.onChange((on) => (on ? this.#chosen.add(set) : this.#chosen.delete(set)));
					toggle.toggleEl.setAttr("aria-label", name);
				});
		}

		this.addMainButton("Add client", () => this.#add());
		this.addCloseButton("Cancel");
	}

	#add(): void {
		const toolSets = TOOL_SETS.map(({ set }) => set).filter((set) => this.#chosen.has(set));
		const client = this.#store.addClient({ name: this.#name, access: this.#access, toolSets });

		this.close();
		this.#onAdded(client);
	}
}
