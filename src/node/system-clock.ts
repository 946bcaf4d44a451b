// Node's own timers, by import: in Electron the globals are the window's, which slows them to one
// a second while it is hidden.
import * as timers from "node:timers";
import type { Clock } from "../vault/host";

const SLICE_MILLISECONDS = 4;

export const systemClock: Clock = {
	now: () => Date.now(),
	utcOffset: (time) => 0 - new Date(time).getTimezoneOffset(),
	elapsed: () => performance.now(),

	after(milliseconds, callback) {
		const timer = timers.setTimeout(callback, milliseconds);

		return () => timers.clearTimeout(timer);
	},

	pause: () => new Promise((resolve) => timers.setImmediate(resolve)),
};

export function sleep(milliseconds: number): Promise<void> {
	return new Promise((resolve) => systemClock.after(milliseconds, resolve));
}

/** Cuts synchronous work into slices: `if (slice.isOver()) await slice.next()`. */
export class TimeSlice {
	#start = systemClock.elapsed();

	isOver(): boolean {
		return systemClock.elapsed() - this.#start > SLICE_MILLISECONDS;
	}

	async next(): Promise<void> {
		await systemClock.pause();
		this.#start = systemClock.elapsed();
	}
}
