import { init } from "../../operations/vault";
import type { InitResult } from "../../wiki/init";
import type { StatusResult } from "../../wiki/status";
import { announce, warn } from "../notices";
import { PERSON, type Workbench } from "../person";
import { FormModal } from "./form-modal";

const NEW_WIKI: readonly [path: string, purpose: string][] = [
	["inbox.md", "Where you capture thoughts"],
	["raw/", "Your sources, which agents cannot change"],
	["wiki/", "Your agent’s pages, an index and a log"],
	["Sparks.md", "The wiki’s shape, and your rules for agents"],
];

const AND = new Intl.ListFormat("en-GB");

/** Says what `init` will make, makes it, and says what it made. */
export class CreateWikiModal extends FormModal {
	readonly #bench: Workbench;
	readonly #status: StatusResult;
	readonly #offersGit: boolean;
	#gitEl: HTMLInputElement | undefined;

	constructor(bench: Workbench, status: StatusResult, { offersGit }: { offersGit: boolean }) {
		super(bench.app, "Create wiki");
		this.#bench = bench;
		this.#status = status;
		this.#offersGit = offersGit;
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

		if (this.#offersGit) {
			const labelEl = this.bodyEl.createEl("label", "sparks-checkbox");

			this.#gitEl = labelEl.createEl("input", { type: "checkbox" });
			labelEl.appendText("Also make a git repository, to keep the wiki’s history");
		}

		const button = this.addMainButton(hasWiki ? "Add what is missing" : "Create wiki", () =>
			this.#create(),
		);

		this.addCloseButton("Cancel");
		this.startEl = button.buttonEl;
	}

	async #create(): Promise<void> {
		const result = await this.#bench.engine.run(init, { git: this.#gitEl?.checked }, PERSON);

		this.close();
		announce(this.#summarize(result), result);
		result.warnings.forEach(warn);
	}

	#summarize({ created, repository }: InitResult): string {
		const { has_wiki: hadWiki, inbox } = this.#status;
		const made = hadWiki ? [...created] : ["the wiki"];
		const advice = hadWiki ? "" : ` Capture a thought in ${inbox} to begin.`;

		if (repository === "created") made.push("a git repository");

		return made.length === 0 ? "Nothing was missing." : `Created ${AND.format(made)}.${advice}`;
	}
}
