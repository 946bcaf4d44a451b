import { describe, expect, test } from "vitest";
import { MemoryDisk } from "../support/memory-host";
import { openVault, page, startEngine } from "../support/test-vault";
import { tablesOf } from "./tables";

const FILES = {
	"wiki/A.md": page("A", "[[B]] [[Gone]]", { sources: "[raw/s.md]" }),
	"wiki/B.md": page("B", "[[A]]"),
	"raw/s.md": "A source.",
};

/** A disk with a saved manifest, whose files are old enough for their times to be trusted. */
async function indexedDisk(files: Record<string, string> = FILES) {
	const disk = new MemoryDisk(files);

	disk.clock.advance(5_000);

	const vault = startEngine(disk);
	const issues = await vault.issues();

	await vault.engine.close();

	return { disk, issues };
}

const notesRead = ({ host }) => [...new Set(host.reads)].filter((path) => /^(wiki|raw)/.test(path));

describe("a restart", () => {
	test("reads no note when none has changed", async () => {
		const { disk, issues } = await indexedDisk();
		const vault = startEngine(disk);

		expect(await vault.issues()).toEqual(issues);
		expect(notesRead(vault)).toEqual([]);
	});

	test("reads only what changed while it was closed", async () => {
		const { disk } = await indexedDisk();

		disk.write("wiki/Gone.md", page("Gone"));
		disk.append("wiki/B.md", "[[New]]");

		const vault = startEngine(disk);

		expect(await vault.issues()).toMatchObject([{ path: "wiki/B.md", target: "New" }]);
		expect(notesRead(vault).sort()).toEqual(["wiki/B.md", "wiki/Gone.md"]);
	});

	test("sees an edit that kept the size and time of a file read in that same moment", async () => {
		const vault = openVault({ "wiki/A.md": "[[One]]" });

		await vault.issues();
		await vault.engine.close();
		vault.disk.files.get("wiki/A.md").bytes = Buffer.from("[[Two]]");

		expect(await startEngine(vault.disk).issues("broken-links")).toMatchObject([{ target: "Two" }]);
	});

	test("with a broken profile leaves no trace once that is mended", async () => {
		const profile = "---\npage_folders: [pages]\n---\n";
		const { disk } = await indexedDisk({ "Sparks.md": profile });

		disk.write("Sparks.md", "---\npage_folders: [pages\n---\n");
		disk.write("pages/A.md", "[[Gone]]");
		disk.write("wiki/Private.md", "[[Secret]]");

		const vault = startEngine(disk);

		expect(await vault.fail("lint")).toMatchObject({ code: "invalid_profile" });
		disk.write("Sparks.md", profile);
		expect(await vault.issues("broken-links")).toMatchObject([{ path: "pages/A.md" }]);
	});
});

