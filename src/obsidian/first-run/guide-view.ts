import { ItemView, type WorkspaceLeaf } from "obsidian";
import { SparksError } from "../../vault/errors";
import { reviews } from "../modals/review/reviews";
import { indexing, obstacle, STARTING } from "../pane/obstacles";
import { type Placeholder, showPlaceholder } from "../pane/placeholder";
import { Refresher } from "../refresher";
import type { Runtime } from "../runtime";
import type { Choices } from "./guide";
import { GUIDE_TYPE } from "./open-guide";
import { drawSteps, type Step } from "./step";

/** A sidebar tab that follows the vault, and shows a newcomer the next thing to do. */
export class GuideView extends ItemView {
	readonly #runtime: Runtime;
	readonly #refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	readonly #placeholderEl = createDiv({ attr: { role: "status" } });
	readonly #stepsEl = createDiv();
	#choices: Choices = {};
	#drawn = "";
	#isSubscribed = false;
	#missedWhileHidden = false;

	constructor(leaf: WorkspaceLeaf, runtime: Runtime) {
		super(leaf);
		this.#runtime = runtime;
	}

	override getViewType(): string {
		return GUIDE_TYPE;
	}

	override getDisplayText(): string {
		return "Get started";
	}

	override getIcon(): string {
		return "compass";
	}

	override setEphemeralState(state: { focus?: boolean } | undefined): void {
		if (!state?.focus) return;

		this.#focusNextStep();
		this.#refresher.now();
	}

	override onResize(): void {
		if (this.#missedWhileHidden) this.#refresher.now();
	}

	// Obsidian waits for this before it calls layout ready, so it must not wait for the engine.
	protected override onOpen(): Promise<void> {
		const { contentEl } = this;

		contentEl.addClass("sparks-guide");
		contentEl.setAttr("tabindex", -1);
		contentEl.createEl("h2", { text: "Get started" });
		contentEl.createEl("p", {
			cls: "sparks-note",
			text: "Sparks lets your agent keep a wiki in this vault. You capture, it files, and you can undo any change.",
		});
		contentEl.append(this.#placeholderEl, this.#stepsEl);

		this.register(
			reviews.add(({ action, open }) => {
				if (action === "ingest" && !open) this.#choose({ reviewed: true });
			}),
		);
		this.#show([], STARTING);
		this.#refresher.now();

		return Promise.resolve();
	}

	async #refresh(isStale: () => boolean): Promise<void> {
		// Obsidian promises no event when a tab comes back into view, so a hidden one keeps looking.
		this.#missedWhileHidden = !this.contentEl.isShown();
		if (this.#missedWhileHidden) return this.#refresher.later();

		const { app } = this;

		try {
			const { engine } = await this.#runtime.session();
			const { loadSteps } = await import("./guide");
			const { state } = engine;
			if (isStale()) return;

			if (!this.#isSubscribed) this.register(engine.subscribe(() => this.#refresher.soon()));
			this.#isSubscribed = true;

			if (state.phase === "indexing") return this.#show([], indexing(state.done, state.total));

			// Asking would make the engine try again, fail again, and call for another refresh.
			if (state.phase === "failed") throw new SparksError("io_error", state.error);

			const choose = (choices: Choices): void => this.#choose(choices);
			const close = (): void => this.leaf.detach();
			const steps = await loadSteps({ app, engine, choices: this.#choices, choose, close });

			if (!isStale()) this.#show(steps);
		} catch (error) {
			const retry = (): Promise<void> => this.#retry();

			if (!isStale()) this.#show([], obstacle(error, { app, runtime: this.#runtime, retry }));
		}
	}

	/** Any call starts a failed indexing again. The refresh reports how that went. */
	async #retry(): Promise<void> {
		const { engine } = await this.#runtime.session();
		const { readProgress } = await import("./guide");

		await readProgress(engine).catch(() => undefined);
		this.#refresher.now();
	}

	#choose(choices: Choices): void {
		this.#choices = { ...this.#choices, ...choices };
		this.#refresher.now();
	}

	/** The same steps again are left alone, so that a button keeps the focus. */
	#show(steps: readonly Step[], placeholder?: Placeholder): void {
		const version = JSON.stringify([steps, placeholder]);
		if (version === this.#drawn) return;

		const hadFocus = this.contentEl.contains(this.contentEl.doc.activeElement);

		this.#drawn = version;
		showPlaceholder(this.#placeholderEl, placeholder);
		this.#stepsEl.empty();

		if (steps.length > 0) drawSteps(this.#stepsEl, steps);
		if (hadFocus) this.#focusNextStep();
	}

	/** The tab holds the focus itself until it has a button to take over. */
	#focusNextStep(): void {
		(this.contentEl.querySelector("button") ?? this.contentEl).focus();
	}
}
