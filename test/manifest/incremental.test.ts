import fc from "fast-check";
import { expect, test } from "vitest";
import { createEngine, type Engine } from "../../src/operations/engine";
import { lint } from "../../src/operations/lint";
import { propertyRuns } from "../support/property-runs";
import { MemoryDisk, MemoryHost } from "../support/memory-host";
import { PERSON } from "../support/test-vault";
import { tablesOf } from "./tables";
import { diskStep, startingFiles, takeStep } from "./vault-steps";

const { numRuns, seed } = propertyRuns(15);

const FROM_THE_PAST = ["stale-pages", "modified-sources"];

/** A few changes to the disk, and what becomes of the engine around them. */
const round = fc.record({
	steps: fc.array(diskStep, { minLength: 1, maxLength: 3 }),
	engine: fc.constantFrom("runs", "runs", "runs", "runs", "saves", "is closed", "is killed"),
});

function start(disk: MemoryDisk, watch = true) {
	const host = new MemoryHost(disk, { watch });

	return { host, engine: createEngine(host) };
}

/** Undefined while the profile is broken, when nothing is promised but the refusal. */
async function lintOf(engine: Engine) {
	return engine.run(lint, {}, PERSON, { live: true }).catch((error) => {
		if (error.code !== "invalid_profile") throw error;
	});
}

async function stateOf(engine: Engine) {
	const tables = await tablesOf(engine);
	const result = await lintOf(engine);

	// Staleness comes from what this device has seen, which a rebuild cannot know.
	return (
		result && {
			tables,
			issues: result.issues.filter(({ check }) => !FROM_THE_PAST.includes(check)),
			causes: result.causes.filter(({ check }) => !FROM_THE_PAST.includes(check)),
			counts: { ...result.counts, "stale-pages": 0, "modified-sources": 0 },
		}
	);
}

/** What a new engine makes of the same files: from nothing, or from the saved manifest. */
async function afresh<T>(disk: MemoryDisk, cache: boolean, look: (engine: Engine) => Promise<T>) {
	const copy = new MemoryDisk();

	copy.clock.time = disk.clock.time;
	disk.files.forEach((file, path) => copy.files.set(path, file));
	if (cache) disk.cache.forEach((bytes, key) => copy.cache.set(key, bytes));

	const { engine } = start(copy);

	return look(engine).finally(() => engine.close());
}

test(
	"whatever happens to a vault, the manifest and lint are those of a rebuild",
	{ timeout: Math.max(60_000, numRuns * 1_000) },
	async () => {
		const history = fc.array(round, { minLength: 3, maxLength: 10 });

		const property = fc.asyncProperty(
			startingFiles,
			history,
			fc.boolean(),
			async (files, rounds, watch) => {
				const disk = new MemoryDisk({ ...files, "Sparks.md": "" });
				let { host, engine } = start(disk, watch);

				try {
					await lintOf(engine);

					for (const { steps, engine: fate } of rounds) {
						if (fate === "is killed") host.kill();
						if (fate.startsWith("is")) await engine.close();

						for (const step of steps) takeStep(disk, step);

						if (fate === "saves") disk.clock.advance(60_000);
						if (fate.startsWith("is")) ({ host, engine } = start(disk, watch));

						const notes = disk.notes();

						expect(await stateOf(engine)).toEqual(await afresh(disk, false, stateOf));
						expect(disk.notes()).toEqual(notes);
					}

					// Staleness too must be what a full lint of the same manifest finds.
					const last = await lintOf(engine);

					await engine.close();
					expect(last).toEqual(await afresh(disk, true, lintOf));
				} finally {
					await engine.close();
				}
			},
		);

		await fc.assert(property, { numRuns, seed });
	},
);
