import type { Engine } from "../operations/engine";
import { count } from "../vault/wording";

const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Counts the files on a terminal, if indexing takes long enough to wonder about. */
export function showProgress(
	engine: Pick<Engine, "state" | "started" | "subscribe">,
	terminal: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
): void {
	if (!terminal.isTTY) return;

	let nextDraw = Date.now() + QUIET_MILLISECONDS;
	let drawn = false;

	const unsubscribe = engine.subscribe(() => {
		const { state } = engine;
		if (state.phase !== "indexing" || Date.now() < nextDraw) return;

		terminal.write(`${CLEAR_LINE}Indexing ${state.done} of ${count(state.total, "file")}`);
		nextDraw = Date.now() + REDRAW_MILLISECONDS;
		drawn = true;
	});

	void engine.started.then(() => {
		unsubscribe();
		if (drawn) terminal.write(CLEAR_LINE);
	});
}
