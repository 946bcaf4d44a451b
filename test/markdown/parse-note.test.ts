import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { lineAt } from "../../src/markdown/text";

const linksOf = (text) => parseNote(text).links.map(({ link }) => link);
const tagsIn = (text) => parseNote(text).tags.map(({ tag }) => tag);
const headingsOf = (text) => parseNote(text).headings.map(({ text, level }) => [level, text]);

describe("links", () => {
	it("cuts a link in a table's header, though that leaves more cells than there are columns", () => {
		expect(linksOf("| [[A|a]] | [[B\\|b]] |\n|---|---|\n| [[C]] | [[D|d]] |")).toEqual(["B", "C"]);
	});

	it("gives each link's text, place and kind", () => {
		expect(parseNote("---\na: 1\n---\nSee [[A#h|x]]\r\n![t](B%20C.png)").links).toEqual([
			{ link: "A#h", original: "[[A#h|x]]", embed: false, line: 4, start: 17, end: 26 },
			{ link: "B C.png", original: "![t](B%20C.png)", embed: true, line: 5, start: 28, end: 43 },
		]);
	});

	it.each([
		["[[ A | label ]]", ["A"]],
		["![[p.pdf#page=2]]", ["p.pdf#page=2"]],
		["[[Sq]uare]]", ["Sq]uare"]],
		["[[Outer [[Inner]] x]]", ["Inner"]],
		["[[https://example.com]]", ["https://example.com"]],
		["[[a_b*c`d]] `e`", ["a_b*c`d"]],
		["[t](<B C.md>)", ["B C.md"]],
		['[t](B.md "a (title)")', ["B.md"]],
		["[t](Go_(game).md)", ["Go_(game).md"]],
		["[t](a\\).md)", ["a).md"]],
		["[t](100%.md)", ["100%.md"]],
		["[a [b] c](B.md)", ["B.md"]],
		["[![alt](pic.png)](B.md)", ["B.md", "pic.png"]],
		["[a [b](B.md) c](C.md)", ["B.md"]],
		["%% [[A]] %%\n\n%%\n\n    [[B]]\n%% [[C]]", ["A", "B", "C"]],
		["| a | b |\n|---|---|\n| [[A\\|x]] | ![[p.png\\|100]] |", ["A", "p.png"]],
		["[^1]: [[A]]\n[^2]: [[B]] and\n  [[C]]\n\n    [[D]]", ["A", "B", "C", "D"]],
		["> [!note] [[A]]\n> - [ ] [[B]]\n>   - [[C]]", ["A", "B", "C"]],
		["- a\n\t- b\n\t\t- [[A]]", ["A"]],
		["It costs $5, see [[A]], or $10.", ["A"]],
		["a ` b [[A]]", ["A"]],
		["a <b and [[A]] > c", ["A"]],
		["<span>[[A]]</span> text", ["A"]],
		["<div>\r\nx\r\n</div>\r\n\r\n[[A]]", ["A"]],
		["Let $$\nx\n$$\n\n[[A]]", ["A"]],
		["$$\nx\n$$ [[A]]", ["A"]],
		["> $$\n> x\n\n[[A]]", ["A"]],
		["- ```\n  x\n\n[[A]]", ["A"]],
	])("finds the links in %j", (text, links) => {
		expect(linksOf(text)).toEqual(links);
	});

	it.each([
		"`[[x]]`",
		"``a ` [[x]]``",
		"```\n[[x]]\n```",
		"~~~\n[[x]]\n~~~",
		"````\n```\n[[x]]\n```\n````",
		"```\n[[x]]",
		"> ```\n> [[x]]\n> ```",
		"- a\n  ```\n  [[x]]\n  ```",
		"a\n\n    [[x]]",
		"$[[x]]$",
		"a $$ [[x]] $$ b",
		"a\n$$\n\n[[x]]\n\n$$",
		"a <!-- [[x]] --> b",
		"<!--\n\n[[x]]\n\n-->",
		"<div>\n[[x]]\n</div>",
		'a <a title="[[x]]">',
		"\\[[x]]",
		"[[a\nb]]",
		"[[]] [[ ]] [t]()",
		"[t](B C.md)",
		"[t](https://example.com) [t](mailto:a@example.com) ![](data:image/png;base64,AA)",
		"[t][ref]\n\n[ref]: B.md",
		"| a | b |\n|---|---|\n| [[x|y]] |",
		"| a | b |\r\n|---|--:| \r\n| [[x|y]] |",
	])("finds no link in %j", (text) => {
		expect(linksOf(text)).toEqual([]);
	});

	it("finds property values that are links and nothing else", () => {
		const text =
			'---\nup: "[[A|a]]"\nrelated: [x, "[t](B.md)"]\nm: {k: "[[C]]"}\ns: "[[D]] and [[E]]"\nbare: [[F]]\n---\n';

		expect(parseNote(text).propertyLinks).toEqual([
			{ key: "up", link: "A", original: "[[A|a]]" },
			{ key: "related.1", link: "B.md", original: "[t](B.md)" },
			{ key: "m.k", link: "C", original: "[[C]]" },
		]);
	});

	it("reads the body under broken properties", () => {
		const note = parseNote("---\ntitle: Dune: Part Two\n---\n[[A]]");

		expect(note).toMatchObject({
			properties: undefined,
			links: [{ link: "A", line: 4 }],
			headings: [],
		});
	});
});

