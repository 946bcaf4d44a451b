import type { Engine } from "../../operations/engine";
import { reviews } from "../modals/review/reviews";
import { LiveView } from "../pane/live-view";
import { STARTING } from "../pane/obstacles";
import { type Placeholder, showPlaceholder } from "../pane/placeholder";
import type { Choices } from "./guide";
import { GUIDE_TYPE } from "./open-guide";
import { drawSteps, type Step } from "./step";

/** A sidebar tab that follows the vault, and shows a newcomer the next thing to do. */
export class GuideView extends LiveView {
	readonly #placeholderEl = createDiv({ attr: { role: "status" } });
	readonly #stepsEl = createDiv();
	#choices: Choices = {};
	#drawn = "";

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
		this.refresher.now();
	}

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
		this.refresher.now();

		return Promise.resolve();
	}

	protected override showInstead(placeholder: Placeholder): void {
		this.#show([], placeholder);
	}

	protected override async drawFrom(engine: Engine, isStale: () => boolean): Promise<void> {
		const { loadSteps } = await import("./guide");
		const choose = (choices: Choices): void => this.#choose(choices);
		const close = (): void => this.leaf.detach();
		const steps = await loadSteps({ app: this.app, engine, choices: this.#choices, choose, close });

		if (!isStale()) this.#show(steps);
	}

	#choose(choices: Choices): void {
		this.#choices = { ...this.#choices, ...choices };
		this.refresher.now();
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
