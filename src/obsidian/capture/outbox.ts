import { Component, Notice, type App } from "obsidian";
import { randomHex } from "../../vault/bytes";
import { toFailure } from "../../vault/errors";
import { Queue } from "../../vault/scheduling";
import { count } from "../../vault/wording";
import { announce, warn } from "../notices";
import { PERSON } from "../person";
import type { Runtime } from "../runtime";
import { StoredList } from "./stored-list";

const RETRY_MS = 30_000;

/** Any change in the vault may lift these, and trying again costs no write. */
const CAUSES = {
	indexing: "It goes into the inbox once Sparks has looked through the vault.",
	no_wiki: "It goes into the inbox once there is a wiki. Run “Sparks: Get started” to make one.",
};

export interface WaitingCapture {
	readonly id: string;
	readonly text: string;
	readonly time: number;
	readonly retry?: boolean;
}

/** Holds each capture on this device from the moment that it is made until the inbox has it. */
export class Outbox extends Component {
	/** Why the captures that are here could not be written. */
	cause: string | undefined;

	readonly #list: StoredList<WaitingCapture>;
	readonly #turns = new Queue();
	#stopWaiting: (() => void) | undefined;
	#isUnloaded = false;

	constructor(
		app: App,
		private readonly runtime: Runtime,
	) {
		super();
		this.#list = new StoredList(app, "sparks-capture-outbox");
	}

	get waiting(): readonly WaitingCapture[] {
		return this.#list.items;
	}

	override onload(): void {
		if (this.waiting.length > 0) void this.flush();
	}

	override onunload(): void {
		this.#isUnloaded = true;
		this.#stopWaiting?.();
	}

	/** The text is kept before this returns. It never rejects, and a notice tells how it went. */
	async send(text: string, time = Date.now()): Promise<void> {
		const id = randomHex(8);

		this.#list.put({ id, text, time });
		await this.flush();

		if (this.#isUnloaded || !this.waiting.some((each) => each.id === id)) return;

		warn(
			this.#list.isSaved
				? `Your capture is kept on this device. ${this.cause}`
				: `Your capture is kept only until Obsidian closes. Copy it from “Sparks: Quick capture”. ${this.cause}`,
		);
	}

	/** Writes what is waiting. Never rejects. */
	flush(): Promise<void> {
		return this.#turns.run(async () => {
			this.#stopWaiting?.();
			this.cause = undefined;

			try {
				await this.#writeAll();
			} catch (error) {
				const { code, error: message } = toFailure(error);

				this.cause = code === "no_wiki" ? CAUSES.no_wiki : `${message} Sparks will try again.`;
			}

			if (this.cause) await this.#tryAgainLater();
		});
	}

	async #writeAll(): Promise<void> {
		const { engine, host } = await this.runtime.session();
		const { capture, captureUnindexed } = await import("../../operations/capture");
		const { waiting } = this;

		for (const item of waiting) {
			const { id, ...request } = item;

			if (this.#isUnloaded) return;
			if (!item.retry) this.#list.put({ ...item, retry: true });

			const result =
				engine.state.phase === "indexing"
					? await captureUnindexed(host, request, PERSON)
					: await engine.run(capture, request, PERSON);

			if (!result) {
				this.cause = CAUSES.indexing;

				return;
			}

			this.#list.remove(id);

			if (waiting.length === 1) announce(`Captured to ${result.path}.`, result);
			else if (item === waiting.at(-1))
				new Notice(`Added ${count(waiting.length, "capture")} to ${result.path}.`);
		}
	}

	async #tryAgainLater(): Promise<void> {
		const session = await this.runtime.session().catch(() => undefined);
		if (this.#isUnloaded) return;

		const again = (): void => {
			this.#stopWaiting?.();
			void this.flush();
		};

		const { cause } = this;
		const engine = cause === CAUSES.indexing || cause === CAUSES.no_wiki ? session?.engine : undefined;
		const isIndexing = (): boolean => engine?.state.phase === "indexing";
		const timer = window.setTimeout(again, cause === CAUSES.indexing && !isIndexing() ? 0 : RETRY_MS);
		const unsubscribe = engine?.subscribe(() => isIndexing() || again());

		this.#stopWaiting = () => {
			window.clearTimeout(timer);
			unsubscribe?.();
		};
	}
}
