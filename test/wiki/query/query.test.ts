import { expect, it } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const FILES = {
	"wiki/entities/Ada.md": page("Ada Lovelace", "[[Éclair]] [[Nowhere]] [[Ada]] #maths/early", {
		type: "entity",
		aliases: "Countess",
		tags: "[Person]",
		sources: "[raw/letter.md]",
		status: "Überholt",
	}),
	"wiki/concepts/Éclair.md": page("Éclair", "[t](Ada.md) [[2026-12-01#c-0000000a]]", {
		maturity: "stable",
		tags: "[mathsy]",
		sources: "[https://example.com/post?utm_source=x]",
		baker: '"[[Ada|her]]"',
	}),
	"wiki/Stub.md": "TBD",
	"raw/letter.md": "Dear reader.",
	"raw/inbox/2026-12-01.md": "# 2026-12-01\n\n## c-0000000a\n\nOne\n\n## c-0000000b\n\nTwo\n",
	"raw/scan.pdf": "%PDF",
	"Clippings/Post.md": "---\nsource: https://example.com/post\n---\nA post.",
	"Diary.md": page("Diary", "[[Ada]]", { tags: "[person]" }),
};

const names = ({ pages }) => pages.map(({ path }) => /([^/]*)\.\w+$/.exec(path)[1]).join(" ");

it.each([
	[{}, "Stub Éclair Ada"],
	[{ title: "ÉCLAIR" }, "Éclair"],
	[{ title: "Ada" }, ""],
	[{ alias: "countess" }, "Ada"],
	[{ tag: "#person" }, "Ada"],
	[{ tag: "maths" }, "Ada"],
	[{ type: "entity" }, "Ada"],
	[{ type: "entity", maturity: "stable" }, ""],
	[{ linked_from: "wiki/entities/Ada.md" }, "Éclair"],
	[{ links_to: "ada" }, "Éclair"],
	[{ links_to: "Ada Lovelace" }, "Éclair"],
	[{ links_to: "nowhere" }, "Ada"],
	[{ cites: "letter" }, "Ada"],
	[{ cites: "Clippings/Post.md" }, "Éclair"],
	[{ cites: "https://example.com/post" }, "Éclair"],
	[{ cites: "raw/inbox/2026-12-01.md#c-0000000a" }, "Éclair"],
	[{ cites: "raw/inbox/2026-12-01.md#c-0000000b" }, ""],
	[{ prefix: "wiki/entities/" }, "Ada"],
	[{ prefix: "écl" }, "Éclair"],
	[{ prefix: "ada love" }, "Ada"],
	[{ prefix: "%" }, ""],
	[{ field: "Status" }, "Ada"],
	[{ field: "status", value: "überholt" }, "Ada"],
	[{ field: "baker", value: "Ada" }, "Éclair"],
	[{ thin: true, orphan: true }, "Stub"],
	[{ stale: true }, ""],
	[{ orphan: false }, "Stub Éclair Ada"],
	[{ scope: "sources" }, "Post 2026-12-01 letter scan"],
	[{ scope: "sources", prefix: "scan" }, "scan"],
])("%j finds %j", async (filters, expected) => {
	expect(names(await (await newWiki(FILES)).call("query", filters))).toBe(expected);
});

it("gives each page's properties, and sees a write at once", async () => {
	const vault = await newWiki();

	await vault.call("write", { path: "wiki/Ada.md", content: FILES["wiki/entities/Ada.md"] });

	expect(await vault.call("query")).toEqual({
		total: 1,
		pages: [
			{
				path: "wiki/Ada.md",
				title: "Ada Lovelace",
				type: "entity",
				maturity: "seed",
				tags: ["Person", "maths/early"],
				aliases: ["Countess"],
				sources: ["raw/letter.md"],
				created: "2026-12-01",
				updated: "2026-12-01",
			},
		],
	});
});

it.each([
	[{ value: "x" }, "invalid_input"],
	[{ linked_from: "Adda" }, "not_found"],
	[{ linked_from: "Diary" }, "forbidden"],
])("refuses %j", async (filters, code) => {
	expect((await (await newWiki(FILES)).fail("query", filters)).code).toBe(code);
});

it("goes through every page once by cursor, while pages already given are deleted", async () => {
	const paths = Array.from({ length: 200 }, (_, n) => `wiki/Page ${n}.md`).sort();
	const vault = await newWiki(Object.fromEntries(paths.map((path) => [path, page(path)])));
	const seen = [];
	let cursor;

	do {
		const result = await vault.call("query", { cursor });

		expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
		seen.push(...result.pages.map(({ path }) => path));
		vault.disk.remove(seen.at(-1));
		cursor = result.next_cursor;
	} while (cursor);

	expect(seen).toEqual(paths);
});

it("marks a row whose lists had to be cut", async () => {
	const sources = `[${Array.from({ length: 2_000 }, (_, n) => `raw/${n}.md`)}]`;
	const result = await (await newWiki({ "wiki/A.md": page("A", "", { sources }) })).call("query");

	expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
	expect(result.pages[0].truncated).toBe(true);
});
