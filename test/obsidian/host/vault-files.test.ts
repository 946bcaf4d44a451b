import { existsSync, rmSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { folderWith } from "../sample-wiki";
import { hostOn } from "./open";

const bytes = (text) => new TextEncoder().encode(text);
const textOf = (data) => data && Buffer.from(data).toString("utf8");

describe.each(["with Node's disk", "with the adapter alone"])("files, %s", (kind) => {
	async function open(files, options = {}) {
		const place = kind.includes("Node") ? { folder: folderWith(files) } : { files };
		const opened = await hostOn({ ...place, ...options });
		const read = async (path) => textOf(await opened.host.files.read(path));

		return { ...opened, files: opened.host.files, read };
	}

	it("lists what the disk has, noticed or not, less hidden names and node_modules", async () => {
		const { obsidian, files } = await open({
			"a.md": "a",
			"wiki/deep/b.md": "bb",
			"wiki/.hidden.md": "",
			"node_modules/c.md": "",
			".sparks/device/journal": "j",
		});
		const pathsIn = async (folder) => (await files.list(folder)).map(({ path }) => path).sort();

		obsidian.outside.write("wiki/new.md", "new");

		expect(await pathsIn("")).toEqual(["a.md", "wiki/deep/b.md", "wiki/new.md"]);
		expect(await pathsIn(".sparks")).toEqual([".sparks/device/journal"]);
		expect(await pathsIn("missing")).toEqual([]);
		expect(await files.list("wiki/deep")).toEqual([await files.stat("wiki/deep/b.md")]);
		expect(await files.stat("wiki")).toBe("folder");
	});

	it("reads nothing from a file that went without Obsidian noticing, and can make it again", async () => {
		const { obsidian, files, read } = await open({ "a.md": "old" });

		obsidian.outside.remove("a.md");

		expect(await read("a.md")).toBeUndefined();
		expect(await files.replace("a.md", bytes("old"), bytes("x"))).toBe(false);
		expect(await files.replace("a.md", undefined, bytes("new"))).toBe(true);
		expect(await read("a.md")).toBe("new");
	});

	it("creates with parent folders, in the Vault's sight, and never over a file", async () => {
		const { obsidian, files, read } = await open({});

		obsidian.outside.write("unnoticed.md", "theirs");

		expect(await files.replace("a/b/c.md", undefined, bytes("one"))).toBe(true);
		expect(obsidian.app.vault.getFileByPath("a/b/c.md")).not.toBeNull();
		expect(await files.replace("a/b/c.md", undefined, bytes("two"))).toBe(false);
		expect(await files.replace("unnoticed.md", undefined, bytes("ours"))).toBe(false);
		expect([await read("a/b/c.md"), await read("unnoticed.md")]).toEqual(["one", "theirs"]);
	});

	it.each(["known.md", "unnoticed/note.md", ".sparks/device/state.json"])(
		"replaces and deletes %s only when it holds what was expected",
		async (path) => {
			const { obsidian, files, read } = await open({ "known.md": "" });

			obsidian.outside.write(path, "one");

			expect(await files.replace(path, bytes("other"), bytes("two"))).toBe(false);
			expect(await files.replace(path, bytes("one"), bytes("two"))).toBe(true);
			expect(await files.replace(path, bytes("one"), undefined)).toBe(false);
			expect(await read(path)).toBe("two");
			expect(await files.replace(path, bytes("two"), undefined)).toBe(true);
			expect(await files.stat(path)).toBeUndefined();
		},
	);

	it.each([
		["a BOM and CRLF", bytes("\uFEFFa\r\nb\r\n"), bytes("\uFEFFa\r\nc\r\n")],
		["a BOM that is taken away", bytes("\uFEFFa"), bytes("a")],
		["Windows-1252", Uint8Array.of(0x63, 0xe9), Uint8Array.of(0x63, 0xe9, 0x21)],
		["part of a larger buffer", Uint8Array.of(0xff), Uint8Array.of(1, 0xfe, 2).subarray(1, 2)],
	])("writes the exact bytes of %s", async (_, before, after) => {
		const { files } = await open({ "a.md": before });

		expect(await files.replace("a.md", before, after)).toBe(true);
		expect([...(await files.read("a.md"))]).toEqual([...after]);
	});

	it("leaves an edit that lands just before the write, BOM and all", async () => {
		const { obsidian, files, read } = await open({ "a.md": "one" });
		const { vault } = obsidian.app;
		const process = vault.process.bind(vault);

		vi.spyOn(vault, "process").mockImplementation((...args) => {
			obsidian.outside.write("a.md", "\uFEFFtheirs");

			return process(...args);
		});

		expect(await files.replace("a.md", bytes("one"), bytes("ours"))).toBe(false);
		expect(await read("a.md")).toBe("\uFEFFtheirs");
	});

	it("refuses to write over unsaved typing, and saves that instead", async () => {
		const { obsidian, files, read } = await open({ "a.md": "one\n" });

		await obsidian.type("a.md", "typed");

		expect(await files.replace("a.md", bytes("one\n"), bytes("ours"))).toBe(false);
		expect(await read("a.md")).toBe("one\ntyped");
	});

	it("refuses to write over what is typed at the last moment", async () => {
		const { obsidian, files, read } = await open({ "a.md": "one\n" });
		const { vault } = obsidian.app;
		const process = vault.process.bind(vault);

		await obsidian.openEditor("a.md");
		vi.spyOn(vault, "process").mockImplementationOnce(async (...args) => {
			await obsidian.type("a.md", "typed");

			return process(...args);
		});

		expect(await files.replace("a.md", bytes("one\n"), bytes("ours"))).toBe(false);
		await files.saveEditors();
		expect(await read("a.md")).toBe("one\ntyped");
	});

	it("does not save an editor that was only opened", async () => {
		const { obsidian, files, read } = await open({ "a.md": "\uFEFFa\r\nb\r\n", "b.md": "old" });

		await obsidian.openEditor("a.md");
		await files.saveEditors();
		await obsidian.openEditor("b.md");
		obsidian.outside.write("b.md", "from another program");
		await files.saveEditors();

		expect(await read("a.md")).toBe("\uFEFFa\r\nb\r\n");
		expect(await read("b.md")).toBe("from another program");
	});

	it.each(["fail", "tear"])("rejects when the disk makes a write %s", async (fault) => {
		const { files } = await open({ "a.md": "one" }, { faults: { onWrite: () => fault } });

		await expect(files.replace("a.md", bytes("one"), bytes("twenty"))).rejects.toThrow();
		await expect(files.replace("b.md", undefined, bytes("twenty"))).rejects.toThrow();
	});

	it("appends to a file of its own, making its folders", async () => {
		const { files, read } = await open({});

		await files.append(".sparks/device/journal", bytes("a"));
		await files.append(".sparks/device/journal", bytes("b"));

		expect(await read(".sparks/device/journal")).toBe("ab");
	});
});

it("says that the vault's folder is gone, and does not make it again", async () => {
	const folder = folderWith({ "a.md": "a" });
	const { host } = await hostOn({ folder });

	rmSync(folder, { recursive: true });

	await expect(host.files.append(".sparks/device/journal", bytes("a"))).rejects.toThrow(/is gone/);
	await expect(host.files.replace("wiki/b.md", undefined, bytes("b"))).rejects.toThrow(/is gone/);
	expect(existsSync(folder)).toBe(false);
});

describe("locating with the adapter alone", () => {
	it("gives the disk's own letter case, and keeps the part that is not there yet", async () => {
		const faults = { caseInsensitive: true };
		const { host } = await hostOn({ files: { "raw/Note.md": "" }, faults });

		expect(await host.files.locate("RAW/note.md")).toBe("raw/Note.md");
		expect(await host.files.locate("RAW/New/a.md")).toBe("raw/New/a.md");
		expect(await host.files.locate("raw/../../a.md")).toBeUndefined();
	});
});
