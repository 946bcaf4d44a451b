import { parser } from "@lezer/markdown";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inlineText, linkTo } from "../../src/markdown/escape";
import { parseNote } from "../../src/markdown/parse-note";
import { resolveLink, splitLink } from "../../src/vault/link-resolver";

const nasty = fc.string({
	unit: fc.constantFrom(
		..."[]()!#`$|<>\\^*_-+=~%&;.: \naé1",
		"[[",
		"]]",
		"%%",
		"<script>",
		"---",
		"&amp;",
	),
});

describe("inlineText", () => {
	it.each(["Dune: Part Two (2024)", "C# & snake_case, 5% > 4%!", "-5 °C", "数据库"])(
		"leaves %j as it is",
		(text) => {
			expect(inlineText(text)).toBe(text);
		},
	);

	it("escapes markup and joins lines", () => {
		expect(inlineText("a]] | #b\n<script>")).toBe("a\\]\\] \\| \\#b \\<script>");
	});

	it("gives a plain paragraph that shows the same text", () => {
		fc.assert(
			fc.property(nasty, (text) => {
				const line = inlineText(text);
				const nodes = new Set();

				parser.parse(line).iterate({ enter: ({ name }) => void nodes.add(name) });

				expect(["Document", "Paragraph", "Escape"]).toEqual(expect.arrayContaining([...nodes]));
				expect(parseNote(`- ${line}`)).toMatchObject({
					links: [],
					tags: [],
					headings: [],
					blocks: [],
				});
				expect(line.replace(/\\(.)/g, "$1")).toBe(text.replace(/\s+/g, " ").trim());
			}),
			{ seed: 1, numRuns: 1000 },
		);
	});
});

describe("linkTo", () => {
	it.each([
		["wiki/A b.md", undefined, "[[wiki/A b]]"],
		["wiki/A.md", { subpath: "c-7f3a9b21", label: "The\nA" }, "[[wiki/A#c-7f3a9b21|The A]]"],
		["wiki/A.md", { subpath: "See [[B|b]]" }, "[[wiki/A#See B b]]"],
		["wiki/A.md", { subpath: "^id" }, "[[wiki/A#^id]]"],
		["raw/p.pdf", undefined, "[[raw/p.pdf]]"],
		["wiki/Node.js.md", undefined, "[[wiki/Node.js.md]]"],
		["raw/[1] a.md", { label: "a" }, "[a](raw/%5B1%5D%20a.md)"],
		["A.md", { label: "x]] <b>" }, "[x\\]\\] \\<b>](A.md)"],
		["wiki/C#.md", undefined, "wiki/C#.md"],
	])("links to %s with %j", (path, options, link) => {
		expect(linkTo(path, options)).toBe(link);
	});

	it("gives one link, which resolves to the path", () => {
		const name = nasty.map((text) => text.replace(/[#\n]/g, ""));

		fc.assert(
			fc.property(fc.constantFrom("", "wiki/"), name, nasty, (folder, name, label) => {
				const path = `${folder}a${name}.md`;
				const { links, tags } = parseNote(`- ${linkTo(path, { label })}`);

				expect(tags).toEqual([]);
				expect(
					links.map(({ link }) => resolveLink(splitLink(link).path, "x/S.md", [path])),
				).toEqual([path]);
			}),
			{ seed: 1, numRuns: 1000 },
		);
	});
});
