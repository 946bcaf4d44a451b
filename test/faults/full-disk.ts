// The disk fills at a random step of a change, and stays full until the call has answered.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assertSettled, differingPaths } from "./oracle";
import type { Step, Verdict } from "./probe";
import { Refusal } from "./product";
import { Trial, type Setting } from "./trial";

const BLOCK = 4096;

/** A real file system of a few megabytes. Undefined where this user may not mount one. */
export function mountSmallDisk(): { folder: string; unmount(): void } | undefined {
	const folder = mkdtempSync(join(tmpdir(), "sparks-disk-"));

	try {
		execFileSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], { stdio: "ignore" });
	} catch {
		rmdirSync(folder);

		return undefined;
	}

	return {
		folder,

		unmount() {
			execFileSync("umount", [folder]);
			rmdirSync(folder);
		},
	};
}

/** With `parent` from `mountSmallDisk` the disk really fills. Without, the probe gives ENOSPC. */
export function fillDisk(setting: Setting, { times }: { times: number }): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, random, tally } = trial;
		const ballast = setting.parent && join(setting.parent, "ballast");
		const kind = ballast ? "real" : "injected";

		const refuse = ({ action }: Step): Verdict | undefined =>
			action === "remove" || action === "rename"
				? undefined
				: { fault: "refuse", share: random.share() };

		await product.start();
		await trial.rehearse();

		for (let filled = 0; filled < times;) {
			const target = await trial.approach();

			const { struck, failure } = await trial.strike(target.call, (step) => {
				if (ballast) return fillUp(ballast);

				product.onStep = refuse;

				return refuse(step);
			});

			if (ballast) rmSync(ballast, { force: true });

			if (failure) {
				assert.ok(failure instanceof Refusal, String(failure));
				assert.match(failure.message, /ENOSPC/);
				tally.add(`full disks (${kind}) that gave ${failure.code}`);
			}

			if (failure instanceof Refusal && failure.code !== "outcome_unknown") {
				assert.deepEqual(differingPaths(target.before, vault.notes()), []);
				assertSettled(vault);
			} else if (vault.journal()) {
				await product.quit();
				await product.start();
			}

			if (struck) {
				filled++;
				tally.add(`full disks (${kind})`);
			}

			await trial.resume(target);
		}

		await product.quit();
	});
}

function fillUp(ballast: string): void {
	for (const size of [256 * BLOCK, BLOCK]) {
		try {
			for (;;) appendFileSync(ballast, Buffer.alloc(size));
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
		}
	}
}
