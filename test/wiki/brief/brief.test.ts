import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/vault/calendar";
import { newWiki, page, PERSON } from "../../support/test-vault";

const LOG = `# Log

## [2026-12-17] ingest | too old

## [2026-12-18] ingest | first day

## [2026-12-24] query | morning

## [2026-12-24] lint | evening
`;

describe("what happened", () => {
	it("counts dates from the first day of the window, and gives the newest first", async () => {
		const vault = await newWiki({
			"wiki/log.md": LOG,
			"wiki/Old.md": page("Old", "", { updated: "2026-12-17" }),
			"wiki/Edge.md": page("Edge", "", { updated: "2026-12-18" }),
			"wiki/Undated.md": "It goes by its file's time.",
		});

		const brief = await vault.call("brief");

		expect(brief.window).toMatchObject({ days: 7, since: "2026-12-18T12:00:00Z" });
		expect(brief.log_entries.map(({ line }) => line)).toEqual([9, 7, 5]);
		expect(brief.updated_wiki).toMatchObject([
			{ path: "wiki/Undated.md", updated: "2026-12-25" },
			{ path: "wiki/Edge.md", title: "Edge", type: "concept", maturity: "seed" },
		]);
	});

	it.each([
		["by its times", "## 2026-12-24 18:00 Late\n\n## 2026-12-24 09:00 Early\n"],
		["by its own words", "Newest first.\n\n## 2026-12-24 Late\n\n## 2026-12-24 Early\n"],
	])("keeps the order of a log that is newest first %s", async (_, log) => {
		const brief = await (await newWiki({ "wiki/log.md": log })).call("brief");

		expect(brief.log_entries.map(({ text }) => text.split(" ").at(-1))).toEqual(["Late", "Early"]);
	});

	it.each([
		[0, 7],
		[-3, 7],
		["30", 30],
		[1e15, 1e15],
	])("takes days %j as %i", async (days, expected) => {
		expect((await (await newWiki()).call("brief", { days })).window.days).toBe(expected);
	});

	it("lists new sources, but no archive or retired one", async () => {
		const vault = await newWiki({ "raw/old.md": "a" });

		vault.disk.clock.advance(8 * DAY);

		for (const path of ["raw/new.md", "raw/archive/b.md", "raw/inbox/2027-01-02.md"]) {
			vault.disk.write(path, path);
		}

		expect((await vault.call("brief")).new_raw).toMatchObject([{ path: "raw/new.md" }]);
	});
});

it("suggests pages to revisit", async () => {
	const vault = await newWiki({
		"Sparks.md": "---\nreview_after: 20\n---\n",
		"raw/s.md": "One.",
		"wiki/Seed.md": page("Seed", "[[Thin]] [[Stale]]", { updated: "2026-12-20" }),
		"wiki/Past.md": page("Past", "", { maturity: "historical" }),
		"wiki/Stale.md": page("Stale", "", { sources: "[raw/s.md]" }),
		"wiki/Thin.md": "TBD",
	});

	await vault.call("scan");
	vault.disk.write("raw/s.md", "Two.");

	expect((await vault.call("brief")).revisit).toEqual({
		stale: ["wiki/Stale.md"],
		seed_orphans: ["wiki/Seed.md"],
		thin: ["wiki/Thin.md"],
		due: ["wiki/Stale.md"],
	});
});

it("knows a page's maturity in any case", async () => {
	const vault = await newWiki({
		"Sparks.md": "---\nreview_after: 20\nmaturities: [Seed, Historical]\n---\n",
		"wiki/New.md": page("New", "", { maturity: "Seed", updated: "2026-12-20" }),
		"wiki/Past.md": page("Past", "", { maturity: "Historical" }),
	});

	expect((await vault.call("brief")).revisit).toMatchObject({
		seed_orphans: ["wiki/New.md"],
		due: [],
	});
});

it("says what needs the person", async () => {
	const vault = await newWiki({
		"inbox.md": "One\n\n---\n\nTwo\n",
		"Clippings/Article.md": "Text.",
		"wiki/A.md": page("A", "[[Rare]] [[Rare]] [[Rare]] [[Wanted]] ![[lost.png]]\n\n## Revision"),
		"wiki/B.md": page("B", "[[wanted]]\n\n## Revision (resolved)\n\n## Revision control"),
	});

	expect((await vault.call("brief")).needs_you).toEqual({
		inbox_pending: 2,
		waiting_sources: ["Clippings/Article.md"],
		wanted_pages: [
			{ target: "Wanted", pages: 2, path: "wiki/A.md", line: 12 },
			{ target: "Rare", pages: 1, path: "wiki/A.md", line: 12 },
		],
		contradictions: [{ path: "wiki/A.md", line: 14, heading: "Revision" }],
	});
});

it("lists the open tasks", async () => {
	const vault = await newWiki({
		"wiki/collections/Tasks.md": "# Tasks\n\n## Home\n\n- [x] Sweep\n- [ ] Pay rent\n",
	});

	expect((await vault.call("brief")).tasks).toMatchObject({
		open: 1,
		first: ["Pay rent"],
		items: [{ text: "Pay rent", line: 6 }],
	});
});

it("cuts every list for an agent, with the true totals, and none for the person", async () => {
	const vault = await newWiki({ "wiki/log.md": `## [2026-12-24] a\n\n${"word ".repeat(9_000)}` });

	for (let n = 0; n < 300; n++) vault.disk.write(`wiki/Page ${n}.md`, `[[Missing ${n}]]`);

	const brief = await vault.call("brief");

	expect(JSON.stringify(brief).length).toBeLessThanOrEqual(10_000);
	expect(brief.totals).toMatchObject({ log_entries: 1, updated_wiki: 300, wanted_pages: 300 });
	expect(brief.needs_you.wanted_pages.length).toBeGreaterThan(10);
	expect((await vault.call("brief", { limit: 2 })).revisit.thin).toHaveLength(2);
	expect((await vault.call("brief", {}, PERSON)).updated_wiki).toHaveLength(300);
});
