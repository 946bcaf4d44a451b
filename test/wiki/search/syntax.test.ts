import fc from "fast-check";
import { expect, test } from "vitest";
import { propertyRuns } from "../../support/property-runs";
import { find, namesFound, wikiOf } from "./searching";

const PAGES = {
	a: "---\ntitle: Red foxes\ntype: entity\ntags: [animal/wild]\n---\nThe quick fox jumps over the dog.",
	b: "---\ntitle: Dogs\ntype: concept\ntags: [animal]\n---\nA lazy dog is quick to sleep, says the fox.",
	"deep/c":
		"---\ntitle: Cats\ntype: Concept\naliases: [Red tabby]\n---\nThe cat catalogues node.js. 数据检索",
	d: "---\ntitle: Hamlet\n---\nTo be, or not to be. A node of js-free 检查 索引",
};

test.each([
	["fox cat", "a b deep/c"],
	["jumping", "a"],
	['"quick fox"', "a"],
	["“quick fox”", "a"],
	['"fox quick"', ""],
	['"to be or not to be"', "d"],
	['"foxes animal"', ""],
	['"quick fox" cat', "a"],
	['"quick fox" OR cat', "a deep/c"],
	["fox AND lazy", "b"],
	["fox AND NOT lazy", "a"],
	["fox NOT lazy", "a"],
	["fox -lazy", "a"],
	['fox -"lazy dog"', "a"],
	["fox -(lazy jumps)", ""],
	["which fox -tag:animal/wild", "b"],
	["which fox NOT lazy", "a"],
	["-fox", "d deep/c"],
	["cat OR fox AND lazy", "b deep/c"],
	["(cat OR fox) AND lazy", "b"],
	["fox and lazy", "a b"],
	["catal*", "deep/c"],
	["jum* OR sle*", "a b"],
	['"cat"', "deep/c"],
	["tag:animal", "a b"],
	["tag:#Animal/wild", "a"],
	["tag:anim", ""],
	["cat tag:animal", ""],
	["quick -tag:animal/wild", "b"],
	["type:concept", "b deep/c"],
	["type:entity OR path:deep the", "a deep/c"],
	["path:wiki/deep/", "deep/c"],
	["title:red", "a deep/c"],
	['title:"red fox"', "a"],
	["title:ham*", "d"],
	["title:quick", ""],
	["node -node.js", "d"],
	["检索 AND node", "deep/c"],
	["the", "a b deep/c"],
	["the unicorn", ""],
])("%s finds [%s]", async (query, expected) => {
	const names = await namesFound(wikiOf(PAGES), query);

	expect(names.sort().join(" ")).toBe(expected);
});

test.each([
	'what does "lazy mean?',
	"why (so lazy",
	"lazy) - or not?",
	"--lazy",
	"what does dog -lazy do",
	"is a dog -lazy?",
	"lazy -a",
	"lazy AND",
	"OR lazy",
	"*lazy* [[x]] ()",
	'tag: lazy "" -',
	'why is it "lazy by nature" then?',
])("%s is searched as words", async (query) => {
	expect(await namesFound(wikiOf(PAGES), query)).toContain("b");
});

test("the arguments filter as the fields do", async () => {
	const vault = wikiOf(PAGES);

	expect(await namesFound(vault, "fox OR cat", { type: "concept", tag: "animal" })).toEqual(["b"]);
});

test("a query is refused only past 2,000 characters or 32 levels", async () => {
	const vault = wikiOf(PAGES);
	const nested = (depth) => `${"(".repeat(depth)}lazy${")".repeat(depth)}`;

	expect(await namesFound(vault, nested(32))).toEqual(["b"]);
	expect(await namesFound(vault, "lazy".padEnd(2_000, "?"))).toEqual(["b"]);
	await expect(find(vault, nested(33))).rejects.toMatchObject({ code: "too_large" });
	await expect(find(vault, "x".repeat(2_001))).rejects.toMatchObject({ code: "too_large" });
});

test("no mixture of operators and marks fails", async () => {
	const vault = wikiOf(PAGES);
	const piece = fc.constantFrom(
		...'( ) " - * : AND OR NOT tag: title: fox 检 c++ \\'.split(" "),
		" ",
		" ",
	);

	await fc.assert(
		fc.asyncProperty(fc.array(piece, { maxLength: 14 }), async (pieces) => {
			const { results, total } = await find(vault, `${pieces.join("")}.`);

			expect(results).toHaveLength(total);
			for (const { score } of results) expect(score).toBeGreaterThanOrEqual(0);
		}),
		propertyRuns(300),
	);
});
