import { Notice } from "obsidian";
import { init } from "../../operations/vault";
import type { StatusResult } from "../../wiki/status";
import { PERSON, type Workbench } from "../person";
import { FormModal } from "./form-modal";

const NEW_WIKI: readonly [path: string, purpose: string][] = [
	["inbox.md", "Where you capture thoughts"],
	["raw/", "Your sources, which agents cannot change"],
	["wiki/", "Your agent’s pages, an index and a log"],
	["Sparks.md", "The wiki’s shape, and your rules for agents"],
];

/** Says what `init` will make, makes it, and says what it made. */
export class CreateWikiModal extends FormModal {
	readonly #bench: Workbench;
	readonly #status: StatusResult;

	constructor(bench: Workbench, status: StatusResult) {
		super(bench.app, "Create wiki");
		this.#bench = bench;
		this.#status = status;
	}

	override onOpen(): void {
		const { has_wiki: hasWiki } = this.#status;

		this.bodyEl.createEl("p", {
			text: hasWiki
				? "This vault has a wiki. Sparks will add whatever it lacks of its profile, inbox, index, log and folders."
				: "Sparks will add these to the vault.",
		});

		if (!hasWiki) {
			const listEl = this.bodyEl.createEl("dl", "sparks-facts");

			for (const [path, purpose] of NEW_WIKI) {
				listEl.createEl("dt").createEl("code", { text: path });
				listEl.createEl("dd", { text: purpose });
			}
		}

		this.bodyEl.createEl("p", { cls: "sparks-note", text: "No note that you have is changed." });

		const button = this.addMainButton(hasWiki ? "Add what is missing" : "Create wiki", () =>
			this.#create(),
		);

		this.addCloseButton("Cancel");
		this.startEl = button.buttonEl;
	}

	async #create(): Promise<void> {
		const { created } = await this.#bench.engine.run(init, {}, PERSON);

		this.close();
		new Notice(this.#summarize(created), 10_000);
	}

	#summarize(created: readonly string[]): string {
		const { has_wiki: hadWiki, inbox } = this.#status;

		if (!hadWiki) return `Created the wiki. Capture a thought in ${inbox} to begin.`;

		return created.length === 0 ? "Nothing was missing." : `Created ${created.join(", ")}.`;
	}
}
