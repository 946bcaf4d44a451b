import { guarded } from "./failures";

export type Timers = Pick<Window, "setTimeout" | "clearTimeout">;

/** Makes `debounce` on one window's timers, so that its pending calls end with that window. */
export function debounceOn(timers: Timers) {
	return function debounce<T extends unknown[], V>(
		callback: (...args: T) => V,
		timeout = 0,
		resetTimer = false,
	) {
		let pending: { args: T; timer: number } | undefined;

		function debounced(...args: T) {
			if (resetTimer) debounced.cancel();
			pending = {
				args,
				timer: pending?.timer ?? timers.setTimeout(() => guarded(debounced.run), timeout),
			};

			return debounced;
		}

		debounced.cancel = () => {
			timers.clearTimeout(pending?.timer);
			pending = undefined;

			return debounced;
		};

		debounced.run = () => {
			const args = pending?.args;
			debounced.cancel();

			return args && callback(...args);
		};

		return debounced;
	};
}

export const debounce = debounceOn(globalThis as unknown as Timers);
