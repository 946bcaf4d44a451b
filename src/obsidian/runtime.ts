import type { App } from "obsidian";
import type { Engine } from "../operations/engine";
import { SparksError } from "../vault/errors";
import type { ObsidianHost } from "./host/open-host";
import { explain, warn } from "./notices";

export interface Session {
	readonly host: ObsidianHost;
	readonly engine: Engine;
}

/**
 * The engine's life inside the plugin. Its code is imported only when it starts, so that zod and
 * SQLite cost Obsidian's own start-up nothing.
 */
export class Runtime {
	readonly app: App;
	readonly #mayStart: Promise<void>;
	#session: Promise<Session> | undefined;
	#opened: Session | undefined;
	#stopped = false;

	constructor(app: App, mayStart: Promise<void>) {
		this.app = app;
		this.#mayStart = mayStart;
	}

	/** Starts indexing, and tells the person if it cannot. */
	async start(): Promise<void> {
		try {
			await this.session();
		} catch (error) {
			if (!this.#stopped) warn(`Sparks could not start. ${explain(error)}`);
		}
	}

	/** Starts the engine if need be. After a failure, the next call tries again. */
	session(): Promise<Session> {
		this.#session ??= this.#open().catch((error: unknown) => {
			this.#session = undefined;
			throw error;
		});

		return this.#session;
	}

	/** May be called at any moment. A start that is under way gives up at its next step. */
	async stop(): Promise<void> {
		const opened = this.#opened;

		this.#stopped = true;
		this.#opened = undefined;

		try {
			await opened?.engine.close();
		} finally {
			await opened?.host.close();
		}
	}

	async #open(): Promise<Session> {
		await this.#mayStart;
		if (this.#stopped) throw stopped();

		const { openHost } = await import("./host/open-host");
		const { createEngine } = await import("../operations/engine");
		const host = await openHost(this.app);

		if (this.#stopped) {
			await host.close();
			throw stopped();
		}

		return (this.#opened = { host, engine: createEngine(host) });
	}
}

function stopped(): SparksError {
	return new SparksError("busy", "Sparks is turned off. Turn it on under Community plugins.");
}
