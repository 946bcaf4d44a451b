// Obsidian does not wait for a plugin to unload before it loads the next copy, as on an update. The
// old copy may still hold the port, or be in the middle of a change, so the new one waits for it.
import type { App } from "obsidian";

/** Each copy evaluates main.js afresh, so the two can meet only on an object that both are given. */
const SHUTDOWN = Symbol.for("sparks.shutdown");

/** A copy that hangs must not keep the next from starting. The lock still guards the notes. */
const PATIENCE_MS = 10_000;

/** Resolves once layout is ready and any earlier copy of the plugin has stopped. */
export async function readyToStart(app: App): Promise<void> {
	const earlier = shutdownOf(app);

	await new Promise<void>((resolve) => app.workspace.onLayoutReady(resolve));
	await earlier;
}

export function handOver(app: App, shutdown: Promise<unknown>): void {
	const finished = new Promise<void>((resolve) => {
		const timer = window.setTimeout(resolve, PATIENCE_MS);

		void Promise.allSettled([shutdownOf(app), shutdown]).then(() => {
			window.clearTimeout(timer);
			resolve();
		});
	});

	Reflect.set(app, SHUTDOWN, finished);
}

function shutdownOf(app: App): Promise<void> | undefined {
	return Reflect.get(app, SHUTDOWN) as Promise<void> | undefined;
}
