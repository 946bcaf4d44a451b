import { expect, test } from "vitest";
import { PERSON } from "../../support/test-vault";
import { find, namesFound, wikiOf } from "./searching";

test("a title or alias ranks above a tag, and a tag above the body", async () => {
	const vault = wikiOf({
		body: "Otters swim. An otter eats. The otter sleeps.",
		tag: "---\ntags: [otter]\n---\nSome words stand here, and some more.",
		title:
			"---\ntitle: The life of the river otter in Wales\n---\nSome words stand here, and more.",
		alias: "---\naliases: [Otter]\n---\nSome words stand here, and some more.",
	});

	expect(await namesFound(vault, "otter")).toEqual(["alias", "title", "tag", "body"]);
});

test("a page is first for its name, however often others use it", async () => {
	const others = Array.from({ length: 60 }, (_, number) => [`n${number}`, "otter ".repeat(80)]);
	const vault = wikiOf({ ...Object.fromEntries(others), Otter: "A swimmer." });

	expect((await namesFound(vault, "otter"))[0]).toBe("Otter");
});

test("words that stand together rank above the same words apart", async () => {
	const vault = wikiOf({ a: "index one two three four fund", b: "one two index fund three four" });

	expect(await namesFound(vault, "index fund")).toEqual(["b", "a"]);
});

test.each([
	["检索", "zh"],
	["库", "zh"],
	["检索优化", "zh"],
	["cafe", "coffee"],
	["CAFÉ", "coffee"],
	["C++", "plus"],
	["c", "plain"],
	["node.js", "runtime"],
	["nodejs", "runtime"],
	["ENOENT", "runtime"],
	["file sync", "runtime"],
	["книгами", "ru"],
	["lovelace", "coffee"],
	["runtime", "runtime"],
])("%s finds its page alone", async (query, expected) => {
	const vault = wikiOf({
		zh: "---\ntitle: 数据库检索系统\n---\n",
		other: "索引 检查",
		coffee: "---\nauthor: Ada Lovelace\n---\nAt the Café.",
		plus: "Written in C++.",
		plain: "Written in C.",
		runtime: "---\ntitle: Errors\n---\nIn Node.js, `readFileSync` throws ENOENT.",
		ru: "Новые книги.",
	});

	expect(await namesFound(vault, query)).toEqual([expected]);
});

test.each(["runnimg", "runnng", "runninng", "rnuning", "photosinthesys"])(
	"the typo %s finds its page, and says what it was taken for",
	async (typo) => {
		const { results, corrected } = await find(
			wikiOf({ a: "Running photosynthesis", b: "Other" }),
			typo,
		);

		expect(results.map(({ path }) => path)).toEqual(["wiki/a.md"]);
		expect(corrected[typo]).toMatch(/^(running|photosynthesis)$/);
	},
);

test("a word that exists, a number and an excluded word are never corrected", async () => {
	const vault = wikiOf({ a: "cart 2025", b: "card" });

	expect(await namesFound(vault, "cart")).toEqual(["a"]);
	expect(await namesFound(vault, "2026")).toEqual([]);
	expect(await namesFound(vault, "cart -carx")).toEqual(["a"]);
});

test("a hit has the heading, line and words of its best passage", async () => {
	const filler = "Nothing of note is said here. ".repeat(12);
	const text = `# Bees\n\nHoney.\n\n## Winter\n\n${filler}The **cluster** keeps [[x/y|honey]] warm. ${filler}`;
	const [hit] = (await find(wikiOf({ a: text }), "honey cluster", {}, PERSON)).results;

	expect(hit).toMatchObject({ title: "a", heading: "Winter", line: 5 });
	expect(hit.snippet).toMatch(/^….* The cluster keeps honey warm\. .*…$/);
	expect(hit.snippet.length).toBeLessThan(205);
	expect(hit.marks.map((range) => hit.snippet.slice(...range))).toEqual(["cluster", "honey"]);
});

test.each([
	["**Otter**", "otter", { snippet: "Otter", marks: [[0, 5]] }],
	["# Title\n\n## Part\nAn otter.", "otter", { heading: "Part", line: 3 }],
	["| a | b |\n|---|---|\n| otter | c |", "otter", { snippet: "a · b otter · c" }],
	["检查了检索", "检索", { marks: [[3, 5]] }],
	["## See\n- [[Otter a]]\n- [[Otter b]]\n## Life\nAn otter swims.", "otter", { heading: "Life" }],
])("the hit in %j", async (text, query, expected) => {
	expect((await find(wikiOf({ a: text }), query, {}, PERSON)).results).toMatchObject([expected]);
});

test("each scope holds its own notes, and none holds a private one", async () => {
	const vault = wikiOf(
		{ a: "otter" },
		{
			"raw/s.txt": "otter",
			"raw/otter.pdf": "%PDF",
			"memory/m.md": "otter",
			"Diary/d.md": "otter secretive",
		},
	);
	const inScope = async (scope) => (await namesFound(vault, "otter", { scope })).sort();
	const before = await find(vault, "otter");

	expect(await inScope("sources")).toEqual(["raw/otter.pdf", "raw/s.txt"]);
	expect(await inScope("memory")).toEqual(["memory/m"]);
	expect(await inScope("all")).toHaveLength(4);
	expect(await find(vault, "otter")).toEqual(before);
	expect(await find(vault, "secretiv", { scope: "all" })).toEqual({ results: [], total: 0 });
});

test("a common word in 2,000 pages gives a bounded result, the true total and a cursor", async () => {
	const pages = Array.from({ length: 1_999 }, (_, number) => [
		`p${number}`,
		`common word ${number}`,
	]);
	const vault = wikiOf({ ...Object.fromEntries(pages), long: "common thing ".repeat(80_000) });
	const seen = new Set();
	let cursor;

	expect(await find(vault, "common")).toMatchObject({ total: 2_000, results: { length: 10 } });

	do {
		const page = await find(vault, "common", { limit: 5_000, cursor });

		expect(JSON.stringify(page).length).toBeLessThanOrEqual(25_000);
		for (const { path } of page.results) seen.add(path);
		cursor = page.next_cursor;
	} while (cursor);

	expect(seen.size).toBe(2_000);
});
