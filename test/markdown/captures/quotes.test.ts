import { expect, it } from "vitest";
import { findQuotes } from "../../../src/markdown/captures/quotes";

it.each([
	["> One\n> two\n> — Bob, Book", "One\ntwo", "Bob, Book"],
	["> One\n-- King, Jr.", "One", "King, Jr."],
	["> One\n\n— Bob", "One", "Bob"],
	['> "One" — Bob', "One", "Bob"],
	["> One\n- a list", "One", undefined],
	["> One\n\n---", "One", undefined],
	['"One - two" - Bob', "One - two", "Bob"],
	["- “One”—Bob", "One", "Bob"],
	["「一」——鲁迅", "一", "鲁迅"],
	["“One”\n— Bob", "One", "Bob"],
])("reads the quote in %j", (source, text, attribution) => {
	expect(findQuotes(source)).toEqual([{ text, attribution, line: 1 }]);
});

it.each([
	"> [!note] Title\n> One\n> — Bob",
	'"Dune"',
	'"Dune" is a well-known book',
	'"Dune"-like worlds',
	">",
	"— Bob",
])("finds no quote in %j", (text) => {
	expect(findQuotes(text)).toEqual([]);
});

it("parts quotes at a blank line or an attribution", () => {
	expect(findQuotes("> A\n\n> B\n> — Bob\n> C")).toEqual([
		{ text: "A", attribution: undefined, line: 1 },
		{ text: "B", attribution: "Bob", line: 3 },
		{ text: "C", attribution: undefined, line: 5 },
	]);
});
