import type { Clock } from "./host";

/** Short enough to leave room for input and painting in a 60 Hz frame. */
const SLICE_MS = 8;

/** Runs tasks one at a time, in the order given. A task's failure is its caller's alone. */
export class Queue {
	#last: Promise<unknown> = Promise.resolve();
	#waiting = 0;

	/** Whether any task has yet to start. */
	get hasWaiting(): boolean {
		return this.#waiting > 0;
	}

	run<T>(task: () => Promise<T> | T): Promise<T> {
		const result = this.#last.then(() => {
			this.#waiting--;

			return task();
		});

		this.#waiting++;
		this.#last = result.catch(() => undefined);

		return result;
	}

	/** Resolves once all that was queued so far has ended. */
	async drained(): Promise<void> {
		await this.#last;
	}
}

/** Await the result between the steps of long work. It pauses only when a slice is used up. */
export function pacer(clock: Clock): () => Promise<void> {
	let sliceStart = clock.elapsed();

	return async () => {
		if (clock.elapsed() - sliceStart < SLICE_MS) return;

		await clock.pause();
		sliceStart = clock.elapsed();
	};
}

export function* inBatches<T>(items: readonly T[], size: number): Generator<T[]> {
	for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