describe("headings", () => {
	it.each([
		[
			"# A\n###### See [[B]] ##",
			[
				[1, "A"],
				[6, "See [[B]]"],
			],
		],
		["## C#", [[2, "C#"]]],
		[
			"A\n===\n\nintro\nB\n---",
			[
				[1, "A"],
				[2, "B"],
			],
		],
		["> ## Quoted", [[2, "Quoted"]]],
		["#tag\n\n```\n# code\n```\n%%\n# hidden\n%%", []],
	])("reads %j", (text, headings) => {
		expect(headingsOf(text)).toEqual(headings);
	});

	it("ends a heading before its CR", () => {
		expect(parseNote("# A\r\nb").headings).toEqual([
			{ text: "A", level: 1, line: 1, start: 0, end: 3 },
		]);
	});
});

describe("tags", () => {
	it.each([
		["#a/b, #c-d_e. #日本語 #y1984", ["a/b", "c-d_e", "日本語", "y1984"]],
		["## Title #a", ["a"]],
		["**#a** _#b_ ==#c==", ["a", "b", "c"]],
		["#1984 C# a#b \\#c `#d` &#35; https://example.com/#e [[A#f]] [t](#g)", []],
	])("reads %j", (text, tags) => {
		expect(tagsIn(text)).toEqual(tags);
	});
});

describe("block ids", () => {
	it("gives the first line of the block that each names", () => {
		const text =
			"one\ntwo ^Para-1\n\n- a\n- b ^item\n\n| a |\n|---|\n| b |\n\n^table\n\nx^2\n\n`a ^code`\n\nmid ^no\nend";

		expect(parseNote(text).blocks).toEqual([
			{ id: "Para-1", line: 1 },
			{ id: "item", line: 5 },
			{ id: "table", line: 7 },
		]);
	});
});

describe("any text", () => {
	const piece = fc.constantFrom(
		..."[]()!#`$|<>\\^ \t\n\n\na",
		"[[",
		"]]",
		"[[A]]",
		"](b)",
		"```",
		"$$",
		"%%",
		"- ",
		"> ",
		"# ",
		"---",
		"|-|",
		"[^1]: ",
		"<!--",
		"-->",
		"<div>",
	);

	it("gives true offsets, and the same reading with CRLF", () => {
		const withoutOffsets = ({ links, headings, tags, blocks }) => [
			links.map(({ link, line }) => [link, line]),
			headings.map(({ text, line }) => [text, line]),
			tags,
			blocks,
		];

		// Lezer ends an empty list item at a blank line only if at most one space follows its marker,
		// and sees a CR as a second space. So lines here have no trailing space.
		const texts = fc
			.string({ unit: piece, size: "medium" })
			.map((text) => text.replace(/[ \t]+\n/g, "\n"));

		fc.assert(
			fc.property(texts, (text) => {
				const note = parseNote(text);

				for (const { original, line, start, end } of note.links) {
					expect(text.slice(start, end)).toBe(original);
					expect(original).toMatch(/^!?\[[^]*[\])]$/);
					expect(line).toBe(lineAt(text, start));
				}

				expect(withoutOffsets(parseNote(text.replaceAll("\n", "\r\n")))).toEqual(
					withoutOffsets(note),
				);
			}),
			{ seed: 1, numRuns: 2000 },
		);
	});

	it.each([
		"[",
		"]",
		"[[",
		"[a](",
		"[a](<",
		"[a]",
		"> ",
		"- ",
		"[^1]: ",
		"*a ",
		"$a ",
		"a <!--",
		"a <b ",
	])("reads on after 100,000 of %j", (unit) => {
		expect(linksOf(`${unit.repeat(100_000)}\n\n[[After]]`)).toEqual(["After"]);
	});

	it("reads on after a tag with millions of attributes", () => {
		expect(linksOf(`<a ${"b ".repeat(5e6)}\n\n[[After]]`)).toEqual(["After"]);
	});

	it("reads on after an 11 MB line", () => {
		expect(linksOf(`![](data:image/png;base64,${"A".repeat(11e6)}) [[After]]`)).toEqual(["After"]);
	});
});
