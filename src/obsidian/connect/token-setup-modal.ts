import { Platform } from "obsidian";
import { SERVER_NAME, type System } from "../../mcp/agent-clients";
import type { ClientRecord } from "../bridge/bridge-store";
import { type Instructions, instructionsFor } from "./instructions";
import type { Connecting } from "./open-connect";
import { SetupModal } from "./setup-modal";
import { addStep, drawNote, drawSnippet } from "./steps";

const WHILE_OPEN =
	"It reaches the wiki while this vault is open. Working with Obsidian closed, hooks and skills " +
	"need the companion: see Settings → Sparks.";

/** The set-up of an agent that calls the bridge with a token. */
export class TokenSetupModal extends SetupModal {
	readonly #client: ClientRecord;

	constructor(connecting: Connecting, client: ClientRecord) {
		super(connecting, client.name);
		this.#client = client;
	}

	protected override drawSteps(): void {
		const { bridge } = this.connecting;
		const { id, name, server = SERVER_NAME } = this.#client;
		const instructions = instructionsFor(this.#client, thisSystem());
		const setupEl = addStep(this.stepsEl, instructions.place);
		const drawSetup = (): void => this.#drawSetup(setupEl, instructions);

		drawSetup();
		drawNote(addStep(this.stepsEl, instructions.start), WHILE_OPEN);
		this.addFirstTask(this.#client, server === SERVER_NAME ? "Sparks" : server);

		this.whileOpen.register(bridge.changes.add(drawSetup));
		this.whileOpen.register(
			bridge.store.uses.add((usedId) => {
				if (usedId === id) this.showConnected(`${name} is connected.`);
			}),
		);
	}

	#drawSetup(setupEl: HTMLElement, instructions: Instructions): void {
		const { state, store } = this.connecting.bridge;
		const token = store.tokenOf(this.#client);

		setupEl.empty();

		if (!token) {
			drawNote(setupEl, "Its token is gone from this device. Connect the agent again.");
		} else if (state.phase !== "on") {
			drawNote(setupEl, "The set-up appears here once the bridge is on.");
		} else {
			const text = instructions.text({ url: state.url, token });
			const { buttonEl } = drawSnippet(setupEl, {
				what: "the set-up",
				text,
				secret: token,
			}).setCta();

			drawNote(setupEl, instructions.caveat);
			this.startEl = buttonEl;
			buttonEl.focus();
		}
	}
}

function thisSystem(): System {
	if (Platform.isWin) return "win32";

	return Platform.isMacOS ? "darwin" : "linux";
}
