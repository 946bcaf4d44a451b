/** Reading changed files into the manifest, building the search index, or writing a change. */
export type WorkKind = "index" | "search" | "change";

export interface Work {
	readonly kind: WorkKind;
	/** In files. */
	readonly done: number;
	readonly total: number;
}

/** Where the engine says how far its jobs have come, for a host that can show it. */
export class WorkBoard {
	readonly #jobs = new Map<WorkKind, Work>();
	readonly #listeners = new Set<() => void>();

	/** The unfinished jobs, the oldest first. */
	get jobs(): readonly Work[] {
		return [...this.#jobs.values()];
	}

	report(kind: WorkKind, done: number, total: number): void {
		this.#jobs.set(kind, { kind, done, total });
		this.#notify();
	}

	/** Call it whether the job worked or not. */
	end(kind: WorkKind): void {
		if (this.#jobs.delete(kind)) this.#notify();
	}

	/** Calls the listener at each step, until the result is called. It must be quick. */
	watch(listener: () => void): () => void {
		this.#listeners.add(listener);

		return () => void this.#listeners.delete(listener);
	}

	#notify(): void {
		for (const listener of this.#listeners) listener();
	}
}