describe("the cache", () => {
	const flipByte = (bytes) => bytes.map((byte, at) => (at === 5_000 ? ~byte : byte));
	const otherVersion = (bytes) =>
		Buffer.concat([Buffer.from("sparks-manifest 0"), bytes.subarray(17)]);

	test.each([
		["is empty", () => new Uint8Array()],
		["is cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
		["has one wrong byte", flipByte],
		["is of another version", otherVersion],
	])("is rebuilt when it %s", async (_fault, damage) => {
		const { disk, issues } = await indexedDisk();

		disk.cache.set("manifest", damage(disk.cache.get("manifest")));

		const vault = startEngine(disk);

		expect(await vault.issues()).toEqual(issues);
		expect(notesRead(vault).sort()).toEqual(Object.keys(FILES).sort());
	});

	test("of an earlier version is rebuilt, and stale pages stay stale", async () => {
		const citing = (number: number) => page(`P${number}`, "Text.", { sources: "[raw/s.md]" });
		const pages = Array.from({ length: 250 }, (_, at) => [`wiki/P${at}.md`, citing(at)]);
		const { disk } = await indexedDisk({ ...FILES, ...Object.fromEntries(pages) });

		disk.clock.advance(60_000);
		disk.write("raw/s.md", "Other words.");
		await startEngine(disk).engine.close();

		const saved = disk.cache.get("manifest");

		disk.cache.set(
			"manifest",
			Buffer.concat([Buffer.from("sparks-manifest 18"), saved.subarray(18)]),
		);

		const vault = startEngine(disk);

		expect(await vault.issues("stale-pages")).toHaveLength(251);
		expect(notesRead(vault)).toContain("wiki/B.md");
	});

	test("may fail in every way, and an edited source is still noticed", async () => {
		const { disk, issues } = await indexedDisk();

		for (const method of ["get", "set", "delete", "keys"]) {
			disk.cache[method] = () => {
				throw new Error("Quota exceeded");
			};
		}

		const vault = startEngine(disk);

		expect(await vault.issues()).toEqual(issues);
		disk.clock.advance(60_000);
		await vault.call("scan");
		disk.write("raw/s.md", "Other words.");

		expect(await vault.issues("stale-pages")).toMatchObject([{ path: "wiki/A.md" }]);
		await expect(vault.engine.close()).resolves.toBeUndefined();
	});

	test("does not keep the texts of earlier versions", async () => {
		const { disk } = await indexedDisk();
		const { size } = disk.cache;
		const vault = startEngine(disk);

		for (const word of ["One", "Two", "Three"]) {
			disk.append("wiki/B.md", word);
			await vault.issues();
		}

		await vault.engine.close();
		expect(disk.cache.size).toBe(size);
	});

	test("holds up no call while it stores the manifest, and keeps the texts that this names", async () => {
		const { disk } = await indexedDisk();
		const vault = startEngine(disk);
		const { cache } = vault.host;
		const { put } = cache;
		const texts = () => [...disk.cache.values()].map((bytes) => Buffer.from(bytes).toString());

		disk.append("wiki/B.md", "One");
		await vault.issues();

		const saved = disk.text("wiki/B.md");

		const stored = new Promise<void>((resolve) => {
			cache.put = async (entries) => {
				if (!entries.has("manifest")) return put(entries);

				cache.put = put;
				disk.append("wiki/B.md", "Two");
				await vault.issues();
				await put(entries);
				setTimeout(resolve);
			};
		});

		disk.clock.advance(60_000);
		await stored;
		await vault.issues();
		expect(texts()).toContain(saved);

		await vault.engine.close();
		expect(texts()).not.toContain(saved);
	});
});

test("looking writes nothing in the vault, hidden files included", async () => {
	const vault = openVault({ ...FILES, "inbox.md": "---\nA capture\n" });
	const before = new Map(vault.disk.files);

	for (const tool of ["status", "scan", "lint", "describe"]) await vault.call(tool);
	await vault.call("read", { path: "A" });
	await vault.engine.close();

	expect(vault.disk.files).toEqual(before);
	expect(vault.disk.folders.size).toBe(0);
});

test("an ignored note is a link target, and is never read", async () => {
	const vault = openVault({ ...FILES, "Sparks.md": "---\nignore: [wiki/B.md]\n---\n" });

	expect(await vault.issues("broken-links")).toMatchObject([{ target: "Gone" }]);
	expect(vault.host.reads).not.toContain("wiki/B.md");
});

test("scan counts what came and went since the last one", async () => {
	const vault = openVault(FILES);

	await vault.call("scan");
	vault.disk.append("wiki/A.md", "More.");
	vault.disk.remove("raw/s.md");

	expect(await vault.call("scan")).toMatchObject({ walked: 2, hashed: 1, skipped: 1, deleted: 1 });
});

test("properties in their loose forms are all understood", async () => {
	const loose = {
		tags: "project",
		aliases: "Al",
		sources: "raw/s.md",
		updated: "2026-12-01T10:30",
	};

	const vault = openVault({
		"wiki/A.md": page("A", "[[B]] #a/b", loose),
		"wiki/B.md": page("B", "[[A]]", { tags: '["#a"]' }),
		"raw/s.md": "A source.",
	});

	const { tags, aliases, links, notes } = await tablesOf(vault.engine);

	expect(tags.map(({ tag }) => tag)).toEqual(["a/b", "project", "a"]);
	expect(aliases).toMatchObject([{ file: "wiki/A.md", alias: "Al" }]);
	expect(links.filter(({ kind }) => kind === "source")).toMatchObject([{ resolved: "raw/s.md" }]);
	expect(notes.find(({ title }) => title === "A").updated).toBe("2026-12-01");
	expect(await vault.issues()).toEqual([]);
});
