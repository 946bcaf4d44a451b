import { describe, expect, it, onTestFinished, vi } from "vitest";
import { app, click, eventually } from "../obsidian/driving";
import { paneShows } from "../obsidian/pane";
import { page, sampleWiki } from "../obsidian/sample-wiki";

async function pane(options) {
	const obsidian = await app(options);

	await obsidian.runCommand("sparks:open-lint");

	return { obsidian, shows: (text) => paneShows(obsidian, text) };
}

describe("the pane", () => {
	it("counts its way through indexing", async () => {
		const sources = Array.from({ length: 94 }, (_, n) => [`raw/web/${n}.md`, "A source."]);
		const obsidian = await app({
			files: sampleWiki(Object.fromEntries(sources)),
			start: "mid-session",
		});
		const { vault } = obsidian.app;
		const readBinary = vault.readBinary.bind(vault);
		let reads = 0;
		let release;
		const held = new Promise((resolve) => (release = resolve));

		vi.spyOn(vault, "readBinary").mockImplementation(async (file) => {
			if (++reads > 70) await held;

			return readBinary(file);
		});

		await obsidian.runCommand("sparks:open-lint");
		await paneShows(obsidian, /Indexing\d+ of 100 files/).finally(release);
		await paneShows(obsidian, /All clear/);
	});

	it("says how many notes Obsidian has yet to index, until it has", async () => {
		const { obsidian, shows } = await pane({
			files: sampleWiki({ "Diary.md": "" }),
			start: "cold",
		});

		await shows(/still indexing 7 notes.*All clear/);
		await obsidian.settle();
		await shows(/^(?!.*still indexing).*All clear/);
	});

	it("offers to create a wiki where there is none", async () => {
		const { obsidian, shows } = await pane({ files: {} });

		await shows(/No wiki here yet/);
		click(obsidian.rootEl.find(".sparks-pane"), "Create wiki");
		await eventually(() => click(obsidian.modal(), "Create wiki"));
		await shows(/All clear/);
	});

	it("leads to a broken profile, and recovers when that is fixed", async () => {
		const { obsidian, shows } = await pane({
			files: sampleWiki({ "Sparks.md": "---\npage_folders: [wiki\n---\n" }),
		});

		await shows(/The profile needs a fix/);
		click(obsidian.rootEl.find(".sparks-pane"), "Open Sparks.md");
		await eventually(() => expect(obsidian.app.workspace.getActiveFile()?.path).toBe("Sparks.md"));

		obsidian.outside.write("Sparks.md", sampleWiki()["Sparks.md"]);
		await obsidian.settle();
		await shows(/All clear/);
	});

	it("says why it failed, and can try again", async () => {
		const obsidian = await app({ files: sampleWiki(), start: "mid-session" });
		const list = vi.spyOn(obsidian.app.vault.adapter, "list");

		list.mockRejectedValue(new Error("The disk is gone."));
		await obsidian.runCommand("sparks:open-lint");
		await paneShows(obsidian, /could not read the vault.*The disk is gone/);

		list.mockRestore();
		click(obsidian.rootEl.find(".sparks-pane"), "Try again");
		await paneShows(obsidian, /All clear/);
	});

	it.each(["restart", "crash"])("keeps its folds across a %s", async (ending) => {
		const { obsidian, shows } = await pane({ files: sampleWiki({ "wiki/Rye.md": page("Rye") }) });

		await shows(/1 issue/);
		click(obsidian.rootEl, "Collapse all");

		if (ending === "crash") {
			await eventually(() => expect(JSON.stringify(obsidian.device.panes)).toContain("orphans"));
			obsidian.crash();
		}

		const restarted = await obsidian.restart();
		onTestFinished(() => restarted.stop());
		await restarted.runCommand("sparks:open-lint");
		await paneShows(restarted, /1 issue/);

		expect(restarted.rootEl.findAll("[role=treeitem]").map((el) => el.ariaExpanded)).toEqual([
			"false",
		]);
	});
});
