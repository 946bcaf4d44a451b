import { Setting } from "obsidian";
import { init } from "../../operations/vault";
import { listSome } from "../../vault/wording";
import { type Agent, AGENT_FILES, AGENTS, type AgentFileResult } from "../../wiki/contract/agents";
import { announce, warn } from "../notices";
import { PERSON, type Workbench } from "../person";
import { FormModal } from "./form-modal";

const AGENT_NAMES: Record<Agent, string> = {
	claude: "Claude Code",
	codex: "Codex",
	gemini: "Gemini CLI",
	generic: "Another agent",
};

const OUTCOMES: Record<AgentFileResult["outcome"], (path: string) => string> = {
	created: (path) => `Wrote the contract to ${path}.`,
	added: (path) => `Added the contract to ${path}, after your own text.`,
	refreshed: (path) => `Refreshed the contract in ${path}.`,
	unchanged: (path) => `${path} is up to date.`,
};

export class AgentFileModal extends FormModal {
	readonly #bench: Workbench;
	#agent: Agent;

	constructor(bench: Workbench) {
		super(bench.app, "Write the agent file");
		this.#bench = bench;
		this.#agent =
			AGENTS.find((agent) => bench.app.vault.getFileByPath(AGENT_FILES[agent])) ?? "claude";
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-stacked");
		this.bodyEl.createEl("p", {
			text: "Sparks will put the wiki’s contract in the file that your agent reads when it starts.",
		});

		new Setting(this.bodyEl).setName("Agent").addDropdown((dropdown) => {
			for (const agent of AGENTS)
				dropdown.addOption(agent, `${AGENT_NAMES[agent]} (${AGENT_FILES[agent]})`);

			dropdown.setValue(this.#agent).onChange((agent) => (this.#agent = agent as Agent));
			dropdown.selectEl.setAttr("aria-label", "Agent");
			this.startEl = dropdown.selectEl;
		});

		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: "Your own text in that file stays. If the wiki lacks its profile, inbox, index, log or folders, they are made too.",
		});

		this.addMainButton("Write file", () => this.#write());
		this.addCloseButton("Cancel");
	}

	async #write(): Promise<void> {
		const result = await this.#bench.engine.run(init, { agent: this.#agent }, PERSON);
		const { agent_file: file, created, warnings } = result;
		const others = created.filter((path) => path !== file?.path);

		const sentences = [
			file ? OUTCOMES[file.outcome](file.path) : "The agent file was not written.",
			others.length > 0 && `Also created ${listSome(others)}.`,
		];

		this.close();
		announce(sentences.filter(Boolean).join(" "), result);
		warnings.forEach(warn);
	}
}
