import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { systemClock } from "../../src/node/system-clock";
import { openVaultDisk } from "../../src/node/vault-disk";
import { bytes, scratchFolder, withoutAccessTo } from "./scratch";

const nfd = (text: string) => text.normalize("NFD");

async function listed(root: string, folder = "") {
	const files = await openVaultDisk(root).list(folder);

	return files.map(({ path, linked }) => (linked ? `${path} (linked)` : path)).sort();
}

describe("listing", () => {
	it("leaves out dot-names and node_modules beneath the folder, but not the folder itself", async () => {
		const root = scratchFolder({
			"a.md": "",
			"wiki/deep/b.png": "",
			"wiki/.draft.md": "",
			".sparks/device/journal": "",
			"code/node_modules/x/readme.md": "",
		});

		expect(await listed(root)).toEqual(["a.md", "wiki/deep/b.png"]);
		expect(await listed(root, "wiki")).toEqual(["wiki/deep/b.png"]);
		expect(await listed(root, ".sparks")).toEqual([".sparks/device/journal"]);
	});

	it("finds nothing in a missing folder, or in a file", async () => {
		const root = scratchFolder({ "a.md": "" });

		expect(await listed(root, "missing")).toEqual([]);
		expect(await listed(root, "a.md")).toEqual([]);
	});

	it("gives the size in bytes and a whole mtime, as stat does", async () => {
		const root = scratchFolder({ "a.md": "é" });
		const entry = { path: "a.md", size: 2, mtime: 1_700_000_000_124 };

		utimesSync(join(root, "a.md"), 0, 1_700_000_000.1237);

		expect(await openVaultDisk(root).list("")).toEqual([entry]);
		expect(await openVaultDisk(root).stat("a.md")).toEqual(entry);
	});

	it("marks what is reached through a link, wherever the listing starts", async () => {
		const outside = scratchFolder({ "o.md": "", "sub/p.md": "" });
		const root = scratchFolder({ "a.md": "" });

		symlinkSync(outside, join(root, "shared"));
		symlinkSync("a.md", join(root, "alias.md"));
		symlinkSync("nothing.md", join(root, "dangling.md"));

		expect(await listed(root)).toEqual([
			"a.md",
			"alias.md (linked)",
			"shared/o.md (linked)",
			"shared/sub/p.md (linked)",
		]);
		expect(await listed(root, "shared/sub")).toEqual(["shared/sub/p.md (linked)"]);
		expect(await openVaultDisk(root).stat("shared/sub/p.md")).toMatchObject({ linked: true });
	});

	it("does not follow a link to an ancestor, or links that go round in a circle", async () => {
		const root = scratchFolder({ "vault/a/a.md": "", "vault/b/b.md": "", "beside.md": "" });
		const vault = join(root, "vault");

		symlinkSync("..", join(vault, "a/up"));
		symlinkSync("../..", join(vault, "a/out"));
		symlinkSync("../b", join(vault, "a/to-b"));
		symlinkSync("../a", join(vault, "b/to-a"));
		symlinkSync("self", join(vault, "self"));

		expect(await listed(vault)).toEqual([
			"a/a.md",
			"a/to-b/b.md (linked)",
			"b/b.md",
			"b/to-a/a.md (linked)",
		]);
		expect(await listed(vault, "a/up")).toEqual([]);
	});

	it("names a folder that it may not read, lists the rest, and forgets once it may", async () => {
		const root = scratchFolder({ "wiki/a.md": "", "wiki/private/b.md": "", "raw/c.md": "" });
		const disk = openVaultDisk(root);

		const files = await withoutAccessTo(join(root, "wiki/private"), () => disk.list("wiki"));
		await disk.list("raw");

		expect(files.map(({ path }) => path)).toEqual(["wiki/a.md"]);
		expect(disk.unreadable()).toEqual(["wiki/private"]);

		await disk.list("");
		expect(disk.unreadable()).toEqual([]);
	});

	it("fails when the vault itself is unreadable or gone, so that it does not seem empty", async () => {
		const root = scratchFolder({ "a.md": "" });

		await expect(withoutAccessTo(root, () => listed(root))).rejects.toThrow("EACCES");

		rmSync(root, { recursive: true });
		await expect(listed(root)).rejects.toThrow("ENOENT");
	});

	it("lets other work in while it runs", async () => {
		const root = scratchFolder({ "a.md": "", "b.md": "", "c.md": "" });
		const order = [];
		let time = 0;

		const elapsed = vi.spyOn(systemClock, "elapsed").mockImplementation(() => (time += 3));
		onTestFinished(() => elapsed.mockRestore());

		setImmediate(() => order.push("other work"));
		await listed(root);
		order.push("listed");

		expect(order).toEqual(["other work", "listed"]);
	});
});

