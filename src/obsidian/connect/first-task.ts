import { ButtonComponent, Component } from "obsidian";
import type { Engine } from "../../operations/engine";
import { inboxView } from "../../operations/filing";
import { status } from "../../operations/vault";
import { count } from "../../vault/wording";
import type { InboxView } from "../../wiki/filing/look";
import type { ClientTerms } from "../bridge/bridge-store";
import { openCapture } from "../capture/open-capture";
import { reviewChange } from "../modals/review/review-modal";
import { attempt, explain } from "../notices";
import { PERSON } from "../person";
import { Refresher } from "../refresher";
import type { Connecting } from "./open-connect";
import { drawNote, drawSnippet } from "./steps";

type Limits = Omit<ClientTerms, "name">;

interface Options {
	readonly limits: Limits;
	/** How the person names this vault's server to the agent. */
	readonly server: string;
	/** Closes the dialog. */
	readonly close: () => void;
}

/** The last step of a set-up: what to say to the agent, what the vault lacks for that, and how it goes. */
export class FirstTask extends Component {
	readonly #refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	readonly #connecting: Connecting;
	readonly #stateEl: HTMLElement;
	readonly #mayIngest: boolean;
	readonly #close: () => void;
	#isFollowing = false;
	/** The last ingest from before the dialog opened, which is no news. */
	#earlier: { readonly id: string | undefined } | undefined;

	constructor(connecting: Connecting, parentEl: HTMLElement, { limits, server, close }: Options) {
		super();
		drawSnippet(parentEl, { what: "the request", text: `Use ${server} to ${taskFor(limits)}.` });

		this.#connecting = connecting;
		this.#close = close;
		this.#stateEl = parentEl.createDiv("sparks-first-task");
		this.#mayIngest = limits.access === "write" && limits.toolSets.includes("wiki");
	}

	override onload(): void {
		if (this.#mayIngest) this.#refresher.now();
	}

	async #refresh(isStale: () => boolean): Promise<void> {
		try {
			const { engine } = await this.#connecting.runtime.session();
			const { has_wiki: hasWiki } = await engine.run(status, {}, PERSON);
			const inbox = hasWiki ? await engine.run(inboxView, {}, PERSON) : undefined;
			if (isStale()) return;

			if (!this.#isFollowing) this.register(engine.subscribe(() => this.#refresher.soon()));

			this.#isFollowing = true;
			this.#earlier ??= { id: inbox?.recent?.change_id };

			if (inbox) this.#draw(inbox, engine);
			else
				this.#say("This vault has no wiki yet.", {
					label: "Create wiki",
					run: () => this.#createWiki(),
				});
		} catch (error) {
			if (!isStale()) this.#say(explain(error));
		}
	}

	#draw(inbox: InboxView, engine: Engine): void {
		const { open, recent } = inbox;
		const [entries, sources] = [inbox.entries.length, inbox.sources.length];

		if (open && open.others.length > 0) {
			this.#say(
				`The ingest is under way, with ${count(open.pages.length, "page")} written so far.`,
			);
		} else if (recent && recent.change_id !== this.#earlier?.id) {
			this.#say(`The ingest is finished, with ${count(recent.pages, "page")} written.`, {
				label: "Review",
				run: () => this.#review(engine, recent.change_id),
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
					"When the agent is done, you can review what it changed.",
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

	#review(engine: Engine, id: string): Promise<void> {
		this.#close();

		return reviewChange({ app: this.#connecting.app, engine }, id);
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
