import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { showProgress } from "../../src/cli/progress";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function drawnWhileIndexing(isTTY: boolean, milliseconds: number) {
	const write = vi.fn();
	const subscribe = vi.fn(() => () => undefined);
	const state = { phase: "indexing", done: 40, total: 90 } as const;

	showProgress({ state, subscribe, started: Promise.resolve() }, { isTTY, write });
	vi.advanceTimersByTime(milliseconds);
	for (const [listener] of subscribe.mock.calls) listener();
	await Promise.resolve();

	return write.mock.calls.flat();
}

it("counts files on a terminal during long work, and then clears the line", async () => {
	expect(await drawnWhileIndexing(true, 1_000)).toEqual([
		"\r\x1b[KIndexing 40 of 90 files",
		"\r\x1b[K",
	]);
});

it("is silent for quick work, and in a pipe", async () => {
	expect(await drawnWhileIndexing(true, 50)).toEqual([]);
	expect(await drawnWhileIndexing(false, 1_000)).toEqual([]);
});
