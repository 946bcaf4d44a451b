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
		if (this.waiting.length > 0) void this.#flush();
	}

	override onunload(): void {
		this.#isUnloaded = true;
		this.#stopWaiting?.();
	}

	/** The text is kept before this returns. It never rejects, and a notice tells how it went. */
	send(text: string, time = Date.now()): Promise<void> {
		this.#list.put({ id: randomHex(8), text, time });

		return this.#flush({ asked: true });
	}

	/** Writes what is waiting. Unasked, it tells only of an obstacle that is new and will not pass. */
	#flush({ asked = false } = {}): Promise<void> {
		return this.#turns.run(async () => {
			const before = this.cause;

			this.#stopWaiting?.();
			this.cause = await this.#writeAll().catch(causeOf);

			if (this.cause === undefined || this.#isUnloaded) return;
			if (asked || (this.cause !== before && this.cause !== CAUSES.indexing)) this.#tell();

			await this.#tryAgainLater();
		});
	}

	#tell(): void {
		const keeping = this.#list.isSaved
			? "Your capture is kept on this device."
			: "Your capture is kept only until Obsidian closes. Copy it from “Sparks: Quick capture”.";

		warn(`${keeping} ${this.cause}`);
	}

	/** Answers with the reason, if it had to leave some. */
	async #writeAll(): Promise<string | undefined> {
		const { engine, host } = await this.runtime.session();
		const { capture, captureUnindexed } = await import("../../operations/capture");
		const { waiting } = this;

		for (const item of waiting) {
			const { id, ...request } = item;

			if (this.#isUnloaded) break;
			if (!item.retry) this.#list.put({ ...item, retry: true });

			const result =
				engine.state.phase === "indexing"
					? await captureUnindexed(host, request, PERSON)
					: await engine.run(capture, request, PERSON);

			if (!result) return CAUSES.indexing;

			this.#list.remove(id);

			if (waiting.length === 1) announce(`Captured to ${result.path}.`, result);
			else if (item === waiting.at(-1))
				new Notice(`Added ${count(waiting.length, "capture")} to ${result.path}.`);
		}

		return undefined;
	}

	async #tryAgainLater(): Promise<void> {
		const session = await this.runtime.session().catch(() => undefined);
		if (this.#isUnloaded) return;

		const again = (): void => {
			this.#stopWaiting?.();
			void this.#flush();
		};

		const { cause } = this;
		const engine =
			cause === CAUSES.indexing || cause === CAUSES.no_wiki ? session?.engine : undefined;
		const isIndexing = (): boolean => engine?.state.phase === "indexing";
		const timer = window.setTimeout(
			again,
			cause === CAUSES.indexing && !isIndexing() ? 0 : RETRY_MS,
		);
		const unsubscribe = engine?.subscribe(() => isIndexing() || again());

		this.#stopWaiting = () => {
			window.clearTimeout(timer);
			unsubscribe?.();
		};
	}
}

function causeOf(error: unknown): string {
	const { code, error: message } = toFailure(error);

	return code === "no_wiki" ? CAUSES.no_wiki : `${message} Sparks will try again.`;
}