describe("Unicode forms", () => {
	it("lists, reads and locates NFD and mixed names by their NFC path", async () => {
		const root = scratchFolder({ [nfd("Études/Café.md")]: "one", [`${nfd("é")}-é.md`]: "two" });
		const disk = openVaultDisk(root);

		expect(await listed(root)).toEqual(["Études/Café.md", "é-é.md"]);
		expect(await listed(root, "Études")).toEqual(["Études/Café.md"]);
		expect(await disk.read("Études/Café.md")).toEqual(bytes("one"));
		expect(await disk.read("é-é.md")).toEqual(bytes("two"));
		expect(await disk.locate("Études/Café.md")).toBe("Études/Café.md");
	});

	it.runIf(process.platform === "linux")("takes the NFC one of two spellings", async () => {
		const root = scratchFolder({ [nfd("é.md")]: "decomposed", "é.md": "nfc" });

		expect(await openVaultDisk(root).list("")).toMatchObject([{ path: "é.md", size: 3 }]);
		expect(await openVaultDisk(root).read("é.md")).toEqual(bytes("nfc"));
	});
});

describe("reading", () => {
	it("gives the exact bytes, byte order mark included", async () => {
		const root = scratchFolder({ "a.md": "\uFEFFa\r\n" });

		expect(await openVaultDisk(root).read("a.md")).toStrictEqual(bytes("\uFEFFa\r\n"));
	});

	it("finds no file in a folder, a named pipe, or a name that cannot exist", async () => {
		const root = scratchFolder({ "wiki/a.md": "" });
		const disk = openVaultDisk(root);

		execFileSync("mkfifo", [join(root, "pipe.md")]);

		for (const path of ["pipe.md", "missing.md", "wiki/a.md/b.md", "é".repeat(400)]) {
			expect(await disk.read(path)).toBeUndefined();
			expect(await disk.stat(path)).toBeUndefined();
		}

		expect(await disk.read("wiki")).toBeUndefined();
		expect(await disk.stat("wiki")).toBe("folder");
		expect(await listed(root)).toEqual(["wiki/a.md"]);
	});

	it.each(["../secret.md", "a/../../secret.md", "/secret.md", "a\0.md"])(
		"refuses %j",
		async (path) => {
			const disk = openVaultDisk(join(scratchFolder({ "secret.md": "", "v/a/b.md": "" }), "v"));

			await expect(disk.read(path)).rejects.toMatchObject({ code: "forbidden" });
			expect(await disk.locate(path)).toBeUndefined();
		},
	);
});

describe("locating", () => {
	it("follows links inside the vault, and keeps the part that does not exist", async () => {
		const root = scratchFolder({ "raw/a.md": "", "wiki/b.md": "" });
		const disk = openVaultDisk(root);

		symlinkSync("../raw", join(root, "wiki/sources"));
		symlinkSync("../raw/later.md", join(root, "wiki/later.md"));

		expect(await disk.locate("wiki/sources/a.md")).toBe("raw/a.md");
		expect(await disk.locate("wiki/sources/New/c.md")).toBe("raw/New/c.md");
		expect(await disk.locate("wiki/later.md")).toBe("raw/later.md");
		expect(await disk.locate("")).toBe("");
	});

	it("gives nothing for a link that leads out, even to a file that is not there yet", async () => {
		const outside = scratchFolder();
		const root = scratchFolder();

		symlinkSync(outside, join(root, "out"));
		symlinkSync(join(outside, "new.md"), join(root, "dangling.md"));
		symlinkSync("loop", join(root, "loop"));

		for (const path of ["out/a.md", "dangling.md", "loop/a.md"]) {
			expect(await openVaultDisk(root).locate(path)).toBeUndefined();
		}
	});
});
