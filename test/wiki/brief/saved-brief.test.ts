import { describe, expect, it } from "vitest";
import { saveBriefAsNote } from "../../../src/operations/save-brief";
import { activityOf } from "../../../src/wiki/brief/activity";
import { newWiki, openVault, page, PERSON } from "../../support/test-vault";

const FILES = {
	"wiki/log.md":
		"## [2026-12-18] ingest | [[Gone]] <b>#tag</b>\n\n## [2026-12-24] lint | Evening\n",
	"wiki/Alone.md": page("Alone", "[[Poolish]]", { updated: "2026-12-24" }),
	"wiki/Future.md": page("Future", "", { updated: "2026-12-27" }),
	"wiki/collections/Tasks.md": "- [ ] Ask about [[Alone]]\n",
	"raw/Talk.md": "Words.",
};

const save = async ({ engine }) => (await engine.run(saveBriefAsNote, { days: 7 }, PERSON)).path;

describe("a saved brief", () => {
	it("links to files, and keeps what notes say as plain text", async () => {
		const vault = await newWiki(FILES);
		const text = vault.disk.text(await save(vault));

		expect(text).toContain("## Updated pages\n\n- [[wiki/Future|Future]], 2026-12-27\n");
		expect(text).toContain("- Poolish, linked from 1 page\n");
		expect(text).toContain("- 2026-12-18 ingest · Gone \\<b>\\#tag\\</b>\n");
		expect(text).toContain("## Open tasks\n\n- Ask about \\[\\[Alone\\]\\]\n");
	});

	it("takes a name that is free, in any case", async () => {
		const vault = await newWiki({
			"briefs/BRIEF 2026-12-25.md": "Mine.",
			"briefs/Brief 2026-12-25 2.md": "",
		});

		expect(await Promise.all([save(vault), save(vault)])).toEqual([
			"briefs/Brief 2026-12-25 3.md",
			"briefs/Brief 2026-12-25 4.md",
		]);
		expect(vault.disk.text("briefs/BRIEF 2026-12-25.md")).toBe("Mine.");
	});

	it.each([
		["beside the wiki", () => newWiki(FILES)],
		["with no profile", () => openVault({ ...FILES, "wiki/index.md": "- [[Alone]]\n" })],
		[
			"among the pages",
			() => openVault({ ...FILES, "Sparks.md": "---\npage_folders: [wiki, Briefs]\n---\n" }),
		],
	])("neither makes a finding nor hides one, %s", async (_, open) => {
		const vault = await open();
		const before = await vault.issues();

		for (let times = 0; times < 4; times++) await save(vault);

		expect(before.map(({ check }) => check)).toContain("orphans");
		expect(await vault.issues()).toEqual(before);
		expect(await (await vault.restart()).issues()).toEqual(before);
	});

	it("is never made a source", async () => {
		const profile = "---\npage_folders: [wiki]\nsource_folders: [Briefs]\n---\n";

		await expect(save(openVault({ ...FILES, "Sparks.md": profile }))).rejects.toThrow(/sources/);
	});
});

it("counts activity by day or by week, up to today", async () => {
	const vault = await newWiki(FILES);
	const periods = async (days) => activityOf(await vault.call("brief", { days }, PERSON));
	const week = await periods(7);

	expect(week.map(({ pages, sources, entries }) => `${pages}${sources}${entries}`).join(" ")).toBe(
		"001 000 000 000 000 000 101 010",
	);

	expect((await periods(90)).slice(-2)).toEqual([
		{ from: "2026-12-12", to: "2026-12-18", pages: 0, sources: 0, entries: 1 },
		{ from: "2026-12-19", to: "2026-12-25", pages: 1, sources: 1, entries: 1 },
	]);

	expect((await periods(1e15)).length).toBeLessThanOrEqual(53);
});
