import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openDesktop } from "../../src/node/desktop";
import { openFolderHost } from "../../src/node/folder-host";
import { bytes, scratchFolder } from "./scratch";

describe("the folder host", () => {
	it("writes nothing in the vault by opening, and nor does the desktop", async () => {
		const root = scratchFolder({ "a.md": "" });

		await (await openFolderHost(root, { watch: true })).files.list("");
		await openDesktop(root);

		expect(readdirSync(root)).toEqual(["a.md"]);
	});

	it.each(["missing", "a.md"])("says that %s is no folder", async (name) => {
		const path = join(scratchFolder({ "a.md": "" }), name);

		await expect(openFolderHost(path, { watch: false })).rejects.toMatchObject({
			code: "not_found",
			message: expect.stringContaining(path),
		});
	});

	it("does not make the vault's folder anew when it has gone", async () => {
		const root = scratchFolder({ "a.md": "" });
		const { files } = await openFolderHost(root, { watch: false });
		const missing = { code: "ENOENT" };

		rmSync(root, { recursive: true });

		await expect(files.replace("b.md", undefined, bytes("B"))).rejects.toMatchObject(missing);
		await expect(files.append("deep/er/log", bytes("B"))).rejects.toMatchObject(missing);
		await expect(files.makeFolder("wiki")).rejects.toMatchObject(missing);
		expect(existsSync(root)).toBe(false);
	});

	it("writes to names that the disk has in NFD, and makes no twins", async () => {
		const [folder, name] = ["Études".normalize("NFD"), "Café.md".normalize("NFD")];
		const root = scratchFolder({ [`${folder}/${name}`]: "one" });
		const { files } = await openFolderHost(root, { watch: false });

		expect(await files.replace("Études/Café.md", undefined, bytes("twin"))).toBe(false);
		expect(await files.replace("Études/Café.md", bytes("one"), bytes("two"))).toBe(true);
		await files.makeFolder("Études/new");

		expect(readdirSync(root)).toEqual([folder]);
		expect(readdirSync(join(root, folder)).sort()).toEqual([name, "new"]);
		expect(readFileSync(join(root, folder, name), "utf8")).toBe("two");
	});

	it("refuses to write outside the vault", async () => {
		const parent = scratchFolder({ "vault/a.md": "" });
		const { files } = await openFolderHost(join(parent, "vault"), { watch: false });

		await expect(files.replace("../x.md", undefined, bytes(""))).rejects.toThrow("not a path");
		await expect(files.append("../x.md", bytes(""))).rejects.toThrow("not a path");
		expect(readdirSync(parent)).toEqual(["vault"]);
	});

	it("parses a note's metadata itself, so none is provisional", async () => {
		const host = await openFolderHost(scratchFolder(), { watch: false });

		expect(host.metadata.of("a.md", "See [[B]].")).toMatchObject({
			metadata: { links: [{ link: "B" }] },
			provisional: false,
		});
	});
});
