import { ButtonComponent, Component } from "obsidian";
import { status } from "../../operations/vault";
import { count } from "../../vault/wording";
import type { StatusResult } from "../../wiki/status";
import type { ClientTerms } from "../bridge/bridge-store";
import { openCapture } from "../capture/open-capture";
import { attempt, explain } from "../notices";
import { Refresher } from "../pane/refresher";
import { PERSON } from "../person";
import type { Connecting } from "./open-connect";
import { drawNote, drawSnippet } from "./steps";

type Limits = Omit<ClientTerms, "name">;

/** The last step of a set-up: what to say to the agent, and what the vault still lacks for that. */
export class FirstTask extends Component {
	readonly #refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	readonly #connecting: Connecting;
	readonly #stateEl: HTMLElement;
	readonly #mayIngest: boolean;
	#isFollowing = false;

	/** `server` is how the person names this vault's server to the agent. */
	constructor(connecting: Connecting, parentEl: HTMLElement, limits: Limits, server: string) {
		super();
		drawSnippet(parentEl, { what: "the request", text: `Use ${server} to ${taskFor(limits)}.` });

		this.#connecting = connecting;
		this.#stateEl = parentEl.createDiv("sparks-first-task");
		this.#mayIngest = limits.access === "write" && limits.toolSets.includes("wiki");
	}

	override onload(): void {
		if (this.#mayIngest) this.#refresher.now();
	}

	async #refresh(isStale: () => boolean): Promise<void> {
		try {
			const { engine } = await this.#connecting.runtime.session();
			const vault = await engine.run(status, {}, PERSON);
			if (isStale()) return;

			if (!this.#isFollowing) this.register(engine.subscribe(() => this.#refresher.soon()));

			this.#isFollowing = true;
			this.#draw(vault);
		} catch (error) {
			if (!isStale()) this.#say(explain(error));
		}
	}

	#draw(vault: StatusResult): void {
		const { has_wiki: hasWiki, inbox_pending: entries, sources_pending: sources } = vault;

		if (!hasWiki) {
			this.#say("This vault has no wiki yet.", {
				label: "Create wiki",
				run: () => this.#createWiki(),
			});
		} else if (entries + sources === 0) {
			this.#say("The inbox is empty, so there is nothing to file.", {
				label: "Capture a thought",
				run: () => openCapture(this.#connecting),
			});
		} else {
			const waiting = [entries && count(entries, "capture"), sources && count(sources, "source")];

			this.#say(
				`Waiting: ${waiting.filter(Boolean).join(" and ")}. ` +
					"When the agent is done, a notice offers a review of what it changed.",
			);
		}
	}

	#say(text: string, remedy?: { label: string; run(): unknown }): void {
		// Drawing the same again would take the focus from the button.
		if (this.#stateEl.firstChild?.textContent === text) return;

		this.#stateEl.empty();
		drawNote(this.#stateEl, text);

		if (remedy) {
			new ButtonComponent(this.#stateEl)
				.setButtonText(remedy.label)
				.onClick(() => attempt(() => remedy.run()));
		}
	}

	async #createWiki(): Promise<void> {
		const { app, runtime } = this.#connecting;
		const { createWiki } = await import("../commands/actions");

		await createWiki({ app, ...(await runtime.session()) });
	}
}

function taskFor({ access, toolSets }: Limits): string {
	if (!toolSets.includes("wiki")) return "tell me what you remember";

	return access === "write" ? "ingest my inbox" : "give me a brief of my wiki";
}
