import { describe, expect, test } from "vitest";
import { parseNote } from "../../../src/markdown/parse-note";
import { newWiki, page } from "../../support/test-vault";

const [OLD, NEW, HOLDER] = ["wiki/old/Funds.md", "wiki/Index Fund.md", "wiki/Holder.md"];

async function merged(from: string, into: string, files = {}) {
	const vault = await newWiki({ [OLD]: from, [NEW]: into, ...files });
	const result = await vault.call("merge", { from: "Funds", into: "Index Fund" });
	const text = vault.disk.text(NEW);

	return { vault, result, text, body: text.slice(text.indexOf("\n---") + 4).trimStart() };
}

test("both bodies stay, and nothing in them collides", async () => {
	const { vault, body, result } = await merged(
		"# Funds\n\n## Costs\n\nLow[^1], by [the firm][r] and [r]. `[^1]` ^fee\n\n" +
			"See [[#Costs]], [[#^fee]] and [it](../Holder.md).\n\nRisks\n---\n\n[^1]: Theirs\n\n[r]: https://b.example\n",
		"# Index Fund\n\n## Costs\n\nSmall[^1]. ^fee\n\n[^1]: Ours\n\n[r]: https://a.example\n",
		{
			[HOLDER]:
				'---\nup: "[[Funds#Costs]]"\n---\n[[Funds]] [[Funds#Funds|all]] [[Funds#Risks]] ![[Funds#^fee]] ' +
				"[c](old/Funds.md#Costs) [[Index Fund#Costs]] [[Index Fund#^fee]]",
		},
	);

	expect(body).toBe(
		"# Index Fund\n\n## Costs\n\nSmall[^1]. ^fee\n\n" +
			"## Funds\n\n### Costs\n\nLow[^1-2], by [the firm][r-2] and [r][r-2]. `[^1]` ^fee-2\n\n" +
			"See [[#Funds#Costs]], [[#^fee-2]] and [it](Holder.md).\n\n### Risks\n\n[^1-2]: Theirs\n\n[r-2]: https://b.example\n\n" +
			"[^1]: Ours\n\n[r]: https://a.example\n",
	);

	expect(vault.disk.text(HOLDER)).toBe(
		'---\nup: "[[Index Fund#Funds#Costs]]"\n---\n[[Index Fund]] [[Index Fund#Funds|all]] [[Index Fund#Risks]] ![[Index Fund#^fee-2]] ' +
			"[c](Index%20Fund.md#Funds#Costs) [[Index Fund#Costs]] [[Index Fund#^fee]]",
	);

	expect(vault.disk.text(OLD)).toBeUndefined();
	expect(result).toMatchObject({ from: OLD, into: NEW, heading: "Funds", inbound_wikilinks: [] });
	expect((await vault.call("lint")).counts).toMatchObject({
		"broken-links": 0,
		"broken-anchors": 0,
	});
});

test("properties are joined, and those that cannot be are reported", async () => {
	const { text, result } = await merged(
		page("Tracker funds", "Theirs.", {
			aliases: "[Trackers, index fund]",
			tags: "[Money, saving]",
			sources: '["[[a]]", "[[b]]"]',
			created: "2020-01-02",
			maturity: "stable",
			rating: "4",
		}),
		page("Index Fund", "Ours.", { tags: "[money] # mine", sources: "[raw/a.md]" }),
		{ "raw/a.md": "A", "raw/b.md": "B" },
	);

	expect(parseNote(text).properties).toMatchObject({
		title: "Index Fund",
		aliases: ["Trackers", "Tracker funds", "Funds"],
		tags: ["money", "saving"],
		sources: ["raw/a.md", "raw/b.md"],
		created: "2020-01-02",
		maturity: "seed",
		rating: 4,
	});

	expect(text).toContain("# mine");
	expect(result.properties_left).toEqual([{ key: "maturity", value: '"stable"' }]);
});

test("it is one change, and one undo restores every byte", async () => {
	const files = { [OLD]: "A", [NEW]: "B", [HOLDER]: "[[Funds]]" };
	const { vault } = await merged("A", "B", files);
	const { changes } = await vault.call("history");

	await vault.call("undo", { id: changes.find(({ action }) => action === "merge").id });

	expect(vault.disk.notes()).toMatchObject(files);
});

test("a copy is not added twice", async () => {
	const { body, result } = await merged("# Funds\n\nThe same.\n", "# Index Fund\n\nThe same.\n");

	expect([body, result.heading]).toEqual(["# Index Fund\n\nThe same.\n", undefined]);
});

test("the page that stays keeps its mark and its line endings", async () => {
	const { text } = await merged("# Index Fund\nTheirs\n", "\ufeff# Index Fund\r\n\r\nOurs\r\n");

	expect(text).toBe(
		"\ufeff---\r\naliases:\r\n  - Funds\r\n---\r\n# Index Fund\r\n\r\nOurs\r\n\r\n## Funds\r\n\r\nTheirs\r\n",
	);
});

test.each([
	[
		"- [[Funds]] — theirs\n- [[Index Fund]] — ours\n",
		"- [[Index Fund]] — ours\n",
		["- [[Funds]] — theirs"],
	],
	["- [[Funds]] — theirs\n- [[Index Fund]]\n", "- [[Index Fund]] — theirs\n", ["- [[Index Fund]]"]],
	["- [[Funds]] — theirs\n", "- [[Index Fund]] — theirs\n", []],
])("the index %j keeps one line", async (was, is, removed) => {
	const { vault, result } = await merged("A", "B", { "wiki/index.md": `# Index\n\n${was}` });

	expect(vault.disk.text("wiki/index.md")).toBe(`# Index\n\n${is}`);
	expect(result.index_lines_removed).toEqual(removed);
});

test("links in sources and in kept text are left, and reported", async () => {
	const kept = "%% keep %% [[Funds]] %% /keep %%";
	const { vault, result, body } = await merged("A", kept, {
		"raw/a.md": "[[Funds]]",
		[HOLDER]: kept,
	});

	expect([vault.disk.text(HOLDER), body]).toEqual([kept, `${kept}\n\n## Funds\n\nA\n`]);
	expect(result).toMatchObject({
		inbound_wikilinks: ["raw/a.md", HOLDER, NEW],
		left_in_kept_text: [HOLDER, NEW],
	});
});

describe("a merge is refused, and changes nothing", () => {
	const locked = "---\nlocked: true\n---\nMine";

	test.each([
		[locked, "B", NEW, "locked: true"],
		["A", locked, NEW, "locked: true"],
		["%% keep %% A %% /keep %%", "B", NEW, "Merge the other page"],
		["A", "%% keep %% B", NEW, "the person's own"],
		["---\na: b: c\n---\nA", "B", NEW, OLD],
		["A", "---\na: b: c\n---\nB", NEW, NEW],
		["A", "```\nB", NEW, "never closed"],
		["A", "B", OLD, "Name two pages"],
		["A", "B", "raw/a.md", "never changed"],
		["A", "B", "wiki/None.md", "None"],
	])("%j into %j at %s", async (from, into, target, words) => {
		const files = { [OLD]: from, [NEW]: into, [HOLDER]: "[[Funds]]", "raw/a.md": "A" };
		const vault = await newWiki(files);

		expect((await vault.fail("merge", { from: OLD, into: target })).error).toContain(words);
		for (const [path, text] of Object.entries(files)) expect(vault.disk.text(path)).toBe(text);
	});
});
