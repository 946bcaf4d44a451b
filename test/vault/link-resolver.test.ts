import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fileKey, linkKey, resolveLink, splitLink } from "../../src/vault/link-resolver";

const resolve = (link, source, files) =>
	resolveLink(
		link,
		source,
		files.filter((file) => fileKey(file) === linkKey(link)),
	);

describe("splitLink", () => {
	it.each([
		["Note", "Note", ""],
		["Note#A#B", "Note", "A#B"],
		["#^id", "", "^id"],
		["p.pdf#page=2", "p.pdf", "page=2"],
		["c#/Note", "c", "/Note"],
	])("parts %s at the first hash", (link, path, subpath) => {
		expect(splitLink(link)).toEqual({ path, subpath });
	});
});

describe("resolveLink", () => {
	const files = [
		"wiki/entities/B.md",
		"wiki/B C.md",
		"raw/pic.png",
		"Map.canvas",
		"Journal/Café.md",
		"wiki/Node.js.md",
		"LICENSE",
		"ΟΔΟΣ.md",
	];

	it.each([
		["entities/B", "wiki/entities/B.md"],
		["../entities/B", "wiki/entities/B.md"],
		["./../B C.md", "wiki/B C.md"],
		["/wiki/entities/B", "wiki/entities/B.md"],
		["B.md", "wiki/entities/B.md"],
		["b.MD", "wiki/entities/B.md"],
		["b ", "wiki/entities/B.md"],
		["B\u00a0C", "wiki/B C.md"],
		["pic.png", "raw/pic.png"],
		["Map.canvas", "Map.canvas"],
		["Cafe\u0301", "Journal/Café.md"],
		["Node.js", "wiki/Node.js.md"],
		["οδος", "ΟΔΟΣ.md"],
		["", "wiki/concepts/A.md"],
	])("resolves %j to %s", (link, expected) => {
		expect(resolve(link, "wiki/concepts/A.md", files)).toBe(expected);
	});

	it.each(["pic", "Map", "ties/B", "concepts/B", "./B", "/entities/B", "entities/", "LICENSE"])(
		"leaves %j broken",
		(link) => {
			expect(resolve(link, "wiki/concepts/A.md", files)).toBeUndefined();
		},
	);

	it("prefers the root, then the source's folder, then the shortest path", () => {
		expect(resolve("N", "long/S.md", ["long/N.md", "x/N.md", "N.md"])).toBe("N.md");
		expect(resolve("N", "long/S.md", ["long/N.md", "x/N.md"])).toBe("long/N.md");
		expect(resolve("N", "long/deep/S.md", ["long/N.md", "x/N.md"])).toBe("x/N.md");
	});

	it("does not take a folder with a longer name for the source's own", () => {
		expect(resolve("N", "wiki/S.md", ["wiki-en/N.md", "x/N.md"])).toBe("x/N.md");
	});

	it("prefers a file with the very name to a note that adds .md", () => {
		expect(resolve("a.pdf", "S.md", ["a.pdf.md", "raw/a.pdf"])).toBe("raw/a.pdf");
		expect(resolve("a.md", "S.md", ["a.md.md"])).toBe("a.md.md");
	});

	it("tells apart names that differ only in case by the link's own spelling", () => {
		expect(resolve("note", "S.md", ["Note.md", "note.md"])).toBe("note.md");
	});

	it("gives the same answer from the keyed candidates as from all files, in any order", () => {
		const folder = fc.constantFrom("", "a/", "b/", "A/", "a/b/");
		const name = fc.constantFrom(
			"n",
			"N",
			"n.md",
			"N.MD",
			"n.md.md",
			"n.png",
			"n.png.md",
			"é.md",
			"e\u0301",
		);
		const path = fc.tuple(folder, name).map((parts) => parts.join(""));
		const link = fc
			.tuple(fc.constantFrom("", "./", "../", "/"), path)
			.map((parts) => parts.join(""));

		fc.assert(
			fc.property(link, path, fc.uniqueArray(path, { size: "medium" }), (link, source, files) => {
				expect(resolve(link, source, files)).toBe(resolveLink(link, source, files.toReversed()));
			}),
			{ seed: 1, numRuns: 1000 },
		);
	});
});
