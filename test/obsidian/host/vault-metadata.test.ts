import { describe, expect, it } from "vitest";
import { parseNote } from "../../../src/markdown/parse-note";
import { hostOn } from "./open";

const NOTE = `---
created: 2026-12-01
updated: 2026-12-01
related: ["[[Rye]]"]
---

# Starter

Feed it [[Flour|flour]] and ![[jar.png]] #daily ^feed

Plain words here, and \`[[code]]\`.

More plain words.
`;

describe("metadata", () => {
	it.each([
		["LF", NOTE],
		["CRLF", NOTE.replaceAll("\n", "\r\n")],
		["an empty note", ""],
	])("comes from Obsidian's cache when that is current, for %s", async (_, text) => {
		const { host } = await hostOn({ files: { "a.md": text } });

		expect(host.metadata.of("a.md", text)).toEqual({
			metadata: parseNote(text),
			provisional: false,
		});
	});

	it.each([
		["text is added at the end", `${NOTE}\n[[New]]\n`],
		["the last line grows", NOTE.replace("More plain words.", "More plain words. #tag")],
		["text is cut from the end", NOTE.replace("More plain words.\n", "")],
		["a link changes, at the same length", NOTE.replace("Flour|", "Spelt|")],
		["words become a link, at the same length", NOTE.replace("More plain", "[[Plains]]")],
		["a heading changes, at the same length", NOTE.replace("Starter", "Poolish")],
		["a date changes", NOTE.replace("updated: 2026-12-01", "updated: 2026-12-02")],
		["the first of two equal dates changes", NOTE.replace("2026-12-01", "2026-12-02")],
		["the properties are broken", NOTE.replace('"]\n', '"[\n').replace("related", "rel: at")],
	])("is parsed afresh when %s behind Obsidian's back", async (_, edited) => {
		const { obsidian, host } = await hostOn({ files: { "a.md": NOTE } });

		obsidian.outside.write("a.md", edited);

		expect(host.metadata.of("a.md", edited)).toEqual({
			metadata: parseNote(edited),
			provisional: true,
		});
	});

	it("is provisional after a write, and the path is reported once the cache has it", async () => {
		const { obsidian, host, reported } = await hostOn({ files: { "a.md": "#one" } });
		const { vault } = obsidian.app;

		await vault.modify(vault.getFileByPath("a.md"), "#two");
		expect(host.metadata.of("a.md", "#two")).toMatchObject({
			metadata: { tags: [{ tag: "two" }] },
			provisional: true,
		});

		reported.length = 0;
		await obsidian.settle();

		expect(reported).toEqual(["a.md"]);
		expect(host.metadata.of("a.md", "#two").provisional).toBe(false);
		expect(host.metadata.of("a.md", "#six").provisional).toBe(true);
	});

	it("counts the notes that Obsidian has yet to read", async () => {
		const files = { "a.md": "a", "b.md": "b", "c.md": "c", "d.png": "d" };
		const { obsidian, host, reported } = await hostOn({ files, start: "cold" });
		const { vault } = obsidian.app;

		expect(host.metadata.pending()).toBe(3);
		expect(host.metadata.of("a.md", "a").provisional).toBe(true);

		await vault.delete(vault.getFileByPath("c.md"));
		expect(host.metadata.pending()).toBe(2);

		await obsidian.settle();
		expect(host.metadata.pending()).toBe(0);
		expect(reported).toEqual(["c.md", "a.md"]);
	});

	it("does not wait for notes that Sparks never lists", async () => {
		const scratch = "sparks-self-check-0123456789ab";
		const files = { "a.md": "a", "node_modules/b/README.md": "b", [`${scratch}/c.md`]: "c" };
		const { obsidian, host } = await hostOn({ files, start: "cold" });

		await obsidian.app.vault.create(`${scratch}/d.md`, "d");

		expect(host.metadata.pending()).toBe(1);
	});
});

describe("the watcher", () => {
	it("reports both ends of a folder's rename, and nothing once the host is closed", async () => {
		const { obsidian, host, reported } = await hostOn({ files: { "old/a.md": "a" } });
		const { vault } = obsidian.app;

		await vault.rename(vault.getFolderByPath("old"), "new");
		expect(reported).toEqual(expect.arrayContaining(["old", "new"]));

		await host.close();
		await vault.create("later.md", "");
		expect(reported).not.toContain("later.md");
	});
});
