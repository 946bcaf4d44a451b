import { type App, type CachedMetadata, Component, type TFile } from "obsidian";
import type { Scratch } from "./scratch";

const POLL_MS = 10;

/** One thing that Sparks takes for granted about the app. */
export interface Assumption {
	/** Stands in the report, so it never changes. */
	readonly id: string;
	readonly title: string;
	/** When to give up on it as hung, if not after the usual time. */
	readonly limitMs?: number;
	/** Why it cannot be tried on this device, if so. */
	skip?(app: App): string | undefined;
	/** Throws if it does not hold. It may answer with what it saw of behaviour that is undocumented. */
	test(trial: Trial): Promise<string | void> | string | void;
}

/** Its message goes into the report, so it holds our own words, and never what the app answered. */
export class Disproved extends Error {}

export function insist(holds: unknown, otherwise: string): asserts holds {
	if (!holds) throw new Disproved(otherwise);
}

/** What one assumption is tried with. Whatever is registered with it ends when the trial does. */
export class Trial extends Component {
	#isOver = false;

	constructor(
		readonly app: App,
		readonly scratch: Scratch,
		/** How long to wait for something that the app does by itself. */
		private readonly patienceMs: number,
		readonly signal: AbortSignal,
	) {
		super();
	}

	override onunload(): void {
		this.#isOver = true;
	}

	/** Waits for the first answer that is not empty. */
	async until<T>(look: () => T | false | null | undefined, otherwise: string): Promise<T> {
		const deadline = performance.now() + this.patienceMs;

		for (;;) {
			const found = look();
			if (found) return found;

			insist(performance.now() < deadline && !this.#isOver && !this.signal.aborted, otherwise);
			await new Promise((resolve) => window.setTimeout(resolve, POLL_MS));
		}
	}

	/** Makes a note, and waits until Obsidian has indexed it. */
	async indexed(name: string, content: string | Uint8Array): Promise<CachedMetadata> {
		const file = await this.scratch.create(name, content);

		return this.until(
			() => this.app.metadataCache.getFileCache(file),
			"A new note was never indexed.",
		);
	}

	async bytesOf(file: TFile): Promise<Uint8Array> {
		return new Uint8Array(await this.app.vault.readBinary(file));
	}
}
