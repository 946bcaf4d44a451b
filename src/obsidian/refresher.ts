import { Component } from "obsidian";

const SOON_MS = 200;
const LATER_MS = 1500;

/**
 * Decides when a live list loads again. A burst of changes costs one load, and an unbroken stream of
 * them still shows, since the wait is never extended. A load is stale once a newer one has begun.
 */
export class Refresher extends Component {
	readonly #load: (isStale: () => boolean) => Promise<void>;
	readonly #soonMs: number;
	#generation = 0;
	#timer: { id: number; delay: number } | undefined;
	#loading = false;
	#missed = false;

	constructor(load: (isStale: () => boolean) => Promise<void>, soonMs = SOON_MS) {
		super();
		this.#load = load;
		this.#soonMs = soonMs;
	}

	now(): void {
		const generation = ++this.#generation;
		const isStale = (): boolean => generation !== this.#generation;

		this.#cancel();
		this.#loading = true;
		this.#missed = false;

		void this.#load(isStale).finally(() => {
			if (isStale()) return;

			this.#loading = false;
			if (this.#missed) this.soon();
		});
	}

	/** Something changed. During a load it waits for that to end, so that loads never pile up. */
	soon(): void {
		if (this.#loading) this.#missed = true;
		else this.#after(this.#soonMs);
	}

	/** Nothing will say when to look again. */
	later(): void {
		this.#after(LATER_MS);
	}

	override onunload(): void {
		this.#generation++;
		this.#cancel();
	}

	#after(delay: number): void {
		if (this.#timer && this.#timer.delay <= delay) return;

		this.#cancel();
		this.#timer = { id: window.setTimeout(() => this.now(), delay), delay };
	}

	#cancel(): void {
		window.clearTimeout(this.#timer?.id);
		this.#timer = undefined;
	}
}
