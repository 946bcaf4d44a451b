import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runSparks } from "../support/cli";
import { startPlugin } from "../support/plugin";
import { unpack } from "./real-wikis";

/** The notes in each wiki's page folders, less its indexes and its log. */
const PAGES = { hyperv0id: 348, steuerrecht: 1_450, "21ideas": 154 };

function stampsIn(vault: string) {
	return readdirSync(vault, { recursive: true, encoding: "utf8" })
		.filter((path) => !path.startsWith(".obsidian"))
		.map((path) => [path, statSync(join(vault, path)).mtimeMs]);
}

describe.each(Object.entries(PAGES))("%s", (name, pages) => {
	it("works with no set-up, the same in Obsidian as on the folder, and no file changes", async () => {
		const vault = unpack(name);
		const stamps = stampsIn(vault);

		const sparks = async (command) =>
			JSON.parse((await runSparks([command, "--json", "--vault", vault])).stdout);

		const answers = async () => ({
			lint: await sparks("lint"),
			contract: await sparks("describe"),
		});

		expect(await sparks("status")).toMatchObject({ host: "folder", profile: "inferred", pages });

		const fromFolder = await answers();
		const plugin = await startPlugin(vault);

		try {
			expect(await sparks("status")).toMatchObject({
				host: "obsidian",
				profile: "inferred",
				pages,
			});
			expect(fromFolder.lint.total).toBeGreaterThan(0);
			expect(await answers()).toEqual(fromFolder);
		} finally {
			await plugin.stop();
		}

		expect(stampsIn(vault)).toEqual(stamps);
	});
});
