import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runSparks } from "../support/cli";
import { startPlugin } from "../support/plugin";
import { unpack } from "./real-wikis";

const ANY_VALUES = "types: []\nmaturities: []";

const PROFILES = {
	hyperv0id: "required: [title, type, tags, created, last_updated]\nupdated_keys: [last_updated]",
	steuerrecht: "source_folders: [raw, archive]\nrequired: [tags, sources, created, updated]",
	"21ideas":
		"page_folders: [wiki-en, wiki-ru]\nlog: docs/log.md\nrequired: [title, category, sources]",
};

describe.each(Object.entries(PROFILES))("%s", (name, profile) => {
	it("has the same lint from Obsidian's cache as from the folder", async () => {
		const vault = unpack(name);
		const sparks = async (command) =>
			JSON.parse((await runSparks([command, "--json", "--vault", vault])).stdout);

		writeFileSync(join(vault, "Sparks.md"), `---\n${profile}\n${ANY_VALUES}\n---\n`);

		const fromFolder = await sparks("lint");
		const plugin = await startPlugin(vault);

		try {
			expect(await sparks("status")).toMatchObject({ host: "obsidian", warnings: [] });
			expect(fromFolder.total).toBeGreaterThan(0);
			expect(await sparks("lint")).toEqual(fromFolder);
		} finally {
			await plugin.stop();
		}
	});
});
