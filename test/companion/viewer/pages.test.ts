import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { page } from "../../support/test-vault";
import { view, wikiFolder } from "./running-viewer";

const BAKERY = {
	"raw/Rye.md": "---\ntitle: A talk on rye\n---\nThe talk.",
	"Sparks.md": "---\nrequired: []\ntypes: [entity, concept]\n---\n",
	"raw/paper.pdf": "%PDF-1.4",
	"wiki/Rye.md": page("Rye", "## Uses\n### Bread\n## Cost: high?\n### Bread\n\nCheap. ^price", {
		tags: "[grain/dark]",
		related: '["[[Oven]]", "[[Spelt]]"]',
		sources: '[Rye.md (p. 3), raw/gone.md, "[[paper.pdf#page=2]]", https://example.com/a, hearsay]',
	}),
	"wiki/Oven.md": page(
		"The oven",
		"[[wiki/Rye#cost high#Bread]] [[wiki/Rye#^Price]] [a](Rye.md#cost-high) [[Spelt]] #grain",
		{ type: "entity", updated: "2026-12-05" },
	),
	"wiki/misc/Loose.md": "---\nupdated: 2020-01-01\n---\nNo type.",
};

describe("the viewer", () => {
	it("shows pages by type or else by folder, and the latest changes first", async () => {
		const { get } = await view(wikiFolder(BAKERY));
		const home = await get("/");
		const listed = async (url) => (await get(url)).texts(".rows a");

		expect(home.texts(".facts a")).toEqual(["3 pages", "2 sources", "3 broken links"]);
		expect(home.texts(".group h2")).toEqual(["Entity 1", "Concept 1", "wiki/misc 1"]);
		expect(home.texts(".recent li a")).toEqual(["The oven", "Rye", "Loose"]);
		expect(await Promise.all(home.hrefs(".group h2 a").map(listed))).toEqual([
			["The oven"],
			["Rye"],
			["Loose"],
		]);
		expect(await listed("/types")).toEqual(["Entity", "Concept", "wiki/misc"]);
		expect(await listed("/recent")).toEqual(["The oven", "Rye", "Loose"]);
		expect(await listed("/sources")).toEqual(["A talk on rye", "paper.pdf"]);
	});

	it("shows a page with its properties, tags, outline, sources and backlinks", async () => {
		const { get } = await view(wikiFolder(BAKERY));
		const rye = await get("/note/wiki/Rye.md");

		expect(rye.texts("dt")).toEqual(["maturity", "created", "updated", "related"]);
		expect(rye.texts("dd a.file, dd a.broken")).toEqual(["Oven", "Spelt"]);
		expect(rye.texts(".tags a")).toEqual(["#grain/dark"]);
		expect(rye.texts("nav.outline a")).toEqual(["Uses", "Bread", "Cost: high?", "Bread"]);
		expect(rye.texts("[aria-label=Backlinks] li a")).toEqual(["The oven"]);
		expect(rye.texts("[aria-label=Sources] li").at(-1)).toBe("hearsay");
		expect(rye.hrefs("[aria-label=Sources] a")).toEqual([
			"/note/raw/Rye.md",
			"/missing?name=raw%2Fgone.md",
			"/file/raw/paper.pdf#page=2",
			"https://example.com/a",
		]);
	});

	it("points a link at the very heading or block that it names", async () => {
		const { get } = await view(wikiFolder(BAKERY));
		const links = (await get("/note/wiki/Oven.md")).hrefs(".prose a.file");
		const rye = await get("/note/wiki/Rye.md");

		expect(links.map((url) => url.split("#")[1])).toEqual(["bread_2", "%5Eprice", "cost-high"]);
		expect(rye.texts("#cost-high + #bread_2, [id='^price']")).toEqual(["Bread", "Cheap."]);
	});

	it("counts a nested tag towards its parent", async () => {
		const { get } = await view(wikiFolder(BAKERY));

		expect((await get("/tags")).texts(".rows li")).toEqual(["#grain 2", "#grain/dark 1"]);
		expect((await get("/pages?tag=Grain")).texts(".rows a")).toEqual(["Rye", "The oven"]);
	});

	it("follows the profile's link prefixes, and does not call such a link broken", async () => {
		const { get } = await view(
			wikiFolder({
				"Sparks.md": "---\nrequired: []\nlink_prefixes: [en/ -> wiki/]\n---\n",
				"wiki/Rye.md": page("Rye", "## Uses"),
				"wiki/Oven.md": page("Oven", "[[en/Rye#Uses]] [[en/Spelt]]", { related: '"[[en/Rye]]"' }),
			}),
		);
		const oven = await get("/note/wiki/Oven.md");

		expect(oven.hrefs("a.file")).toEqual(["/note/wiki/Rye.md", "/note/wiki/Rye.md#uses"]);
		expect(oven.texts("a.broken")).toEqual(["en/Spelt"]);
		expect((await get("/broken")).texts("a.broken")).toEqual(["en/Spelt"]);
	});

	it("lists broken links by how many want them, and helps with a name that is missing", async () => {
		const { get } = await view(wikiFolder(BAKERY));
		const broken = await get("/broken");
		const misspelt = await get("/note/wiki/Ovn.md");

		expect(broken.texts("a.broken")).toEqual(["Spelt", "raw/gone.md"]);
		expect((await get(broken.hrefs("a.broken")[0])).texts(".rows a")).toEqual(["Rye", "The oven"]);
		expect([misspelt.status, misspelt.texts(".rows a")]).toEqual([404, ["The oven"]]);
	});

	it("pages a long list in natural order, and the backlinks of a hub", async () => {
		const pages = Array.from({ length: 205 }, (_, n) => [`wiki/Day ${n + 1}.md`, "[[Hub]]"]);
		const { get } = await view(wikiFolder({ ...Object.fromEntries(pages), "wiki/Hub.md": "" }));
		const hub = await get("/note/wiki/Hub.md");
		const first = await get(hub.hrefs(".more")[0]);
		const second = await get(first.hrefs("[rel=next]")[0]);

		expect(hub.texts(".rows a")).toHaveLength(20);
		expect(first.texts(".heading p")).toEqual(["205 notes"]);
		expect(second.texts(".rows a")).toEqual(pages.slice(100, 200).map((_, n) => `Day ${n + 101}`));
		expect((await get("/pages?page=99")).texts(".rows a")).toHaveLength(6);
		expect((await get("/pages?page=-1")).texts(".rows a")[0]).toBe("Day 1");
	});

	it("opens files with awkward names, and keeps their titles as text", async () => {
		const title = "<script>a]]|b</script>";
		const { get } = await view(
			wikiFolder({ "wiki/C# 100% é&.md": page(JSON.stringify(title), "", { type: "<b>" }) }),
		);
		const home = await get("/");
		const note = await get(home.hrefs(".group li a")[0]);

		expect(note.texts("h1")).toEqual([title]);
		expect([home, note].flatMap((each) => each.texts("main script, main b"))).toEqual([]);
	});

	it("shows a note whose properties are broken, and only the start of a huge one", async () => {
		const { get } = await view(
			wikiFolder({
				"wiki/Bad.md": "\uFEFF---\r\ntitle: a: b\r\n---\r\nStill here.\r\n",
				"raw/huge.txt": `${"word ".repeat(200_001)}END`,
			}),
		);
		const bad = await get("/note/wiki/Bad.md");
		const huge = await get("/note/raw/huge.txt");

		expect(bad.texts(".notice pre, .prose")).toEqual(["title: a: b", "Still here."]);
		expect(huge.body.includes("END")).toBe(false);
		expect((await get(huge.hrefs(".notice a")[0])).body.endsWith("END")).toBe(true);
	});

	it("says that nothing has changed until something has, even a profile that breaks", async () => {
		const root = wikiFolder(BAKERY);
		const { get } = await view(root);
		const headers = { "If-None-Match": (await get("/")).headers.etag };

		expect((await get("/", { headers })).status).toBe(304);

		writeFileSync(join(root, "wiki/Spelt.md"), "New.");
		await expect
			.poll(async () => (await get("/", { headers })).texts(".facts a"), { timeout: 10_000 })
			.toEqual(["4 pages", "2 sources", "1 broken link"]);

		writeFileSync(join(root, "Sparks.md"), "---\ngit: sometimes\n---\n");
		await expect
			.poll(async () => (await get("/")).texts(".problem p").join(), { timeout: 10_000 })
			.toContain("Sparks.md");
	});
});
