// The vault's folder goes away, as an unplugged drive's does, and comes back with Sparks running.
import assert from "node:assert/strict";
import { existsSync, renameSync } from "node:fs";
import { Refusal } from "./product";
import { Trial, type Setting } from "./trial";

export function unplug(setting: Setting, { times }: { times: number }): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, tally } = trial;
		const away = `${vault.root}-away`;

		const plugBackIn = (): void => {
			assert.ok(!existsSync(vault.root), "The vault's folder was made anew.");
			renameSync(away, vault.root);
			vault.ageLock();
		};

		await product.start();

		const idle = await trial.approach("move", "move");

		renameSync(vault.root, away);
		await assert.rejects(idle.call.send(product), Refusal);
		plugBackIn();
		await product.call("scan");
		await trial.resume(idle);
		tally.add("unplugged while idle");

		while (tally.of("unplugged inside a change") < times) {
			const target = await trial.approach();
			let isAway = false;

			const { failure } = await trial.strike(target.call, ({ action }) => {
				// Obsidian's own mkdir makes every parent, and by now the plugin has looked for the root.
				isAway = action !== "mkdir" || setting.host === "command";
				if (isAway) renameSync(vault.root, away);
			});

			assert.ok(!failure || failure instanceof Refusal, String(failure));

			if (isAway) {
				plugBackIn();
				tally.add("unplugged inside a change");
			}

			if (vault.journal()) await product.quit().then(() => product.start());

			await product.call("scan");
			await trial.resume(target);
		}

		await product.quit();
	});
}
