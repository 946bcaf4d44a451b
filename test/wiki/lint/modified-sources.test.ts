import { expect, test } from "vitest";
import { newWiki, openVault, page } from "../../support/test-vault";

const SOURCE = "# One\n\nIt rose 5%.\n\n# Two\n\nIt fell.\n";
const ALTERED = SOURCE.replace("5%", "8%");

const modified = async (vault) =>
	(await vault.issues("modified-sources")).map(({ message }) => message);

async function skip(vault) {
	await vault.call("prepare_ingest", { sources: ["raw/s.md"] });
	await vault.call("finalize_ingest", { sources: [], skip: ["raw/s.md"] });
}

test("a cited source is reported from its change until it is restored or accepted", async () => {
	const vault = await newWiki({
		"raw/s.md": SOURCE,
		"wiki/A.md": page("A", "", { sources: '["raw/s.md#Two"]' }),
	});

	expect(await modified(vault)).toEqual([]);

	vault.disk.write("raw/s.md", ALTERED);
	expect(await modified(vault)).toEqual([
		expect.stringContaining('"It rose 5%." is now "It rose 8%."'),
	]);
	expect(await vault.issues("stale-pages")).toEqual([]);

	vault.disk.write("raw/s.md", SOURCE.replaceAll("\n", "\r\n"));
	expect(await modified(vault)).toEqual([]);

	vault.disk.write("raw/s.md", ALTERED);
	await skip(vault);
	expect(await modified(vault)).toEqual([]);

	vault.disk.write("raw/s.md", ALTERED.replace("8%", "9%"));
	expect(await modified(vault)).toEqual([
		expect.stringContaining('"It rose 8%." is now "It rose 9%."'),
	]);
});

test("a source that nothing rests on may change, and the ledger tells on any device", async () => {
	const vault = await newWiki({ "raw/s.md": "A draft." });

	await vault.call("scan");
	vault.disk.write("raw/s.md", SOURCE);
	expect(await modified(vault)).toEqual([]);

	await skip(vault);

	const elsewhere = openVault({ ...vault.disk.notes(), "raw/s.md": ALTERED }, { deviceId: "b" });

	expect(await modified(elsewhere)).toEqual([
		expect.stringMatching(/^source was altered\. Restore/),
	]);
});

test("an archive may grow, but a cited entry may not change", async () => {
	const path = "raw/inbox/2026-12-01.md";
	const archive = "# 2026-12-01\n\n## c-00000001\n\nFirst.\n";
	const vault = await newWiki({
		[path]: archive,
		"wiki/A.md": page("A", "", { sources: `[${path}]` }),
	});

	await vault.call("scan");
	vault.disk.append(path, "\n## c-00000002\n\nSecond.\n");
	expect(await modified(vault)).toEqual([]);

	vault.disk.write(path, vault.disk.text(path).replace("First", "Last"));
	expect(await modified(vault)).toEqual([expect.stringContaining('"First." is now "Last."')]);

	vault.disk.append("wiki/A.md", "Caught up.");
	expect(await modified(vault)).toEqual([]);
});
