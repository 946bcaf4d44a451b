import { expect, it } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { aliasesOf, stringsOf, tagsOf } from "../../src/markdown/properties";

it.each([
	[" raw/s.md ", ["raw/s.md"]],
	[
		["a", 2, "", null, { url: "x" }],
		["a", "2"],
	],
	[[["Unquoted link"]], ["Unquoted link"]],
	[undefined, []],
])("reads %j as strings", (value, strings) => {
	expect(stringsOf(value)).toEqual(strings);
});

it.each([
	["tags: project", ["project", "a/b"]],
	['Tags: ["#a", a/b]', ["a", "a/b"]],
	["tags: x, y", ["a/b"]],
	["tag: x", ["a/b"]],
])("joins the tags of %j to the inline ones", (yaml, tags) => {
	expect(tagsOf(parseNote(`---\n${yaml}\n---\n#a/b #a/b`))).toEqual(tags);
});

it("reads aliases from a list or a single value", () => {
	expect(aliasesOf({ aliases: "King, Jr." })).toEqual(["King, Jr."]);
	expect(aliasesOf({ Aliases: ["Al", "Al", 1984] })).toEqual(["Al", "1984"]);
	expect(aliasesOf(undefined)).toEqual([]);
});
