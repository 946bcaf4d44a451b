import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../node/scratch";
import { runSparks } from "../support/cli";
import { linked, PRIVATE, WIKIS } from "../vault/inference/wikis";

test("adopt shows what it found, and writes only when told to", async () => {
	const cwd = scratchFolder({ ...WIKIS.topics, ...PRIVATE });
	const { stdout } = await runSparks(["adopt"], { cwd });

	expect(stdout).toMatch(/page_folders: cardiology, concepts, entities\n +12 pages/);
	expect(stdout).toMatch(/Out of agents’ reach: Journal\/[^]*Nothing was written/);
	expect(existsSync(join(cwd, "Sparks.md"))).toBe(false);

	const flags = ["--set", "required=title,type", "--mark-sources", "--yes", "--json"];

	expect(JSON.parse((await runSparks(["adopt", ...flags], { cwd })).stdout)).toMatchObject({
		written: ["Sparks.md", "ingested.md"],
		sources_marked: 1,
	});
	expect(readFileSync(join(cwd, "Sparks.md"), "utf8")).toContain(
		"required:\n  - title\n  - type\nt",
	);
});

test("--pages adopts a folder in which no wiki can be seen", async () => {
	const cwd = scratchFolder({ ...PRIVATE, ...linked("Birds/a", 2) });
	const { stdout } = await runSparks(["adopt", "--pages", "Birds", "--yes"], { cwd });

	expect(stdout).toMatch(/2 pages[^]*Wrote the wiki’s shape to Sparks\.md/);
});
