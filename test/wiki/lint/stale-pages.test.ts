import { expect, test } from "vitest";
import { newWiki, page, startEngine } from "../../support/test-vault";

const SOURCE = "# One\n\nIt rose 5%.\n\n# Two\n\nIt fell.\n";
const STALE = [{ path: "wiki/A.md", line: 5, target: "raw/s.md", severity: "warning" }];

async function citing(source = "raw/s.md") {
	const vault = await newWiki({
		"raw/s.md": SOURCE,
		"wiki/A.md": page("A", "", { sources: `["${source}"]`, updated: "2026-12-25" }),
	});

	expect(await vault.issues("stale-pages")).toEqual([]);

	return vault;
}

test("a source edited on the day of its page makes it stale, until the page changes", async () => {
	const vault = await citing();

	vault.disk.append("raw/s.md", "A correction.");
	expect(await vault.issues("stale-pages")).toMatchObject(STALE);

	const restarted = await vault.restart();

	expect(await restarted.issues("stale-pages")).toMatchObject(STALE);
	vault.disk.append("wiki/A.md", "Corrected.");
	expect(await restarted.issues("stale-pages")).toEqual([]);
});

test.each([true, false])("a fresh clone is not stale (manifest kept: %s)", async (kept) => {
	const { disk, engine } = await citing();

	await engine.close();
	if (!kept) disk.cache.clear();
	disk.write("wiki/A.md", disk.text("wiki/A.md"));
	disk.clock.advance(86_400_000);
	disk.write("raw/s.md", SOURCE.replaceAll("\n", "\r\n"));

	expect(await startEngine(disk).issues("stale-pages")).toEqual([]);
});

test("only the cited section counts, and putting it back clears the finding", async () => {
	const vault = await citing("[[s#One]]");

	vault.disk.append("raw/s.md", "It fell again.");
	expect(await vault.issues("stale-pages")).toEqual([]);
	vault.disk.write("raw/s.md", SOURCE.replace("5%", "6%"));
	expect(await vault.issues("stale-pages")).toMatchObject(STALE);
	vault.disk.write("raw/s.md", SOURCE);
	expect(await vault.issues("stale-pages")).toEqual([]);
});

test("a stale page stays stale when it is renamed", async () => {
	const vault = await citing();

	vault.disk.append("raw/s.md", "A correction.");
	await vault.issues();
	vault.disk.rename("wiki/A.md", "wiki/B.md");

	expect(await vault.issues("stale-pages")).toMatchObject([{ path: "wiki/B.md" }]);
});

test("a stale page stays stale when its source is renamed", async () => {
	const vault = await citing("[[s]]");

	vault.disk.append("raw/s.md", "A correction.");
	await vault.issues();
	vault.disk.rename("raw/s.md", "raw/archive/s.md");

	expect(await vault.issues("stale-pages")).toMatchObject([{ target: "raw/archive/s.md" }]);
});

test("a second ingest into today's archive makes nothing stale", async () => {
	const vault = await newWiki();

	for (const title of ["First", "Second"]) {
		vault.disk.append("inbox.md", `\n---\n${title} capture\n`);

		const [{ source }] = (await vault.call("prepare_ingest")).entries;
		const sources = JSON.stringify([source, source.split("#")[0]]);

		await vault.call("write", { path: `wiki/${title}.md`, content: page(title, "", { sources }) });
		await vault.call("finalize_ingest");
	}

	expect(vault.disk.text("raw/inbox/2026-12-25.md")).toMatch(/First capture[^]*Second capture/);
	expect((await vault.call("lint")).counts).toMatchObject({ "stale-pages": 0, "dead-sources": 0 });
});

test.each([
	["raw/s.md", SOURCE.replace("5%", "8%"), '"It rose 5%." is now "It rose 8%."'],
	["raw/s.md", `${SOURCE}\nMore.\n`, '"More." was added'],
	["raw/s.md", "# One\n\n# Two\n", '"It rose 5%." was removed, and 1 more'],
	[
		"raw/s.md#Two",
		SOURCE.replace("5%", "8%").replace("fell", "held"),
		'"It fell." is now "It held."',
	],
])("the finding on %s says what changed", async (cited, text, change) => {
	const vault = await citing(cited);

	vault.disk.write("raw/s.md", text);
	expect((await vault.issues("stale-pages"))[0].message).toContain(
		`has changed since: ${change}. Read`,
	);
});

test("a stale page is stale again once its edit is undone", async () => {
	const vault = await citing();

	vault.disk.append("raw/s.md", "A correction.");
	await vault.call("edit", { path: "wiki/A.md", append: "Corrected." });
	expect(await vault.issues("stale-pages")).toEqual([]);

	await vault.call("undo", { id: (await vault.call("history")).changes[0].id });
	expect(await vault.issues("stale-pages")).toMatchObject(STALE);
});
