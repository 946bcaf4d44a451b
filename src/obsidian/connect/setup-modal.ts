import { type ButtonComponent, Component } from "obsidian";
import type { ClientTerms } from "../bridge/bridge-store";
import { FormModal } from "../modals/form-modal";
import { PortModal } from "../settings/port-modal";
import { FirstTask } from "./first-task";
import type { Connecting } from "./open-connect";
import { addStep, showStanding } from "./steps";

/** Numbered steps that end with what to say to the agent, and a line that follows the connection. */
export abstract class SetupModal extends FormModal {
	/** Owns what must end when the dialog closes. */
	protected readonly whileOpen = new Component();
	protected readonly stepsEl = this.bodyEl.createEl("ol", "sparks-setup-steps");
	readonly #standingEl = createDiv({ cls: "sparks-standing", attr: { role: "status" } });
	readonly #name: string;
	#connected: string | undefined;

	constructor(
		protected readonly connecting: Connecting,
		name: string,
	) {
		super(connecting.app, `Connect ${name}`);
		this.modalEl.addClass("sparks-connect");
		this.#name = name;

		// Outside the part that scrolls, so that it is always in view.
		this.bodyEl.after(this.#standingEl);
	}

	protected abstract drawSteps(): void;

	override onOpen(): void {
		const { bridge } = this.connecting;

		const turnOn = this.addButton("", () => bridge.setEnabled(true)).setCta();
		const changePort = this.addButton("Change port", () => new PortModal(this.app, bridge).open());
		const follow = (): void => this.#showBridge(turnOn, changePort);

		this.startEl = this.addCloseButton("Done").buttonEl;
		this.whileOpen.load();
		this.whileOpen.register(bridge.changes.add(follow));
		this.drawSteps();
		follow();
	}

	override onClose(): void {
		this.whileOpen.unload();
	}

	protected addFirstTask(limits: Omit<ClientTerms, "name">, server: string): void {
		const stepEl = addStep(this.stepsEl, "Say this to it");

		this.whileOpen.addChild(
			new FirstTask(this.connecting, stepEl, { limits, server, close: () => this.close() }),
		);
	}

	protected showConnected(text: string): void {
		this.#connected = text;
		showStanding(this.#standingEl, "connected", text);
	}

	#showBridge(turnOn: ButtonComponent, changePort: ButtonComponent): void {
		const { state, store } = this.connecting.bridge;
		const hasFailed = state.phase === "failed";

		// It may come back on another port, which the agent does not know.
		if (state.phase !== "on") this.#connected = undefined;

		turnOn.setButtonText(hasFailed ? "Try again" : "Turn on the bridge");
		turnOn.buttonEl.toggle(hasFailed || !store.settings.enabled);
		changePort.buttonEl.toggle(hasFailed);

		if (hasFailed) {
			showStanding(this.#standingEl, "failed", `The bridge could not start. ${state.error}`);
		} else if (!store.settings.enabled) {
			showStanding(this.#standingEl, "failed", "The bridge is off.");
		} else if (state.phase !== "on") {
			showStanding(this.#standingEl, "waiting", "Starting the bridge…");
		} else if (this.#connected) {
			this.showConnected(this.#connected);
		} else {
			showStanding(this.#standingEl, "waiting", `Waiting for ${this.#name} to call…`);
		}
	}
}
