import { expect, test } from "vitest";
import { recall } from "../../../src/operations/search";
import { AGENT } from "../../support/test-vault";
import { wikiOf } from "./searching";

const FILLER = "Nothing of note is said in this sentence. ".repeat(14);

const BEES = {
	Bees: `# Bees\n\n${FILLER}\n\n## Winter\n\nBees survive the winter in a cluster.\n\n## Other\n\n${FILLER}`,
	Bears: `## Sleep\n\nBears sleep all winter. ${FILLER}`,
	Cars: FILLER,
};

function ask(vault, query, budget?) {
	return vault.engine.run(recall, { query, budget }, AGENT);
}

test("the passage that answers comes first, with its path and heading", async () => {
	const { passages, total } = await ask(wikiOf(BEES), "How do bees survive the winter?");

	expect(passages[0]).toEqual({
		path: "wiki/Bees.md",
		heading: "Winter",
		text: "Bees survive the winter in a cluster.",
	});
	expect(passages.map(({ path }) => path)).not.toContain("wiki/Cars.md");
	expect(total).toBe(2);
});

test.each([120, 400, 1_000, 100_000])("a budget of %i holds the whole result", async (budget) => {
	const pages = Array.from({ length: 60 }, (_, number) => [
		`p${number}`,
		`Winter "${number}". ${FILLER}`,
	]);
	const result = await ask(wikiOf(Object.fromEntries(pages)), "winter", budget);
	const size = JSON.stringify(result).length;

	expect(result.passages[0].text).toMatch(/^Winter/);
	expect(size).toBeLessThanOrEqual(Math.min(budget, 25_000));
	expect(size).toBeGreaterThan(Math.min(budget, 25_000) / 2);
});

test("a passage with none of the query's words is left out, unless the query names its page", async () => {
	const vault = wikiOf({ Otter: "A swimmer.\n\n## Diet\n\nEels." });

	expect((await ask(vault, "eels")).passages.map(({ text }) => text)).toEqual(["Eels."]);
	expect((await ask(vault, "otter")).passages).toHaveLength(2);
});

test("a page found by its name alone gives its opening", async () => {
	const { passages } = await ask(wikiOf({ Ada: "She wrote the first program." }), "ada");

	expect(passages).toEqual([
		{ path: "wiki/Ada.md", heading: "", text: "She wrote the first program." },
	]);
});

test("memory is recalled beside the pages, and a passage is given once", async () => {
	const vault = wikiOf({ a: "Otters swim.", b: "Otters swim." }, { "memory/m.md": "Otters bite." });
	const { passages } = await ask(vault, "otters");

	expect(passages.map(({ text }) => text).sort()).toEqual(["Otters bite.", "Otters swim."]);
});

test.each([
	["Otters swim.\n<!-- fact a1 2026-01-01T10:00Z -->", "Otters swim."],
	["Otters <!-- a `b -->swim.", "Otters swim."],
	[`<!--\n${`Otters? ${FILLER}\n\n`.repeat(4)}-->\nOtters swim.`, "Otters swim."],
	["Otters write `<!-- a -->`.", "Otters write `<!-- a -->`."],
	["Otters:\n```\n<!-- a -->\n```", "Otters:\n```\n<!-- a -->\n```"],
	["Otters <!-- swim.", "Otters <!-- swim."],
])("a passage has no HTML comment, unless it shows one as code (%#)", async (page, expected) => {
	const { passages } = await ask(wikiOf({ a: page }), "otters");

	expect(passages.map(({ text }) => text)).toEqual([expected]);
});

test("the mark under a fact is not among its words", async () => {
	const vault = wikiOf({}, { "memory/m.md": "## Tea\nGreen.\n<!-- fact a1 2026-01-01 -->\n" });

	expect(await ask(vault, "fact")).toEqual({ passages: [], total: 0 });
});

test("a word that was taken for another is named", async () => {
	expect((await ask(wikiOf(BEES), "wintre")).corrected).toEqual({ wintre: "winter" });
});
