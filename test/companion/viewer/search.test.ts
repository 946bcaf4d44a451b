import { describe, expect, it } from "vitest";
import { view, wikiFolder } from "./running-viewer";

describe("the results page", () => {
	it("shows each hit's title, heading and marks, and what a typo was taken for", async () => {
		const { get } = await view(
			wikiFolder({
				"wiki/Otter.md": "# Otter\n\n## Diet & prey\nIt eats crayfish from the stream.",
			}),
		);
		const { texts, hrefs, body } = await get("/search?q=crayfsh");

		expect(texts(".heading p")).toEqual(["1 result. Took “crayfsh” for “crayfish”."]);
		expect(texts(".hits li")).toEqual([
			"Otter › Diet & prey It eats crayfish from the stream. wiki/Otter.md",
		]);
		expect(texts(".hits mark")).toEqual(["crayfish"]);
		expect(hrefs(".hits a")).toEqual(["/note/wiki/Otter.md#diet-prey"]);
		expect(body).toContain('value="crayfsh"');
	});

	it("comes in pages that keep the query and the scope, and never lists a private note", async () => {
		const files = Array.from({ length: 25 }, (_, n) => [`raw/${n}.md`, "An otter."]);
		const { get } = await view(
			wikiFolder({ ...Object.fromEntries(files), "diary/a.md": "An otter." }),
		);
		const first = await get("/search?q=otter%3F&scope=all");
		const second = await get(first.hrefs("a[rel=next]")[0]);

		expect(first.texts(".heading p")).toEqual(["25 results."]);
		expect(new Set([...first.hrefs(".hits a"), ...second.hrefs(".hits a")]).size).toBe(25);
		expect((await get("/search?q=otter&scope=all&page=999999999")).hrefs(".hits a")).toEqual(
			second.hrefs(".hits a"),
		);
		expect((await get("/search?q=otter&scope=junk")).texts(".heading p")).toEqual([
			"Nothing in pages matches.",
		]);
	});

	it("keeps a query and a note's text as text", async () => {
		const markup = '"><img src=x> otter <script>alert(1)</script>';
		const { get } = await view(wikiFolder({ "wiki/A.md": `## ${markup}\n${markup}` }));
		const { texts } = await get(`/search?q=${encodeURIComponent(markup)}`);

		expect(texts(".hits p")).toEqual([markup]);
		expect(texts("img, main script")).toEqual([]);
	});

	it("gives a hint for no query, and the reason for one that is too long", async () => {
		const { get } = await view(wikiFolder({}));
		const long = await get(`/search?q=${"a".repeat(2001)}`);

		expect((await get("/search?q=+")).texts(".syntax code")).toContain("prefix*");
		expect([long.status, long.texts(".heading p")[0]]).toEqual([
			400,
			expect.stringContaining("Shorten it"),
		]);
	});
});
