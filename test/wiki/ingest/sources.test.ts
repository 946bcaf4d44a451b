import { expect, test } from "vitest";
import { newWiki, openVault, page, PERSON, type TestVault } from "../../support/test-vault";
import { numbered } from "./vault";

const LEDGER = "wiki/ingested.md";

async function waiting({ call }: TestVault) {
	const { new_sources } = await call("prepare_ingest", {}, PERSON);

	return new_sources.map(({ path, reason }) => ({ path, reason }));
}

async function withSkipped(path: string) {
	const vault = await newWiki({ [path]: "First\nwords\n" });

	await vault.call("prepare_ingest");
	await vault.call("finalize_ingest", { skip: [path] });

	return vault;
}

test("40 clippings open an ingest, and none waits afterwards on any device", async () => {
	const paths = numbered(40, "Clippings/Clip").map((stem) => `${stem}.md`);
	const vault = await newWiki(Object.fromEntries(paths.map((path) => [path, `On ${path}\n`])));

	expect(await vault.call("prepare_ingest", { sources: paths.slice(0, 15) })).toMatchObject({
		ingest_id: 1,
		entries: [],
		new_sources_total: 40,
	});
	expect(await vault.call("finalize_ingest", { skip: paths.slice(15) })).toMatchObject({
		sources_ingested: 15,
		sources_skipped: 25,
	});

	const onWindows = Object.entries(vault.disk.notes()).map(([path, text]) => [
		path,
		text.replaceAll("\n", "\r\n"),
	]);

	expect(vault.disk.text(LEDGER)?.match(/^- 2026-12-25 \w+ \[\[.+\]\] `\w{64}`$/gm)).toHaveLength(
		40,
	);
	expect(await waiting(vault)).toEqual([]);
	expect(await waiting(openVault(Object.fromEntries(onWindows), { deviceId: "b" }))).toEqual([]);
});

test.each([
	["a link", page("A", "[[Tides]]")],
	["its path", page("A", "", { sources: "[raw/Tides.md]" })],
	["its address", page("A", "", { sources: "[https://example.org/tides]" })],
])("a source that a page cites by %s does not wait", async (_, text) => {
	const vault = await newWiki({
		"raw/Tides.md": "---\nsource: https://example.org/tides\n---\nThe moon.\n",
		"raw/Other.md": "Other\n",
		"wiki/A.md": text,
	});

	expect(await waiting(vault)).toEqual([{ path: "raw/Other.md", reason: "new" }]);
});

test("a source waits again once it changes, and keeps one line", async () => {
	const vault = await withSkipped("raw/A.md");

	vault.disk.append("raw/A.md", "More\n");
	expect(await waiting(vault)).toEqual([{ path: "raw/A.md", reason: "changed" }]);

	await vault.call("finalize_ingest", { sources: ["raw/A.md"] });
	expect(await waiting(vault)).toEqual([]);
	expect(vault.disk.text(LEDGER)?.match(/^- \S+ \w+/gm)).toEqual(["- 2026-12-25 ingested"]);
});

test("a source stays recorded when it moves, and waits again when its line is deleted", async () => {
	const vault = await withSkipped("raw/A.md");

	vault.disk.rename("raw/A.md", "raw/web/B.md");
	expect(await waiting(vault)).toEqual([]);

	vault.disk.write(LEDGER, vault.disk.text(LEDGER)!.replace(/^- .*/m, ""));
	expect(await waiting(vault)).toEqual([{ path: "raw/web/B.md", reason: "new" }]);
});

test.each([
	"C# in depth.md",
	"Issue #12.md",
	"[draft] a|b.md",
	"Node.js.md",
	"100% `done`.md",
	"$& 论文.txt",
])("a source named %s can be skipped", async (name) => {
	expect(await waiting(await withSkipped(`raw/${name}`))).toEqual([]);
});

test("only a source file can be recorded, and with one outcome", async () => {
	const { call, fail } = await newWiki({ "raw/A.md": "A", "wiki/P.md": page("P") });

	await call("prepare_ingest");

	expect((await fail("finalize_ingest", { skip: ["wiki/P.md"] })).error).toContain("not a source");
	expect((await fail("finalize_ingest", { sources: ["A"], skip: ["A"] })).error).toContain("both");
});

test.each([
	["prepared", { sources: ["A"] }, {}],
	["named at the end", {}, { sources: ["A"] }],
	["skipped", {}, { skip: ["A"] }],
])("a source that is %s, and edited during the ingest, waits again", async (_, first, last) => {
	const vault = await newWiki({ "raw/A.md": "Read\n" });

	await vault.call("prepare_ingest", first);
	vault.disk.append("raw/A.md", "Unread\n");
	await vault.call("prepare_ingest", first);

	expect((await vault.call("finalize_ingest", last)).warnings).toEqual([
		"raw/A.md was edited after prepare, so it waits again.",
	]);
	expect(await waiting(vault)).toEqual([{ path: "raw/A.md", reason: "changed" }]);

	await vault.call("finalize_ingest", { sources: ["A"] });
	expect(await waiting(vault)).toEqual([]);
});
