import { Platform } from "obsidian";
import type { Bridge } from "../../mcp/bridge";
import type { Caller } from "../../operations/operation";
import { Listeners } from "../listeners";
import { explain, warn } from "../notices";
import type { Runtime } from "../runtime";
import { announcingIngests } from "./announce-ingests";
import type { BridgeStore } from "./bridge-store";

export type BridgeState =
	| { readonly phase: "off" | "starting" }
	| { readonly phase: "on"; readonly url: string }
	| { readonly phase: "failed"; readonly error: string };

/** Keeps the bridge as its settings say. Starts and stops take turns, so the last wish wins. */
export class BridgeSwitch {
	readonly changes = new Listeners();
	/** Hears of each call that comes through the companion, which has no token. */
	readonly relayedCalls = new Listeners<[caller: Caller]>();
	readonly #runtime: Runtime;
	readonly #version: string;
	#state: BridgeState = { phase: "off" };
	#running: Bridge | undefined;
	#lastTurn = Promise.resolve();
	#unloaded = false;

	constructor(
		readonly store: BridgeStore,
		runtime: Runtime,
		version: string,
	) {
		this.#runtime = runtime;
		this.#version = version;
	}

	get state(): BridgeState {
		return this.#state;
	}

	/** Starts it if it was left on. */
	resume(): Promise<void> {
		return this.#takeTurn();
	}

	setEnabled(enabled: boolean): Promise<void> {
		this.store.change({ enabled });

		return this.#takeTurn();
	}

	/** Undefined picks a free port, which is then kept. */
	setPort(port: number | undefined): Promise<void> {
		this.store.change({ port });

		return this.#takeTurn();
	}

	/** Stops it for good, and leaves the settings as they are. */
	unload(): Promise<void> {
		this.#unloaded = true;

		return this.#takeTurn();
	}

	#isWanted(): boolean {
		return Platform.isDesktop && this.store.settings.enabled && !this.#unloaded;
	}

	#takeTurn(): Promise<void> {
		this.#lastTurn = this.#lastTurn
			.then(() => this.#followSettings())
			.catch((error: unknown) => this.#fail(error));

		return this.#lastTurn;
	}

	async #followSettings(): Promise<void> {
		const running = this.#running;

		if (running && (!this.#isWanted() || running.port !== this.store.settings.port)) {
			this.#running = undefined;
			await running.stop();
		}

		if (!this.#running && this.#isWanted()) {
			this.#enter({ phase: "starting" });
			this.#running = await this.#start();
		}

		this.#enter(this.#running ? { phase: "on", url: this.#running.url } : { phase: "off" });
	}

	async #start(): Promise<Bridge> {
		const { host, engine } = await this.#runtime.session();
		const { startBridge } = await import("../../mcp/bridge");
		const { port } = this.store.settings;

		const running = await startBridge({
			engine: announcingIngests({ app: this.#runtime.app, engine }),
			vaultRoot: host.vault.root,
			version: this.#version,
			port,
			clients: () => this.store.clients(),
			onRequest: (client) => this.store.noteUse(client),
			onRelayedCall: (caller) => this.relayedCalls.notify(caller),
		});

		// Agents are set up with the address, so the first port is kept from then on.
		if (this.store.settings.port === undefined && port === undefined && !this.#unloaded) {
			this.store.change({ port: running.port });
		}

		return running;
	}

	#fail(error: unknown): void {
		if (this.#unloaded) return;

		const reason = explain(error);

		this.#enter({ phase: "failed", error: reason });
		warn(`The Sparks bridge could not start: see Settings → Sparks. ${reason}`);
	}

	#enter(state: BridgeState): void {
		this.#state = state;
		this.changes.notify();
	}
}
