import { type App, type ButtonComponent, Setting } from "obsidian";
import { SparksError } from "../../vault/errors";
import type { ClientRecord } from "../bridge/bridge-store";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { CLIENT_SETUPS, type ClientSetup } from "../bridge/client-setups";
import { FormModal } from "../modals/form-modal";
import { copy } from "../notices";

/** Stands for the token on screen, which may be shared or recorded. The copy has the real one. */
const HIDDEN_TOKEN = "•".repeat(12);

/** Gives the text that connects one kind of agent as this client. */
export class SetupModal extends FormModal {
	readonly #bridge: BridgeSwitch;
	readonly #client: ClientRecord;
	#setup: ClientSetup;

	constructor(app: App, bridge: BridgeSwitch, client: ClientRecord) {
		super(app, `Set up ${client.name}`);
		this.#bridge = bridge;
		this.#client = client;
		this.#setup = setupNamed(client.name);
	}

	override onOpen(): void {
		const button = this.addMainButton("", async () => {
			await this.#copyOrStart();
			this.#draw(button);
		});

		this.addCloseButton("Done");
		this.#draw(button);
		this.startEl = button.buttonEl;
	}

	#draw(button: ButtonComponent): void {
		const { state } = this.#bridge;

		this.bodyEl.empty();
		button.setButtonText(state.phase === "on" ? "Copy set-up" : "Turn on the bridge");

		if (state.phase === "on") this.#drawSetup(state.url);
		else this.bodyEl.createEl("p", { text: "An agent can connect only while the bridge is on." });
	}

	#drawSetup(url: string): void {
		const choice = new Setting(this.bodyEl).setName("Agent");
		const textEl = this.bodyEl.createEl("pre", { cls: "sparks-text" });

		const show = (setup: ClientSetup): void => {
			this.#setup = setup;
			choice.setDesc(setup.hint);
			textEl.setText(setup.text(url, HIDDEN_TOKEN));
		};

		choice.addDropdown((dropdown) => {
			for (const { name } of CLIENT_SETUPS) dropdown.addOption(name, name);
			dropdown.setValue(this.#setup.name).onChange((name) => show(setupNamed(name)));
			dropdown.selectEl.setAttr("aria-label", "Agent");
		});

		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: "The copy holds this client’s token. Keep it out of files that you share or commit.",
		});
		show(this.#setup);
	}

	async #copyOrStart(): Promise<void> {
		const { state, store } = this.#bridge;
		const token = store.tokenOf(this.#client);

		if (!token) throw new SparksError("not_found", "This client has no token. Add it again.");

		if (state.phase === "on") await copy(this.#setup.text(state.url, token), "the set-up");
		else await this.#bridge.setEnabled(true);
	}
}

/** A client is usually named after its agent, which makes a good first guess. */
function setupNamed(name: string): ClientSetup {
	const isNamed = (setup: ClientSetup): boolean =>
		name.toLowerCase().includes(setup.name.toLowerCase());

	return CLIENT_SETUPS.find(isNamed) ?? CLIENT_SETUPS[0];
}
