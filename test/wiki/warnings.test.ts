import { expect, it } from "vitest";
import { newWiki } from "../support/test-vault";

it("tells of a folder that could not be listed, in status and in a scan", async () => {
	const vault = await newWiki();

	vault.host.files.unreadable = () => ["wiki/private"];

	expect((await vault.call("status")).warnings).toEqual([expect.stringContaining("wiki/private")]);
	expect((await vault.call("scan")).errors).toMatchObject([{ path: "wiki/private" }]);
});

it("tells of a path in the profile that matches only in another case", async () => {
	const vault = await newWiki({
		"Sparks.md": "---\nignore: [wiki/private]\n---\n",
		"wiki/Private/Diary.md": "Mine.",
	});

	expect((await vault.call("status")).warnings).toEqual([
		expect.stringContaining('"wiki/Private"'),
	]);
});

it("suggests a name only when one is near", async () => {
	const vault = await newWiki();

	expect((await vault.fail("lint", { check: "broken" })).error).toContain("mean broken-links?");
	expect((await vault.fail("lint", { check: "foo" })).error).not.toContain("Did you mean");
	expect((await vault.fail("lint", { zzz: 1 })).error).not.toContain("Did you mean");
});

it("says that a folder is one", async () => {
	const vault = await newWiki();

	expect((await vault.fail("read", { path: "wiki" })).error).toContain("is a folder");
});

it("reads a ledger line whose remark holds a link", async () => {
	const vault = await newWiki({ "raw/a.md": "A source." });

	await vault.call("prepare_ingest");
	await vault.call("finalize_ingest", { skip: ["raw/a.md"] });
	vault.disk.write(
		"wiki/ingested.md",
		`${vault.disk.text("wiki/ingested.md").trimEnd()} see [[log]]\n`,
	);

	expect((await vault.call("status")).sources_pending).toBe(0);
});
