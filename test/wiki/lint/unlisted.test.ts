import { describe, expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const pathsOf = (issues) => issues.map(({ path }) => path);
const pagesAt = (...names: string[]) =>
	Object.fromEntries(names.map((name) => [`wiki/${name}.md`, page(name)]));

describe("unindexed-pages", () => {
	const unindexed = async (index: string, more = {}) => {
		const vault = await newWiki({
			...pagesAt("A", "B", "C", "Lightning"),
			...more,
			"wiki/index.md": index,
		});

		return pathsOf(await vault.issues("unindexed-pages"));
	};

	test.each([
		["links", "- [[A]]\n- [B](B.md)\n- [[Lightning]]", ["wiki/C.md"]],
		[
			"paths as code",
			"| Page |\n|---|\n| `wiki/A.md` |\n| `B.md` |\n\n- [[Lightning]]",
			["wiki/C.md"],
		],
		["a link with a typo", "- [[A]]\n- [[B]]\n- [[C]]\n- [[Ligthning]]", []],
		["only a highlight", "Start with [[A]].", []],
		["nothing", "", []],
	])("with an index of %s", async (_kind, index, expected) => {
		expect(await unindexed(index)).toEqual(expected);
	});

	test("counts a folder's own index, and spares a folder that the index leaves out", async () => {
		const more = {
			...pagesAt("days/1", "days/2", "days/3", "days/4", "days/5", "sub/D", "sub/E", "new/F"),
			"wiki/sub/index.md": "- [[D]]\n- [[E]]",
		};

		expect(await unindexed("[[A]] [[B]] [[C]] [[Lightning]]", more)).toEqual(["wiki/new/F.md"]);
	});

	test("is left out of a write's result, and is mended by the index", async () => {
		const vault = await newWiki(pagesAt("A", "B"));

		await vault.call("index");

		expect(await vault.call("write", { path: "wiki/C.md", content: page("C") })).toMatchObject({
			issues: [],
		});
		expect(pathsOf(await vault.issues("unindexed-pages"))).toEqual(["wiki/C.md"]);

		await vault.call("index");
		expect(await vault.issues("unindexed-pages")).toEqual([]);
	});
});

describe("unused-sources", () => {
	const citing = (sources: string, files: Record<string, string>) =>
		newWiki({ "wiki/A.md": page("A", "", { sources }), "raw/cited.md": "Cited.", ...files });

	test("reports only a source that nothing accounts for", async () => {
		const vault = await citing("[raw/cited.md, raw/book/, https://example.com/a]", {
			"raw/cited.md": "See [[chapter]].",
			"raw/cited.pdf": "pdf",
			"raw/chapter.md": "A part of another source.",
			"raw/book/1.md": "In a folder that is cited.",
			"raw/clip.md": "---\nsource: https://example.com/a\n---\n",
			"raw/A.md": "The page's namesake.",
			"raw/assets/figure.png": "png",
			"raw/README.md": "About this folder.",
			"raw/archive/old.md": "Put away.",
			"raw/idle.md": "Idle.",
		});

		expect(pathsOf(await vault.issues("unused-sources"))).toEqual(["raw/idle.md"]);
	});

	test("is off until pages cite files", async () => {
		const vault = await citing("[https://example.com/a]", { "raw/idle.md": "Idle." });

		expect(await vault.issues("unused-sources")).toEqual([]);
		vault.disk.append("wiki/A.md", "[[cited]]");
		expect(pathsOf(await vault.issues("unused-sources"))).toEqual(["raw/idle.md"]);
	});

	test("spares what was ingested or skipped, even once it is moved", async () => {
		const vault = await citing("[raw/cited.md]", {
			"raw/read.md": "Read.",
			"raw/dull.md": "Dull.",
		});

		expect(await vault.issues("unused-sources")).toHaveLength(2);

		await vault.call("prepare_ingest");
		await vault.call("finalize_ingest", { sources: ["raw/read.md"], skip: ["raw/dull.md"] });
		expect(await vault.issues("unused-sources")).toEqual([]);

		vault.disk.rename("raw/dull.md", "raw/web/boring.md");
		expect(await vault.issues("unused-sources")).toEqual([]);
	});
});

test("a front page needs no link to it and no sources, unless it is only named like one", async () => {
	const text = page("Overview", "", { sources: null, maturity: null });
	const vault = await newWiki({ "wiki/overview.md": text, "wiki/rust/overview.md": text });

	expect(pathsOf(await vault.issues())).toEqual(Array(3).fill("wiki/rust/overview.md"));
});
