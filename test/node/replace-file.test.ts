import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { appendToFile, replaceFile } from "../../src/node/replace-file";
import { bytes, childProgram, scratchFolder } from "./scratch";

vi.mock("node:fs", async (original) => {
	const real = await original<typeof fs>();

	return {
		...real,
		renameSync: vi.fn(real.renameSync),
		unlinkSync: vi.fn(real.unlinkSync),
		linkSync: vi.fn(real.linkSync),
	};
});

const real = await vi.importActual<typeof fs>("node:fs");

afterEach(() => void vi.resetAllMocks());

function note(text?: string) {
	const root = scratchFolder(text === undefined ? {} : { "a.md": text });
	const path = join(root, "a.md");

	return { root, path, text: () => fs.readFileSync(path, "utf8") };
}

/** Has another program act in the instant between our comparison and that call. */
function justBefore(call: "renameSync" | "unlinkSync" | "linkSync", action: () => void) {
	vi.mocked(fs[call]).mockImplementationOnce((...args) => {
		action();
		real[call](...args);
	});
}

describe("replacing a file", () => {
	it("creates, changes and deletes, leaving nothing else behind", async () => {
		const root = scratchFolder();
		const path = join(root, "a.md");

		expect(await replaceFile(path, undefined, bytes("one"))).toBe(true);
		expect(await replaceFile(path, bytes("one"), bytes("two"))).toBe(true);
		expect(fs.readFileSync(path, "utf8")).toBe("two");
		expect(await replaceFile(path, bytes("two"), undefined)).toBe(true);
		expect(fs.readdirSync(root)).toEqual([]);
	});

	it("does not bring back a folder that has gone", async () => {
		const root = scratchFolder();
		const path = join(root, "unplugged/a.md");

		await expect(replaceFile(path, undefined, bytes("one"))).rejects.toThrow("ENOENT");
		await expect(appendToFile(path, bytes("one"))).rejects.toThrow("ENOENT");
		expect(fs.readdirSync(root)).toEqual([]);
	});

	it("touches nothing unless the file holds what is expected", async () => {
		const { root, path, text } = note("one");

		expect(await replaceFile(path, bytes("two"), bytes("x"))).toBe(false);
		expect(await replaceFile(path, bytes("two"), undefined)).toBe(false);
		expect(await replaceFile(path, undefined, bytes("x"))).toBe(false);
		expect(await replaceFile(join(root, "new/b.md"), bytes(""), bytes("x"))).toBe(false);
		expect(text()).toBe("one");
		expect(fs.readdirSync(root)).toEqual(["a.md"]);
	});

	it("lets one of several changes from the same text through", async () => {
		const { path, text } = note("old");
		const texts = ["a", "b", "c", "d"];
		const done = await Promise.all(texts.map((t) => replaceFile(path, bytes("old"), bytes(t))));

		expect(texts.filter((_, i) => done[i])).toEqual([text()]);
	});

	it("keeps the mode", async () => {
		const { path } = note("one");

		fs.chmodSync(path, 0o660);
		await replaceFile(path, bytes("one"), bytes("two"));

		expect(fs.statSync(path).mode & 0o777).toBe(0o660);
	});

	it("refuses to change or delete a read-only file", async () => {
		const { path, text } = note("one");

		fs.chmodSync(path, 0o444);

		await expect(replaceFile(path, bytes("one"), bytes("two"))).rejects.toThrow("read-only");
		await expect(replaceFile(path, bytes("one"), undefined)).rejects.toThrow("read-only");
		expect(text()).toBe("one");
	});

	it("writes through a link, which stays a link", async () => {
		const { root, text } = note("one");
		const link = join(root, "link.md");

		fs.symlinkSync("a.md", link);
		await replaceFile(link, bytes("one"), bytes("two"));

		expect(text()).toBe("two");
		expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
	});

	it("handles the longest name that the disk allows", async () => {
		const path = join(scratchFolder(), `${"n".repeat(252)}.md`);

		expect(await replaceFile(path, undefined, bytes("one"))).toBe(true);
		expect(await replaceFile(path, bytes("one"), bytes("two"))).toBe(true);
	});

	it("keeps the old text, and no litter, when the disk fails", async () => {
		const { root, path, text } = note("one");

		justBefore("renameSync", () => {
			throw new Error("ENOSPC");
		});

		await expect(replaceFile(path, bytes("one"), bytes("two"))).rejects.toThrow("ENOSPC");
		expect(text()).toBe("one");
		expect(fs.readdirSync(root)).toEqual(["a.md"]);
	});

	it("creates on a disk that has no hard links", async () => {
		const { path, text } = note();

		justBefore("linkSync", () => {
			throw Object.assign(new Error("not supported"), { code: "ENOTSUP" });
		});

		expect(await replaceFile(path, undefined, bytes("one"))).toBe(true);
		expect(text()).toBe("one");
	});

	it("clears the old drafts of a killed process, but not a recent one", async () => {
		const [old, recent] = [".sparks-000000000000.tmp", ".sparks-111111111111.tmp"];
		const root = scratchFolder({ [old]: "", [recent]: "" });

		fs.utimesSync(join(root, old), 1, 1);
		await replaceFile(join(root, "a.md"), undefined, bytes(""));

		expect(fs.readdirSync(root).sort()).toEqual([recent, "a.md"]);
	});
});

describe("racing another program", () => {
	it("does not replace a file that appears while it creates one", async () => {
		const { path, text } = note();

		justBefore("linkSync", () => fs.writeFileSync(path, "theirs"));

		expect(await replaceFile(path, undefined, bytes("ours"))).toBe(false);
		expect(text()).toBe("theirs");
	});

	it("carries over an append that comes just before the rename", async () => {
		const { path, text } = note("old\n");

		justBefore("renameSync", () => fs.appendFileSync(path, "capture\n"));

		expect(await replaceFile(path, bytes("old\n"), bytes("new\n"))).toBe(true);
		expect(text()).toBe("new\ncapture\n");
	});

	it("keeps an append that comes just before a deletion", async () => {
		const { path, text } = note("old\n");

		justBefore("unlinkSync", () => fs.appendFileSync(path, "capture\n"));
		await replaceFile(path, bytes("old\n"), undefined);

		expect(text()).toBe("capture\n");
	});

	it("gives way to a save that comes just before the rename", async () => {
		const { path, text } = note("old");

		justBefore("renameSync", () => fs.writeFileSync(path, "theirs"));

		expect(await replaceFile(path, bytes("old"), bytes("ours"))).toBe(false);
		expect(text()).toBe("theirs");
	});

	it("carries over a late append through a handle opened earlier, even as it exits", async () => {
		const { path, text } = note("old\n");
		const start = childProgram(`
			import { openSync, writeSync } from "node:fs";
			import { replaceFile } from "./replace-file";

			const theirs = openSync(process.argv[2], "a");

			replaceFile(process.argv[2], Buffer.from("old\\n"), Buffer.from("new\\n"))
				.then(() => writeSync(theirs, "late\\n"));
		`);

		expect(await start(path).exited).toBe(0);
		expect(text()).toBe("new\nlate\n");
	});
});

describe("appending", () => {
	it("creates the file, then adds to the end", async () => {
		const path = join(scratchFolder(), "history.jsonl");

		await appendToFile(path, bytes("a"));
		await appendToFile(path, bytes("b"));

		expect(fs.readFileSync(path, "utf8")).toBe("ab");
	});
});
