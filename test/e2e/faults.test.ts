// Short runs of `npm run test:faults`. Each rejects if its oracle finds anything amiss.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { copyBuild, type BuildCopy } from "../faults/build-copy";
import { crowd } from "../faults/crowd";
import { damageJournal, damageStores, STORES, type Store } from "../faults/damage";
import { fillDisk } from "../faults/full-disk";
import { killBefore, killRepeatedly } from "../faults/kills";
import type { HostName } from "../faults/product";
import { makeReadOnly } from "../faults/read-only";
import { DEEDS, syncMidChange, type DeedName } from "../faults/sync-tool";
import { Tally, Trial, type Setting } from "../faults/trial";

let build: BuildCopy;

function on(host: HostName): Setting {
	return { build, host, seed: Number(process.env.SPARKS_SEED ?? 1), tally: new Tally() };
}

describe.skipIf(process.platform === "win32")("the built product survives", () => {
	beforeAll(async () => void (build = await copyBuild()));
	afterAll(() => build.remove());

	test.each([
		["command", 4],
		["plugin", 1],
	] as const)("SIGKILL of the %s inside a change", async (host, kills) => {
		const setting = on(host);

		await killRepeatedly(setting, { kills });
		expect(setting.tally.of("kills")).toBe(kills);
	});

	test("but not with its journal taken away, and the oracle says so", async () => {
		await Trial.run(on("command"), async (trial) => {
			await trial.product.start();

			const target = await trial.approach("ingest", "finalize");

			await killBefore(trial, target, "inbox.md");
			rmSync(trial.vault.journal()!);
			trial.vault.ageLock();
			await trial.product.start();

			await expect(trial.resume(target)).rejects.toThrow("Half of a change");
		});
	});

	test("eight clients and the command, while a person types", async () => {
		const setting = on("plugin");

		await crowd(setting, { rounds: 1 });
		expect(setting.tally.of("lines typed in a crowd")).toBeGreaterThan(0);
	});

	test("a full disk", async () => {
		const setting = on("command");

		await fillDisk(setting, { times: 4 });
		expect(setting.tally.of("full disks (injected)")).toBe(4);
	});

	test("read-only files and folders", async () => {
		const setting = on("command");

		await makeReadOnly(setting, { obstacles: ["a note", "a folder", "the vault"] });
		expect(setting.tally.of("read-only obstacles that gave io_error")).toBeGreaterThan(0);
	});

	test("damage to all of its own files", async () => {
		const setting = on("command");
		const stores = Object.keys(STORES).filter((store) => store !== "home records") as Store[];

		await damageStores(setting, { rounds: [[stores, "zeroed in the middle"]] });
		await damageJournal(setting, { damages: ["garbage"] });
		expect(setting.tally.of("files damaged")).toBeGreaterThan(stores.length);
	});

	test("a sync tool at work inside a change", async () => {
		const setting = on("command");
		const deeds = Object.keys(DEEDS) as DeedName[];

		await syncMidChange(setting, { deeds });
		expect(setting.tally.of("syncs inside a change")).toBe(deeds.length);
	});
});
