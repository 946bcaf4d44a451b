export class Listeners<Arguments extends unknown[] = []> {
	readonly #listeners = new Set<(...args: Arguments) => void>();

	/** Calls the listener on each `notify`, until the returned function is called. */
	add(listener: (...args: Arguments) => void): () => void {
		this.#listeners.add(listener);

		return () => void this.#listeners.delete(listener);
	}

	notify(...args: Arguments): void {
		for (const listener of [...this.#listeners]) listener(...args);
	}
}
