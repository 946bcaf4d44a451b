import { describe, expect, it } from "vitest";
import { propertyLines, readFrontmatter, splitFrontmatter } from "../../src/markdown/frontmatter";

const read = (yaml) => readFrontmatter(`---\n${yaml}\n---\nBody`);

describe("splitFrontmatter", () => {
	it.each([
		["---\na: 1\n---\nBody", { yaml: "a: 1\n", bodyStart: 13, bodyLine: 4 }],
		["---\r\na: 1\r\n---\r\nBody", { yaml: "a: 1\r\n", bodyStart: 16, bodyLine: 4 }],
		["---\n---", { yaml: "", bodyStart: 7, bodyLine: 3 }],
	])("finds the block in %j", (text, block) => {
		expect(splitFrontmatter(text)).toEqual(block);
	});
});

describe("readFrontmatter", () => {
	it.each([
		"",
		"constructor",
		"---\na: 1\n",
		"\n---\na: 1\n---",
		"----\na: 1\n---",
		"---\na: 1\n----",
	])("calls the properties of %j missing", (text) => {
		expect(readFrontmatter(text)).toEqual({ state: "missing" });
	});

	it.each(["js", "javascript", "JS"])("never runs ---%s", (language) => {
		const code = "{ a: (globalThis.frontmatterRan = true) }";

		expect(readFrontmatter(`---${language}\n${code}\n---\n`)).toEqual({ state: "missing" });
		expect(read(`---${language}\n${code}`).state).toBe("invalid");
		expect(globalThis.frontmatterRan).toBeUndefined();
	});

	it.each(["", "# only a comment", "{}"])("calls %j empty", (yaml) => {
		expect(read(yaml)).toEqual({ state: "empty" });
	});

	it.each([
		["d: 2026-02-30\nt: 12:30\nn:", { d: "2026-02-30", t: "12:30", n: null }],
		["a: 1\r\nb: last\r", { a: 1, b: "last" }],
		['{"a": [1]}', { a: [1] }],
		["a: &x [1]\nb: *x", { a: [1], b: [1] }],
		["a: !!timestamp 2026-12-01", { a: "2026-12-01" }],
		["a: |\n  text", { a: "text\n" }],
		["---x: 1\nb: 2", { "---x": 1, b: 2 }],
	])("reads %j", (yaml, properties) => {
		expect(read(yaml)).toEqual({ state: "valid", properties });
	});

	it("keeps __proto__ as an ordinary key", () => {
		const { properties } = read("__proto__: {title: x}");

		expect(Object.keys(properties)).toEqual(["__proto__"]);
		expect(properties.title).toBeUndefined();
	});

	const bomb = Array.from(
		{ length: 9 },
		(_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`,
	);

	it.each([
		["an unquoted colon", "a: 1\ntitle: Dune: Part Two", 3, /mapping/],
		["a repeated key", "a: 1\nb: 2\na: 3", 4, /Duplicate key "a"/],
		["an open quote", 'a: "x', 2, /quote/],
		["an unquoted star", "a: 1\nb: *bold*", 3, /needs quotes/],
		["plain text", "first entry", 2, /plain text/],
		["a list", "- a", 2, /a list/],
		["over 256 KB", `a: ${"語".repeat(90_000)}`, 2, /256 KB/],
		["deep nesting", `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, 2, /levels deep/],
		["a value that holds itself", "a: &a [*a]", 2, /levels deep/],
		["an alias bomb", ["k0: &k0 x", ...bomb].join("\n"), 4, /aliases/],
		["a sea of blank lines", `a: 1${"\n".repeat(200_000)}`, 2, /blanks/],
	])("refuses %s, each time, with its line", (_name, yaml, line, message) => {
		const expected = { state: "invalid", line, message: expect.stringMatching(message) };

		expect(read(yaml)).toEqual(expected);
		expect(read(yaml)).toEqual(expected);
		expect(read(yaml).message).not.toContain("\n");
	});
});

describe("propertyLines", () => {
	it("gives the line of each key and of each item of a list", () => {
		const text = [
			"---",
			"title: Dune: Part Two",
			"sources:",
			"  - a",
			"  # why",
			"  - b:",
			"      - inner",
			'"a: b": [x]',
			"tags:",
			"- t",
			"text: |",
			"  - not an item",
			"map:",
			"  key:",
			"    - deeper",
			"---",
			"body: no",
		].join("\r\n");

		expect([...propertyLines(text)]).toEqual([
			["title", { line: 2, itemLines: [] }],
			["sources", { line: 3, itemLines: [4, 6] }],
			["a: b", { line: 8, itemLines: [] }],
			["tags", { line: 9, itemLines: [10] }],
			["text", { line: 11, itemLines: [] }],
			["map", { line: 13, itemLines: [] }],
		]);
	});
});
