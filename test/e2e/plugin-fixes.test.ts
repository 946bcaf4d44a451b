import { describe, expect, it } from "vitest";
import { app, click, eventually, noticed, outcomes } from "../obsidian/driving";
import { paneRows, paneShows, rowOf } from "../obsidian/pane";
import { page, sampleWiki } from "../obsidian/sample-wiki";

const STARTER = "wiki/Starter.md";

/** A link by an alias alone does not work in Obsidian, and can be fixed. */
function wikiLinking(body) {
	return sampleWiki({
		"wiki/Levain.md": page("Levain", "See [[Starter]].", "aliases: [Leaven]"),
		[STARTER]: page("Starter", `[[Levain]]\n\n${body}`),
	});
}

function previewed(obsidian) {
	return obsidian
		.modal()
		.findAll(".sparks-fixed-path, .sparks-edit-line, .sparks-edit-text")
		.map(({ textContent }) => textContent.trim());
}

describe("the preview of fixes", () => {
	it("shows each edit as text, and changes nothing until it is applied", async () => {
		const files = wikiLinking("<b>Use</b> [[Leaven]].");
		const obsidian = await app({ files });

		await obsidian.runCommand("sparks:fix-lint");
		expect(previewed(obsidian)).toEqual([
			STARTER,
			"11",
			"<b>Use</b> [[Leaven]].",
			"<b>Use</b> [[Levain|Leaven]].",
		]);

		obsidian.press("Enter");
		click(obsidian.modal(), "Cancel");
		await obsidian.runCommand("sparks:fix-lint");
		expect(obsidian.outside.read(STARTER)).toBe(files[STARTER]);

		obsidian.press("Mod+Enter");
		await noticed(obsidian, /^Fixed 1 issue in 1 file\.$/);
		expect(obsidian.outside.read(STARTER)).toBe(files[STARTER].replace("Leaven", "Levain|Leaven"));

		await obsidian.runCommand("sparks:fix-lint");
		expect([obsidian.modal(), outcomes(obsidian).at(-1)]).toEqual([null, "Nothing to fix."]);
	});

	it("applies nothing that was not shown", async () => {
		const files = wikiLinking("[[Leaven]]");
		const obsidian = await app({ files });
		const edited = `${files[STARTER]}\nMore [[Leaven]].\n`;

		await obsidian.runCommand("sparks:fix-lint");
		obsidian.outside.write(STARTER, edited);
		click(obsidian.modal(), "Apply");

		await eventually(() => expect(previewed(obsidian)).toContain("More [[Levain|Leaven]]."));
		expect(obsidian.modal().find("[role=alert]").textContent).toContain("nothing was applied");
		expect(obsidian.outside.read(STARTER)).toBe(edited);

		click(obsidian.modal(), "Apply");
		await noticed(obsidian, /Fixed 2 issues/);
	});

	it("draws a page of thousands of edits, and applies them all", async () => {
		const obsidian = await app({ files: wikiLinking("[[Leaven]]\n\n".repeat(2000)) });
		const drawn = (selector) => obsidian.modal().findAll(selector).length;

		await obsidian.runCommand("sparks:fix-lint");
		expect(drawn(".sparks-edit")).toBe(50);

		click(obsidian.modal(), "Show more (1950 edits left)");
		expect([drawn(".sparks-edit"), drawn(".sparks-fixed-file")]).toEqual([100, 1]);

		click(obsidian.modal(), "Apply");
		await noticed(obsidian, /Fixed 2000 issues in 1 file/);
		expect(obsidian.outside.read(STARTER)).not.toContain("[[Leaven]]");
	});

	it("says so when what is wrong cannot be fixed", async () => {
		const obsidian = await app({ files: wikiLinking("[[Nowhere]]") });

		await obsidian.runCommand("sparks:fix-lint");
		expect(outcomes(obsidian)).toEqual([
			"Nothing can be fixed safely. 1 issue needs you or your agent.",
		]);
	});

	it("tidies properties", async () => {
		const untitled = page("Rye").replace("title: Rye\n", "");
		const obsidian = await app({ files: sampleWiki({ "wiki/Rye.md": untitled }) });

		await obsidian.runCommand("sparks:tidy-properties");
		expect(previewed(obsidian).at(-1)).toContain("title: Rye");

		click(obsidian.modal(), "Apply");
		await noticed(obsidian, /Fixed 1 issue in 1 file/);
		expect(obsidian.outside.read("wiki/Rye.md")).toContain("title: Rye\n");
	});
});

describe("the lint pane", () => {
	it("shows a cause as one folded row, with its remedy inside and one fix", async () => {
		const obsidian = await app({ files: wikiLinking("[[Leaven]]\n\n".repeat(3)) });

		await obsidian.runCommand("sparks:open-lint");

		const row = await rowOf(obsidian, "Links by a title");

		expect(paneRows(obsidian)).toEqual([expect.stringMatching(/ \| Fix \| 3$/)]);
		row.click();
		await rowOf(obsidian, "What to do | Obsidian follows only a file's name.");

		row.find(".sparks-row-action").click();
		await eventually(() => expect(obsidian.modal()?.textContent).toContain("fixes 3 issues"));
		click(obsidian.modal(), "Apply");
		await paneShows(obsidian, /All clear/);
	});

	it("counts a cause that is reported once as one, so that the numbers add up", async () => {
		const files = wikiLinking("[[old/Levain]]\n\n".repeat(5));

		files["Sparks.md"] = files["Sparks.md"].replace(
			"---\n",
			"---\nlink_prefixes: [old/ -> wiki/]\n",
		);

		const obsidian = await app({ files });

		await obsidian.runCommand("sparks:open-lint");
		await paneShows(obsidian, /1 issue/);
		expect(paneRows(obsidian)).toEqual(["5 links that cannot be clicked | Fix | 1"]);
	});

	it("offers to fix one finding, a check's, or all", async () => {
		const obsidian = await app({
			files: wikiLinking("[[Leaven]] a\n\n[[Leaven]] b\n\n[[Leaven]] c\n\n[[Nowhere]]"),
		});

		const offered = async (extent) => {
			await eventually(() => expect(obsidian.modal()?.textContent).toContain(extent));
			click(obsidian.modal(), "Apply");
			await eventually(() => expect(obsidian.modal()).toBeNull());
		};

		await obsidian.runCommand("sparks:open-lint");
		(await rowOf(obsidian, "Links by a title")).click();
		(await rowOf(obsidian, "Starter | Fix | line 13")).find("[data-key=f]").click();
		await offered("fixes 1 issue");
		expect(obsidian.outside.read(STARTER)).toContain("[[Leaven]] a\n\n[[Levain|Leaven]] b");

		await rowOf(obsidian, "Broken links | Fix 2 | 3");
		obsidian.rootEl.find("[role=tree]").focus();
		for (const key of ["Home", "f"]) obsidian.press(key);
		await eventually(() => click(obsidian.modal(), "Cancel"));

		click(obsidian.rootEl.find(".sparks-toolbar"), "Fix 2");
		await offered("fixes 2 issues");

		await paneShows(obsidian, /1 issueBroken links/);
		expect(paneRows(obsidian).join()).not.toMatch(/\| Fix/);
	});
});
