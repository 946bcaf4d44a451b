import { expect, it } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { matchHeadings, sectionOf } from "../../src/markdown/sections";

const text = [
	"# Top",
	"## A",
	"### Notes",
	"## B",
	"#### Notes",
	"## 待整理 – é",
	"## C# tips",
	"## Why: now?",
	"## why now",
	"## See [[Other]]",
	"## C",
	"## C++",
].join("\n");
const { headings } = parseNote(text);

it.each([
	["Notes", [3, 5]],
	["notes", [3, 5]],
	["#Notes", [3, 5]],
	["#### Notes", [5]],
	["## Notes", [3, 5]],
	["B#Notes", [5]],
	["top#a#notes", [3]],
	["## 待整理 – e\u0301", [6]],
	["C# tips", [7]],
	["C tips", [7]],
	["Why: now?", [8]],
	["WHY NOW", [9]],
	["why, now", [8, 9]],
	["See Other", [10]],
	["C++", [12]],
	["Notes#A", []],
	["Missing", []],
	["", []],
])("matches %j to the headings on lines %j", (query, lines) => {
	expect(matchHeadings(headings, query).map(({ line }) => line)).toEqual(lines);
});

it.each([
	[0, text],
	[1, "## A\n### Notes\n"],
	[2, "### Notes\n"],
	[11, "## C++"],
])("ends section %i at the next heading that is as high", (index, section) => {
	const { start, end } = sectionOf(text, headings, headings[index]);

	expect(text.slice(start, end)).toBe(section);
});
