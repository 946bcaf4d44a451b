import type { Clock } from "../../vault/host";

export const windowClock: Clock = {
	now: () => Date.now(),
	utcOffset: (time) => -new Date(time).getTimezoneOffset(),
	elapsed: () => performance.now(),

	after(milliseconds, callback) {
		const timer = window.setTimeout(callback, milliseconds);

		return () => window.clearTimeout(timer);
	},

	pause() {
		return new Promise((resolve) => {
			const { port1, port2 } = new MessageChannel();

			port1.onmessage = () => {
				port1.close();
				resolve();
			};
			port2.postMessage(undefined);
		});
	},
};
