import { describe, expect, test } from "vitest";
import { appendText } from "../../../src/markdown/edits/append-text";
import { parseNote } from "../../../src/markdown/parse-note";

const BLOCK = "<!-- sparks:begin collection -->\n## Ours\n- x\n<!-- sparks:end collection -->\n";

function under(text: string, addition: string) {
	return appendText(
		text,
		addition,
		parseNote(text).headings.find((heading) => heading.text === "H"),
	);
}

describe("at the end of a note", () => {
	test.each([
		["an empty note", "", "New", "New\n"],
		["only properties", "---\na: 1\n---", "New", "---\na: 1\n---\n\nNew\n"],
		["a paragraph", "Old\n", "\nNew\n\n", "Old\n\nNew\n"],
		["no final line feed", "Old", "New", "Old\n\nNew\n"],
		["CRLF", "- a\r\n", "- b\n- c", "- a\r\n- b\r\n- c\r\n"],
		["an item after a list", "- a\n  - b\n\n", "- c", "- a\n  - b\n- c\n\n"],
		["a nested item", "1. a\n", "    - b", "1. a\n    - b\n"],
		["a loose list", "- a\n\n- b\n", "- c", "- a\n\n- b\n\n- c\n"],
		["another kind of list", "- a\n", "1. b", "- a\n\n1. b\n"],
		["prose after a list", "- a\n", "New", "- a\n\nNew\n"],
		["a row", "| a |\n|---|\n| 1 |\n", "| 2 |", "| a |\n|---|\n| 1 |\n| 2 |\n"],
		["a table after a table", "| a |\n|---|\n", "| b |\n|---|", "| a |\n|---|\n\n| b |\n|---|\n"],
		["prose after a table", "| a |\n|---|\n", "New", "| a |\n|---|\n\nNew\n"],
		["a rule, which must make no heading", "Old\n", "---", "Old\n\n---\n"],
		["above footnotes", "Old\n\n---\n\n[^1]: a\n", "New", "Old\n\nNew\n\n---\n\n[^1]: a\n"],
		["tight above footnotes", "Old\n[^1]: a\n", "New", "Old\n\nNew\n\n[^1]: a\n"],
		["above addresses", "Old\n\n[a]: https://a.org\n", "New", "Old\n\nNew\n\n[a]: https://a.org\n"],
		["a footnote", "Old\n\n[^1]: a\n", "[^2]: b", "Old\n\n[^1]: a\n[^2]: b\n"],
		["footnotes with a heading", "# Notes\n[^1]: a\n", "New", "# Notes\n[^1]: a\n\nNew\n"],
		["above generated text", `- a\n\n${BLOCK}`, "- b", `- a\n- b\n\n${BLOCK}`],
		["only generated text", BLOCK, "New", `New\n\n${BLOCK}`],
	])("%s", (_, text, addition, expected) => {
		expect(appendText(text, addition)).toBe(expected);
	});
});

describe("under a heading", () => {
	test.each([
		["an empty section", "## H\n## Z\n", "New", "## H\n\nNew\n\n## Z\n"],
		["a list", "## H\n- a\n\n## Z\n", "- b", "## H\n- a\n- b\n\n## Z\n"],
		["above subsections", "## H\nOld\n\n### S\nx\n", "New", "## H\nOld\n\nNew\n\n### S\nx\n"],
		["a subsection", "## H\n### S\nx\n\n## Z\n", "### T", "## H\n### S\nx\n\n### T\n\n## Z\n"],
		["above a rule", "## H\nOld\n\n---\n\n## Z\n", "New", "## H\nOld\n\nNew\n\n---\n\n## Z\n"],
		["an underlined heading", "H\n===\n\nZ\n===\n", "New", "H\n===\n\nNew\n\nZ\n===\n"],
		["past code", "## H\n```\n# no\n```\n# Z\n", "New", "## H\n```\n# no\n```\n\nNew\n\n# Z\n"],
		["past a callout", "## H\n> ## Q\n> x\n", "New", "## H\n> ## Q\n> x\n\nNew\n"],
		["above generated text", `## H\n${BLOCK}`, "New", `## H\n\nNew\n\n${BLOCK}`],
	])("%s", (_, text, addition, expected) => {
		expect(under(text, addition)).toBe(expected);
	});
});
