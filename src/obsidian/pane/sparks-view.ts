import { type App, ItemView, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { Engine } from "../../operations/engine";
import { SparksError } from "../../vault/errors";
import type { Runtime } from "../runtime";
import { indexing, obstacle, STARTING } from "./obstacles";
import { type Placeholder, showPlaceholder } from "./placeholder";
import { Refresher } from "./refresher";
import type { Folds, Section, SectionKind } from "./section";

export const VIEW_TYPE = "sparks";

const STATE_VERSION = 1;

/** Shows the pane, and gives it the keyboard. */
export async function openPane({ workspace }: App): Promise<void> {
	const leaf = await workspace.ensureSideLeaf(VIEW_TYPE, "right", { active: true, reveal: true });

	await leaf.loadIfDeferred();
	if (leaf.view instanceof SparksView) leaf.view.takeFocus();
}

/** The sidebar pane. It keeps its section current, or says why there is nothing to show. */
export class SparksView extends ItemView {
	readonly #runtime: Runtime;
	readonly #refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	readonly #placeholderEl = createDiv({ attr: { role: "status" } });
	readonly #sectionEl = createDiv("sparks-section");
	#folded = new Set<string>();
	#section: Section | undefined;

	constructor(leaf: WorkspaceLeaf, runtime: Runtime) {
		super(leaf);
		this.#runtime = runtime;
	}

	override getViewType(): string {
		return VIEW_TYPE;
	}

	override getDisplayText(): string {
		return "Sparks";
	}

	override getIcon(): string {
		return "sparkles";
	}

	override getState(): Record<string, unknown> {
		return { version: STATE_VERSION, section: "lint", folded: [...this.#folded] };
	}

	override async setState(state: unknown, result: ViewStateResult): Promise<void> {
		const { version, folded } = (state ?? {}) as Record<string, unknown>;

		if (version === STATE_VERSION && Array.isArray(folded)) {
			this.#folded = new Set(folded.map(String));
			this.#refresher.soon();
		}

		await super.setState(state, result);
	}

	/** The pane holds the focus itself until there is something in it to take over. */
	takeFocus(): void {
		this.contentEl.focus();
		this.#passFocusOn();
	}

	// Obsidian waits for this before it calls layout ready, so it must not wait for the engine.
	protected override onOpen(): Promise<void> {
		this.contentEl.addClass("sparks-pane");
		this.contentEl.setAttr("tabindex", -1);
		this.contentEl.append(this.#placeholderEl, this.#sectionEl);

		this.#cover(STARTING);
		this.#refresher.now();

		return Promise.resolve();
	}

	async #refresh(isStale: () => boolean): Promise<void> {
		try {
			const { engine } = await this.#runtime.session();
			const { LintSection } = await import("./lint-section");
			if (isStale()) return;

			this.#section ??= this.#follow(engine, LintSection);

			const { state } = engine;

			if (state.phase === "indexing") return this.#cover(indexing(state.done, state.total));

			// Asking would make the engine try again, fail again, and call for another refresh.
			if (state.phase === "failed") throw new SparksError("io_error", state.error);

			const drawing = await this.#section.load();
			if (isStale()) return;

			this.#cover(undefined, () => drawing.draw());
			if (drawing.unsettled) this.#refresher.later();
		} catch (error) {
			if (isStale()) return;

			const retry = (): Promise<void> => this.#retry();

			this.#cover(obstacle(error, { app: this.app, runtime: this.#runtime, retry }));
		}
	}

	/** Any call starts a failed indexing again. The refresh reports how that went. */
	async #retry(): Promise<void> {
		await this.#section?.load().catch(() => undefined);
		this.#refresher.now();
	}

	#follow(engine: Engine, Kind: SectionKind): Section {
		const folds: Folds = {
			has: (key) => this.#folded.has(key),
			set: (keys, folded) => {
				for (const key of keys) this.#folded[folded ? "add" : "delete"](key);
				this.app.workspace.requestSaveLayout();
			},
		};

		this.register(engine.subscribe(() => this.#refresher.soon()));

		return new Kind({ app: this.app, engine, el: this.#sectionEl, folds });
	}

	/** Shows a placeholder in place of the section, or with none, the section. */
	#cover(placeholder: Placeholder | undefined, draw?: () => void): void {
		const { contentEl } = this;
		const hadFocus = contentEl.contains(contentEl.doc.activeElement);

		showPlaceholder(this.#placeholderEl, placeholder);
		this.#sectionEl.hidden = placeholder !== undefined;
		draw?.();

		const focused = contentEl.doc.activeElement;
		if (hadFocus && (!contentEl.contains(focused) || focused?.closest("[hidden]")))
			contentEl.focus();

		this.#passFocusOn();
	}

	#passFocusOn(): void {
		if (this.contentEl.doc.activeElement !== this.contentEl) return;

		if (this.#sectionEl.hidden) this.#placeholderEl.querySelector("button")?.focus();
		else this.#section?.focus();
	}
}
