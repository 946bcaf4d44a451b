import { expect, it } from "vitest";
import { createProcessLock } from "../../../src/obsidian/host/process-lock";

it("lets one writer in at a time, in order", async () => {
	const lock = createProcessLock();
	const steps = [];

	await Promise.all(
		["a", "b", "c"].map(async (name) => {
			const held = await lock.acquire();

			steps.push(`${name} in`);
			await new Promise((resolve) => setImmediate(resolve));
			steps.push(`${name} out`);
			await held.release();
		}),
	);

	expect(steps).toEqual(["a in", "a out", "b in", "b out", "c in", "c out"]);
});
