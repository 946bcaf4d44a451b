import { Platform } from "obsidian";
import { AGENT_CLIENTS, type AgentClient } from "../../mcp/agent-clients";
import type { ClientTerms } from "../bridge/bridge-store";
import { nameQuietly } from "../elements";
import { FormModal } from "../modals/form-modal";
import { CompanionSetupModal } from "./companion-setup-modal";
import { type Choice, grant, OTHER_AGENT, proposedTerms } from "./grant";
import type { Connecting } from "./open-connect";
import { drawTermsForm } from "./terms-form";
import { TokenSetupModal } from "./token-setup-modal";
import { limitsOf, NO_BRIDGE_HERE } from "./wording";

const TITLE = "Connect an agent";
const CHOICES: readonly Choice[] = [...AGENT_CLIENTS, OTHER_AGENT];

const REACH =
	"Through Sparks it sees only the wiki, its sources, the inbox and memory. " +
	"You can review and undo what it changes.";

const CONSENT =
	"This turns on the bridge: a server inside Obsidian that only programs on this computer can reach.";

export function startConnecting(connecting: Connecting): void {
	if (Platform.isDesktop) new ChooseAgentModal(connecting).open();
	else new NoBridgeModal(connecting.app, TITLE).open();
}

class NoBridgeModal extends FormModal {
	override onOpen(): void {
		this.bodyEl.createEl("p", { text: NO_BRIDGE_HERE });
		this.addCloseButton("Close");
	}
}

/** Which agent, and what it may do. Nothing is turned on or stored until the main button is pressed. */
class ChooseAgentModal extends FormModal {
	readonly #connecting: Connecting;
	#choice!: Choice;
	#terms!: ClientTerms;
	#isLimited = false;

	constructor(connecting: Connecting) {
		super(connecting.app, TITLE);
		this.modalEl.addClass("sparks-connect");
		this.#connecting = connecting;
	}

	override onOpen(): void {
		const { enabled } = this.#connecting.bridge.store.settings;
		const choicesEl = this.bodyEl.createDiv({ cls: "sparks-agents", attr: { role: "radiogroup" } });
		const termsEl = this.bodyEl.createDiv();

		nameQuietly(choicesEl, "Agent");
		this.bodyEl.createEl("p", { cls: "sparks-note", text: REACH });
		if (!enabled) this.bodyEl.createEl("p", { cls: "sparks-note", text: CONSENT });

		const main = this.addMainButton(enabled ? "Continue" : "Turn on and continue", () =>
			this.#proceed(),
		);

		this.addCloseButton("Cancel");

		for (const choice of CHOICES) this.#drawChoice(choicesEl, choice, termsEl);

		choicesEl.addEventListener("keydown", (event) => {
			if (event.key !== "Enter") return;

			event.preventDefault();
			main.buttonEl.click();
		});
	}

	#drawChoice(parentEl: HTMLElement, choice: Choice, termsEl: HTMLElement): void {
		const labelEl = parentEl.createEl("label", "sparks-agent");
		const radioEl = labelEl.createEl("input", { type: "radio", attr: { name: "sparks-agent" } });

		labelEl.appendText(choice.name);
		radioEl.addEventListener("change", () => this.#choose(choice, termsEl));

		if (choice === CHOICES[0]) {
			radioEl.checked = true;
			this.startEl = radioEl;
			this.#choose(choice, termsEl);
		}
	}

	#choose(choice: Choice, termsEl: HTMLElement): void {
		const proposed = proposedTerms(this.#connecting.bridge.store, choice);
		const wasOpen = termsEl.querySelector("details")?.open ?? false;

		// Limits that the person has set must not widen because they picked another agent.
		this.#terms = this.#isLimited ? { ...this.#terms, name: proposed.name } : proposed;
		this.#choice = choice;
		termsEl.empty();

		if (needsCompanion(choice)) {
			const text = `${choice.name} needs the companion, a separate program. The next step says how to get it.`;

			termsEl.createEl("p", { cls: "sparks-terms", text });
		} else {
			this.#drawTerms(termsEl.createEl("details", "sparks-terms"), wasOpen);
		}
	}

	#drawTerms(detailsEl: HTMLDetailsElement, isOpen: boolean): void {
		const summaryEl = detailsEl.createEl("summary", { text: "Name and limits" });
		const limitsEl = summaryEl.createSpan({ cls: "sparks-note", text: limitsOf(this.#terms) });

		detailsEl.open = isOpen;

		drawTermsForm(detailsEl, this.#terms, (terms) => {
			this.#terms = terms;
			this.#isLimited = true;
			limitsEl.setText(limitsOf(terms));
		});
	}

	async #proceed(): Promise<void> {
		const connecting = this.#connecting;
		const choice = this.#choice;
		const next = needsCompanion(choice)
			? new CompanionSetupModal(connecting, choice)
			: new TokenSetupModal(connecting, await grant(connecting, choice, this.#terms));

		// The next step shows how the start goes.
		void connecting.bridge.setEnabled(true);

		this.close();
		next.open();
	}
}

function needsCompanion(choice: Choice): choice is AgentClient & { httpEntry: undefined } {
	return "config" in choice && choice.httpEntry === undefined;
}
