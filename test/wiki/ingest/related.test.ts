import { expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const PAGES = {
	"wiki/Sourdough.md": page("Sourdough", "A starter ferments the dough."),
	"wiki/Tides.md": page("Tides", "The moon pulls the sea."),
	"wiki/检索.md": page("检索", "倒排索引加快查询。"),
};

test("each entry and source gets the pages that it might belong in", async () => {
	const { call } = await newWiki({
		...PAGES,
		"inbox.md": '---\nMy "sourdough -starter) died\n\n---\nBuy stamps\n\n---\n索引很大\n',
		"raw/web/clip.md": "---\nauthor: Sourdough\n---\nWhy does the moon move the sea?",
		"raw/papers/Spring tides.pdf": "%PDF",
	});

	const prepared = await call("prepare_ingest", { sources: ["raw/web/clip.md"] });

	expect(prepared.entries.map(({ related }) => related)).toEqual([
		["wiki/Sourdough.md"],
		[],
		["wiki/检索.md"],
	]);
	expect(prepared.related).toEqual({ "raw/web/clip.md": ["wiki/Tides.md"] });
	expect(prepared.new_sources.map(({ related }) => related)).toEqual([
		["wiki/Tides.md"],
		["wiki/Tides.md"],
	]);
});

test("a generated collection is never offered", async () => {
	const { call, disk } = await newWiki({ ...PAGES, "raw/ideas/Oven.md": "# A sourdough oven\n" });

	await call("collections");
	disk.append("inbox.md", "\n---\nThe sourdough oven again\n");

	expect((await call("prepare_ingest")).entries[0].related).toEqual(["wiki/Sourdough.md"]);
});
