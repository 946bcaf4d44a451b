// Kept from the start, so that a test's fake timers cannot stall the disk.
const immediate = globalThis.setImmediate;

/** Lets the event loop turn, as real I/O does. A resolved promise would hide races. */
export function nextTask(): Promise<void> {
	return new Promise((resolve) => {
		if (immediate) return void immediate(resolve);

		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => {
			port1.close();
			resolve();
		};
		port2.postMessage(null);
	});
}
