import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWatcher } from "../../src/node/folder-watcher";
import { childProgram, scratchFolder, writeFiles } from "./scratch";

vi.mock("node:fs", async (original) => {
	const real = await original<typeof fs>();

	return { ...real, watch: vi.fn(real.watch) };
});

function watching(root: string) {
	const reported = new Set<string>();
	const stop = folderWatcher(root).watch((path) => reported.add(path));

	onTestFinished(stop);

	/** Waits for these reports, and gives all that came since the last wait. */
	async function until(...paths: string[]) {
		await vi.waitUntil(() => paths.every((path) => reported.has(path)), 20_000);

		const all = [...reported].sort();
		reported.clear();

		return all;
	}

	return { until, stop, reported };
}

describe("the watcher", () => {
	it("reports a change, a new file and a deletion, by NFC path", async () => {
		const root = scratchFolder({ "wiki/deep/a.md": "", "b.md": "" });
		const { until } = watching(root);

		writeFiles(root, { "wiki/deep/a.md": "changed", ["wiki/Café.md".normalize("NFD")]: "" });
		fs.rmSync(join(root, "b.md"));

		const paths = ["b.md", "wiki/Café.md", "wiki/deep/a.md"];

		expect(await until(...paths)).toEqual(paths);
	});

	it("says nothing of dot-names or node_modules", async () => {
		const root = scratchFolder({ ".git/index": "", "node_modules/a.md": "" });
		const { until } = watching(root);

		writeFiles(root, { ".git/index": "x", "node_modules/a.md": "x", ".draft": "", "last.md": "" });

		expect(await until("last.md")).toEqual(["last.md"]);
	});

	it("follows a new folder, and a renamed one under its new name", async () => {
		const root = scratchFolder();
		const { until } = watching(root);

		writeFiles(root, { "new/deep/a.md": "" });
		await until("new");
		fs.renameSync(join(root, "new"), join(root, "moved"));
		await until("new", "moved");
		writeFiles(root, { "moved/deep/b.md": "" });

		expect(await until("moved/deep/b.md")).toEqual(["moved/deep/b.md"]);
	});

	it("follows a folder that was removed and made again in one go", async () => {
		const root = scratchFolder({ "wiki/a.md": "" });
		const { until } = watching(root);

		fs.rmSync(join(root, "wiki"), { recursive: true });
		fs.mkdirSync(join(root, "wiki"));
		await until("wiki");
		writeFiles(root, { "wiki/b.md": "" });

		expect(await until("wiki/b.md")).toContain("wiki/b.md");
	});

	it("follows the vault's own folder being replaced", async () => {
		const root = join(scratchFolder({ "vault/a.md": "" }), "vault");
		const { until } = watching(root);

		fs.renameSync(root, `${root}-old`);
		fs.mkdirSync(root);
		await until("");
		writeFiles(root, { "b.md": "" });

		expect(await until("b.md")).toContain("b.md");
	});

	it("reports the whole vault after a burst in which events may have been dropped", async () => {
		const root = scratchFolder();
		const { until } = watching(root);

		for (let i = 0; i < 1_200; i++) fs.writeFileSync(join(root, `${i}.md`), "");

		expect(await until("")).toContain("");
	});

	it("reports what it could not watch, and tries again", async () => {
		const root = scratchFolder();

		vi.mocked(fs.watch).mockImplementationOnce(() => {
			throw Object.assign(new Error("out of watches"), { code: "ENOSPC" });
		});

		const { until } = watching(root);

		expect(await until("")).toEqual([""]);
		writeFiles(root, { "a.md": "" });
		expect(await until("a.md")).toEqual(["a.md"]);
	});

	it("is silent once stopped", async () => {
		const root = scratchFolder({ "wiki/a.md": "" });
		const [stopped, running] = [watching(root), watching(root)];

		stopped.stop();
		writeFiles(root, { "wiki/a.md": "changed" });
		await running.until("wiki/a.md");

		expect([...stopped.reported]).toEqual([]);
	});

	it("does not keep the process alive", async () => {
		const start = childProgram(`
			import { folderWatcher } from "./folder-watcher";

			folderWatcher(process.argv[2]).watch(() => {});
		`);

		expect(await start(scratchFolder({ "wiki/a.md": "" })).exited).toBe(0);
	});
});
