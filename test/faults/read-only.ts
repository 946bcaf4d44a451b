// A file or a folder that a change needs is read-only, for a user who is not root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { assertNothingLost, differingPaths } from "./oracle";
import { Refusal } from "./product";
import { Trial, type Setting, type Target } from "./trial";

const NOBODY = 65534;

/** Each gives the arguments of `chmod` that follow the mode. */
export const OBSTACLES = {
	"a note": (trial, { job }) => [trial.vault.at(trial.random.pick(job.touched))],
	"a folder": (trial, { job }) => [dirname(trial.vault.at(trial.random.pick(job.touched)))],
	"the state folder": ({ vault }) => ["-R", vault.at(".sparks")],
	"the vault": ({ vault }) => ["-R", vault.root],
	"the Sparks home": ({ vault }) => ["-R", vault.home],
} satisfies Record<string, (trial: Trial, target: Target) => string[]>;

export type Obstacle = keyof typeof OBSTACLES;

export function makeReadOnly(
	setting: Setting,
	{ obstacles }: { obstacles: readonly Obstacle[] },
): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, tally } = trial;

		if (process.getuid!() === 0) {
			product.user = NOBODY;
			vault.giveTo(NOBODY);
		}

		await product.start();

		for (const obstacle of obstacles) {
			const target = await trial.approach();
			const paths = OBSTACLES[obstacle](trial, target);

			trial.story.push(`read-only: ${paths.at(-1)}`);
			chmod("a-w", paths);

			const failure: unknown = await target.call.send(product).then(
				() => undefined,
				(error) => error,
			);

			if (failure) {
				assert.ok(failure instanceof Refusal, String(failure));
				assert.equal(failure.code, "io_error", failure.message);
				assert.match(failure.message, /EACCES/);
				assert.deepEqual(differingPaths(target.before, vault.notes()), []);
				tally.add("read-only obstacles that gave io_error");
			}

			assertNothingLost(vault);
			assert.ok((await product.call("search", { query: "thought" })).total > 0);

			chmod("u+w", paths);
			await trial.resume(target);
			tally.add("read-only obstacles");
		}

		await product.quit();
	});
}

function chmod(mode: string, paths: string[]): void {
	execFileSync("chmod", [...paths.slice(0, -1), mode, paths.at(-1)!]);
}
