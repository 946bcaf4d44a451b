import { expect, test } from "vitest";
import { OPERATIONS } from "../../src/operations/catalogue";
import { newWiki, openVault } from "../support/test-vault";
import { WIKIS } from "../vault/inference/wikis";

test("the contract is worded for the profile, and the house rules follow it", async () => {
	const text = await openVault({
		"Sparks.md":
			"---\npage_folders: [pages]\nchecks_off: [orphans]\nrules: [AGENTS]\n---\nBe brief.",
		"AGENTS.md": "Write in French.",
	}).call("describe");

	expect(text).toMatch(/`pages\/entities\/`[^]*# House rules[^]*Be brief\.[^]*Write in French\./);
	expect(text).not.toContain("orphans");
});

test("the hint that init leaves is no house rule", async () => {
	const vault = await newWiki();

	expect(await vault.call("describe", { topic: "rules" })).toBe("There are no house rules yet.");
});

test("long house rules are cut, with a notice", async () => {
	const text = await openVault({ "Sparks.md": "A rule.\n".repeat(5_000) }).call("describe");

	expect(text.length).toBeLessThanOrEqual(10_000);
	expect(text).toContain("Read the rest of `Sparks.md`");
});

test("a topic gives its section alone, and an unknown one the choice", async () => {
	const vault = await newWiki();

	expect(await vault.call("describe", { topic: "Ingest" })).toMatch(/^## Ingest[^#]*$/);
	expect((await vault.fail("describe", { topic: "cats" })).candidates).toContain("ingest");
});

test("the contract names only tools that exist, and leaves room for house rules", async () => {
	const { call } = await newWiki();
	const text = await call("describe");
	const memory = await call("describe", { topic: "memory" });

	expect(OPERATIONS.map(({ name }) => name)).toEqual(
		expect.arrayContaining((text + memory).match(/sparks_\w+/g)),
	);
	expect(text.length).toBeLessThan(7_000);
});

test("an adopted wiki's agent is not told that finalize keeps the books", async () => {
	const vault = openVault({ "Sparks.md": "---\non_finalize: []\ngit: off\n---\n" });
	const text = await vault.call("describe", { topic: "bookkeeping" });

	expect(text).toContain("no git commits");
	expect(text).not.toContain("Finalize");
});

test.each([
	[
		"summariesInSources",
		["Type `person`, in `people/`", "`title` or `name`", "Set `last_updated`"],
	],
	["markdownLinks", ["relative Markdown links", "as in `wiki/concepts/`, `wiki/sources/`"]],
	["twoLanguages", ["Link by path", "`de/` for `wiki-de/`"]],
	["bare", ["No property is required", "cite their sources in the text", "one source at a time"]],
])("the contract of the wiki %s is in that wiki's terms", async (name, phrases) => {
	const text = await openVault(WIKIS[name]).call("describe");

	for (const phrase of phrases) expect(text).toContain(phrase);
	expect(text).not.toMatch(/`(maturity|created|updated|synthesis)`/);
});
