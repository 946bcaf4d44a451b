import { type App, Setting } from "obsidian";
import { SparksError } from "../../vault/errors";
import { isUsablePort } from "../bridge/bridge-store";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { FormModal } from "../modals/form-modal";

export class PortModal extends FormModal {
	readonly #bridge: BridgeSwitch;
	#typed: string;

	constructor(app: App, bridge: BridgeSwitch) {
		super(app, "Change port");
		this.#bridge = bridge;
		this.#typed = String(bridge.store.settings.port ?? "");
	}

	override onOpen(): void {
		this.bodyEl.createEl("p", {
			text: "The port is part of the address, so each agent will need its set-up again.",
		});

		new Setting(this.bodyEl).setName("Port").addText((text) => {
			text.setValue(this.#typed).onChange((value) => (this.#typed = value.trim()));
			text.inputEl.setAttrs({ "aria-label": "Port", inputmode: "numeric" });
			this.startEl = text.inputEl;
		});

		this.addMainButton("Save", () => this.#use(parsePort(this.#typed)));
		this.addButton("Choose a free port", () => this.#use(undefined));
		this.addCloseButton("Cancel");
	}

	async #use(port: number | undefined): Promise<void> {
		await this.#bridge.setPort(port);
		this.close();
	}
}

function parsePort(text: string): number {
	const port = Number(text);
	if (isUsablePort(port)) return port;

	throw new SparksError("invalid_input", "Enter a whole number from 1024 to 65535.");
}
