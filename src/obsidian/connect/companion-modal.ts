import type { App } from "obsidian";
import { AGENT_CLIENTS } from "../../mcp/agent-clients";
import { capitalised } from "../../vault/wording";
import { FormModal } from "../modals/form-modal";
import { addStep, drawNote, drawSnippet } from "./steps";

/** The end of a sentence that leads to the commands of a build. */
export const FROM_SOURCE =
	"get the source from the repository on Sparks’ page under Community plugins, " +
	"and run this in its folder, with Node 20 or later.";

const ADDS = [
	"Working while Obsidian is closed",
	"Claude Desktop, and other agents that cannot call a local address",
	"Hooks that bring memory into each session, and skills",
	"Saving transcripts of sessions",
	"Memory of a code repository",
];

/** What the `sparks` command adds to the plugin, and how to get it. */
export class CompanionModal extends FormModal {
	constructor(app: App) {
		super(app, "The companion");
		this.modalEl.addClass("sparks-connect");
	}

	override onOpen(): void {
		this.bodyEl.createEl("p", {
			text: "Most agents need only the plugin. This separate command adds:",
		});

		const addsEl = this.bodyEl.createEl("ul", "sparks-companion-adds");

		for (const text of ADDS) addsEl.createEl("li", { text });

		const stepsEl = this.bodyEl.createEl("ol", "sparks-setup-steps");
		const installEl = addStep(stepsEl, "Install it");
		const connectEl = addStep(stepsEl, "In the vault’s folder, set up your agent");
		const ids = AGENT_CLIENTS.map(({ id }) => id);

		drawNote(installEl, capitalised(FROM_SOURCE));
		drawSnippet(installEl, { what: "the commands", text: "npm ci\nnpm run build\nnpm link" });
		drawSnippet(connectEl, { what: "the command", text: `sparks connect ${ids[0]}` });
		drawNote(connectEl, `The others are ${ids.slice(1).join(", ")}.`);

		this.startEl = this.addCloseButton("Done").buttonEl;
	}
}
