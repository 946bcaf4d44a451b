import type { HeldLock, Lock } from "../../vault/host";

/** On a phone no other process writes for Sparks, so taking turns is all the locking needed. */
export function createProcessLock(): Lock {
	let lastTurn = Promise.resolve();

	return {
		async acquire(): Promise<HeldLock> {
			const earlier = lastTurn;
			let endTurn: () => void;

			lastTurn = new Promise((resolve) => (endTurn = resolve));
			await earlier;

			return {
				confirm: () => Promise.resolve(),
				release: () => Promise.resolve(endTurn()),
			};
		},
	};
}
