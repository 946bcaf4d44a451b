import type { AgentClient } from "../../mcp/agent-clients";
import { FROM_SOURCE } from "./companion-modal";
import type { Connecting } from "./open-connect";
import { SetupModal } from "./setup-modal";
import { addStep, drawNote, drawSnippet } from "./steps";

/** The set-up of an agent that starts the companion from `sparks.mcpb`, and so has no token. */
export class CompanionSetupModal extends SetupModal {
	readonly #agent: AgentClient;

	constructor(connecting: Connecting, agent: AgentClient) {
		super(connecting, agent.name);
		this.#agent = agent;
	}

	protected override drawSteps(): void {
		const { name } = this.#agent;
		const getEl = addStep(this.stepsEl, "Get sparks.mcpb, the companion as one file");

		drawNote(
			getEl,
			`Download it from the release that the plugin came from. To build it instead, ${FROM_SOURCE}`,
		);
		this.startEl = drawSnippet(getEl, {
			what: "the commands",
			text: "npm ci\nnpm run mcpb",
		}).buttonEl;

		void this.#drawFolder(addStep(this.stepsEl, `Open it with ${name}, and choose this vault`));
		this.addFirstTask({ access: "write", toolSets: ["wiki", "memory"] }, "Sparks");

		this.whileOpen.register(
			this.connecting.bridge.relayedCalls.add((caller) => {
				// Only an MCP client has its answers cut to size. A command in a terminal is no agent.
				if (caller.bounded)
					this.showConnected(`“${caller.name}” is connected through the companion.`);
			}),
		);
	}

	async #drawFolder(stepEl: HTMLElement): Promise<void> {
		// If Sparks cannot start, the line about the bridge says why.
		const session = await this.connecting.runtime.session().catch(() => undefined);

		if (session) drawSnippet(stepEl, { what: "the folder", text: session.host.vault.root });

		drawNote(stepEl, "It needs no token, and also works while Obsidian is closed.");
	}
}
