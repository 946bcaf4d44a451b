import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { FileSystemAdapter, normalizePath } from "../obsidian";
import { launchForTest } from "./launch-for-test";

describe.each(["memory", "a folder"])("a vault in %s", (place) => {
	async function open(files = {}, options = {}) {
		const folder = place === "memory" ? undefined : mkdtempSync(join(process.env.HOME, "vault-"));
		const obsidian = await launchForTest({ folder, files, ...options });
		const { vault, fileManager } = obsidian.app;

		return {
			obsidian,
			vault,
			fileManager,
			outside: obsidian.outside,
			file: (path) => vault.getFileByPath(path),
		};
	}

	it("has a FileSystemAdapter only over real files", async () => {
		const { vault } = await open();

		expect(vault.adapter instanceof FileSystemAdapter).toBe(place === "a folder");
	});

	it("refuses to create or rename onto an existing file", async () => {
		const { vault, file, outside } = await open({ "a.md": "A", "b.md": "B" });

		await expect(vault.create("a.md", "new")).rejects.toThrow("already exists");
		await expect(vault.rename(file("b.md"), "a.md")).rejects.toThrow("already exists");
		expect([outside.read("a.md"), outside.read("b.md")]).toEqual(["A", "B"]);
	});

	it("loses none of three concurrent process calls", async () => {
		const { vault, file, outside } = await open({ "a.md": "" });

		await Promise.all(["1", "2", "3"].map((n) => vault.process(file("a.md"), (text) => text + n)));

		expect(outside.read("a.md")).toBe("123");
	});

	it("refuses a folder twice, a missing parent and a forbidden name", async () => {
		const { vault } = await open();
		await vault.createFolder("wiki");

		await expect(vault.createFolder("wiki")).rejects.toThrow("already exists");
		await expect(vault.createFolder("x/y")).rejects.toThrow("ENOENT");
		await expect(vault.create("x/a.md", "")).rejects.toThrow("ENOENT");
		await expect(vault.create("a:b?.md", "")).rejects.toThrow("cannot contain");
	});

	it("shows a dot-folder only through the adapter", async () => {
		const { vault } = await open({ ".hidden/a.md": "A", "b.md": "" });

		expect(vault.getFiles().map(({ path }) => path)).toEqual(["b.md"]);
		expect(await vault.adapter.read(".hidden/a.md")).toBe("A");
	});

	it("drops a BOM from text, but not from bytes", async () => {
		const { vault, file } = await open({ "a.md": "\ufeffA" });

		expect(await vault.read(file("a.md"))).toBe("A");
		expect((await vault.readBinary(file("a.md"))).byteLength).toBe(4);
	});

	it("keeps the same file objects when their folder is renamed", async () => {
		const { vault, file } = await open({ "old/a.md": "" });
		const note = file("old/a.md");
		const renames = [];
		vault.on("rename", ({ path }, oldPath) => renames.push(`${oldPath} > ${path}`));

		await vault.rename(note.parent, "new");

		expect(file("new/a.md")).toBe(note);
		expect(file("old/a.md")).toBeNull();
		expect(renames).toEqual(["old > new", "old/a.md > new/a.md"]);
	});

	it("notices outside edits only when it settles", async () => {
		const { obsidian, vault, outside } = await open({ "a.md": "", "b.md": "" });
		const events = [];
		for (const name of ["create", "modify", "delete"])
			vault.on(name, ({ path }) => events.push(`${name} ${path}`));

		outside.write("a.md", "longer");
		outside.move("b.md", "c.md");
		expect(await vault.adapter.exists("c.md")).toBe(true);
		expect(events).toEqual([]);

		await obsidian.settle();
		expect(events).toEqual(["modify a.md", "delete b.md", "create c.md"]);
	});

	it("follows outside edits by itself when it has a lag, in new folders too", async () => {
		const { obsidian, outside } = await open({}, { lag: 5 });
		const heading = () => obsidian.app.metadataCache.getCache("new/deep/a.md")?.headings[0].heading;

		for (const title of ["One", "Another"]) {
			outside.write("new/deep/a.md", `# ${title}`);
			await vi.waitFor(() => expect(heading()).toBe(title), 10_000);
		}
	});

	it("can ignore case on disk, while lookups stay exact", async () => {
		const { vault, file } = await open(
			{ "Wiki/Note.md": "" },
			{ faults: { caseInsensitive: true } },
		);

		expect(file("wiki/note.md")).toBeNull();
		await expect(vault.create("wiki/note.md", "")).rejects.toThrow("already exists");

		await vault.rename(file("Wiki/Note.md"), "Wiki/NOTE.md");
		expect(vault.getFiles().map(({ path }) => path)).toEqual(["Wiki/NOTE.md"]);
	});

	it("can refuse the names that Windows does", async () => {
		const { vault } = await open({}, { faults: { windowsNames: true } });

		for (const name of ["why?.md", "CON.md", "dot."])
			await expect(vault.create(name, "")).rejects.toThrow("Windows");
		expect((await vault.create("console.md", "")).basename).toBe("console");
	});

	it.each([
		["fail", "old"],
		["tear", "1234"],
	])("can %s a write", async (fault, left) => {
		const { vault, file, outside } = await open(
			{ "a.md": "old" },
			{ faults: { onWrite: () => fault } },
		);

		await expect(vault.modify(file("a.md"), "12345678")).rejects.toThrow("EIO");
		expect(outside.read("a.md")).toBe(left);
	});

	it("moves a file at once, but leaves renameFile pending on its prompt", async () => {
		const { obsidian, fileManager, file, outside } = await open({
			"a.md": "",
			"b.md": "[[a#H|x]] `[[a#H|x]]` [y](a.md)",
		});
		const finished = vi.fn();

		const renaming = fileManager.renameFile(file("a.md"), "c d.md").then(finished);
		await vi.waitFor(() => expect(obsidian.modal()?.textContent).toContain("Update links"));
		expect(outside.read("c d.md")).toBe("");
		expect(finished).not.toHaveBeenCalled();

		obsidian.modal().querySelector("button").click();
		await renaming;
		expect(outside.read("b.md")).toBe("[[c d#H|x]] `[[a#H|x]]` [y](c%20d.md)");
	});

	it("loses comments and inline lists in processFrontMatter", async () => {
		const { fileManager, file, outside } = await open({
			"a.md": "---\n# why\ntags: [a]\n---\nBody",
		});

		await fileManager.processFrontMatter(file("a.md"), (properties) => (properties.n = 1));

		expect(outside.read("a.md")).toBe("---\ntags:\n  - a\nn: 1\n---\nBody");
	});

	it("trashes a file without overwriting an earlier one", async () => {
		const { fileManager, file, outside } = await open({ "a.md": "new", ".trash/a.md": "old" });

		await fileManager.trashFile(file("a.md"));

		expect([file("a.md"), outside.read(".trash/a.md"), outside.read(".trash/a 2.md")]).toEqual([
			null,
			"old",
			"new",
		]);
	});
});

it("normalizes slashes, no-break spaces and accents, but not ..", () => {
	expect(normalizePath("/a\\\\b\u00a0e\u0301/../")).toBe("a/b \u00e9/..");
});
