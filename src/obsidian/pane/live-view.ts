import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { Engine } from "../../operations/engine";
import { SparksError } from "../../vault/errors";
import { LIVE, PERSON } from "../person";
import { Refresher } from "../refresher";
import type { Runtime } from "../runtime";
import { indexing, obstacle } from "./obstacles";
import type { Placeholder } from "./placeholder";

/**
 * A sidebar view that follows the vault while it is in sight, or says why it has nothing to show.
 * Obsidian waits for `onOpen` before it calls layout ready, so that must not wait for the engine.
 */
export abstract class LiveView extends ItemView {
	protected readonly refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	readonly #runtime: Runtime;
	#attached: Promise<void> | undefined;
	#missedWhileHidden = false;

	constructor(leaf: WorkspaceLeaf, runtime: Runtime) {
		super(leaf);
		this.#runtime = runtime;
	}

	override onResize(): void {
		if (this.#missedWhileHidden) this.refresher.now();
	}

	/** Called once, when the engine has started. It may still be indexing. */
	protected attach(engine: Engine): Promise<void> {
		this.register(engine.subscribe(() => this.refresher.soon()));

		return Promise.resolve();
	}

	/** Asks an engine that is ready, and draws the answer unless it is stale. */
	protected abstract drawFrom(engine: Engine, isStale: () => boolean): Promise<void>;

	protected abstract showInstead(placeholder: Placeholder): void;

	async #refresh(isStale: () => boolean): Promise<void> {
		// Obsidian promises no event when a view comes back into sight, so a hidden one keeps looking.
		this.#missedWhileHidden = !this.contentEl.isShown();
		if (this.#missedWhileHidden) return this.refresher.later();

		try {
			const { engine } = await this.#runtime.session();
			if (isStale()) return;

			await (this.#attached ??= this.attach(engine));
			if (isStale()) return;

			const { state } = engine;

			if (state.phase === "indexing") return this.showInstead(indexing(state.done, state.total));

			// Asking would make the engine try again, fail again, and call for another refresh.
			if (state.phase === "failed") throw new SparksError("io_error", state.error);

			await this.drawFrom(engine, isStale);
		} catch (error) {
			if (isStale()) return;

			const retry = (): Promise<void> => this.#retry();

			this.showInstead(obstacle(error, { app: this.app, runtime: this.#runtime, retry }));
		}
	}

	/** Any call starts a failed indexing again. The refresh reports how that went. */
	async #retry(): Promise<void> {
		const { status } = await import("../../operations/vault");

		await this.#runtime
			.session()
			.then(({ engine }) => engine.run(status, {}, PERSON, LIVE))
			.catch(() => undefined);

		this.refresher.now();
	}
}
