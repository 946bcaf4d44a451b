import { describe, expect, it } from "vitest";
import { app, appWithAgent, click, eventually, noticed } from "../obsidian/driving";
import { choose, paneRows, paneShows, tabNames } from "../obsidian/pane";
import { INBOX, page, sampleWiki } from "../obsidian/sample-wiki";
import { Menu } from "../stand-in/obsidian";

const STARTER = sampleWiki()["wiki/Starter.md"];
const KEPT = "%% keep %%\nMy grandmother fed hers at dawn.\n%% /keep %%";

const texts = (el, selector) => el.findAll(selector).map((each) => each.textContent);
const card = (modal, path) =>
	modal.findAll("[role=group]").find((el) => el.textContent.startsWith(path));

/** The top dialog, once it says this. */
function dialog(obsidian, text) {
	return eventually(() => {
		expect(obsidian.modal()?.textContent).toMatch(text);

		return obsidian.modal();
	});
}

async function withAgent(files = {}) {
	const { plugin, agent, read } = await appWithAgent(sampleWiki(files));

	await agent.call("sparks_status");

	return { obsidian: plugin.obsidian, agent, read };
}

/** A phone, on which another app then makes these writes. Null deletes. */
async function afterOutsideWrites(files, writes) {
	const obsidian = await app({ files: sampleWiki(files), platform: "mobile" });

	await obsidian.runCommand("sparks:show-changes");
	await paneShows(obsidian, /No changes yet/);

	for (const [path, content] of Object.entries(writes)) {
		if (content === null) obsidian.outside.remove(path);
		else obsidian.outside.write(path, content);
	}

	await obsidian.settle();

	return obsidian;
}

async function review(obsidian, title) {
	await obsidian.runCommand("sparks:show-changes");
	await choose(obsidian, title);

	return dialog(obsidian, / \d+ files?/);
}

async function agreeToUndo(obsidian) {
	click(await dialog(obsidian, /Undo this \w+\?/), "Undo");
}

const edit = (agent, old_text, new_text) =>
	agent.call("sparks_edit", { path: "wiki/Starter.md", old_text, new_text });

describe("the Changes tab", () => {
	it("follows changes, newest first, and undoes one by keyboard", async () => {
		const { obsidian, agent, read } = await withAgent();

		await obsidian.runCommand("sparks:show-changes");
		await paneShows(obsidian, /No changes yet/);
		await edit(agent, "wild", "tame");
		obsidian.outside.write("wiki/Rye.md", page("Rye"));
		await obsidian.settle();

		await eventually(() =>
			expect(paneRows(obsidian)).toEqual([
				"Today | 2",
				expect.stringMatching(/^Changed on disk .*\d:\d\d.* Outside Sparks\nRye$/),
				expect.stringMatching(/^Page edited .* By agent\nStarter$/),
			]),
		);

		expect(tabNames(obsidian)).toContain("Changes: 2 by others today");

		await obsidian.runCommand("sparks:show-changes");
		for (const key of ["End", "u"]) obsidian.press(key);
		await dialog(obsidian, /Will be restored1wiki\/Starter\.md/);
		obsidian.press("Mod+Enter");

		await paneShows(obsidian, /By you[^]*By agent · Undone/);
		expect(read("wiki/Starter.md")).toBe(STARTER);
	});
});

it("a double click in the pane opens one dialog", async () => {
	const obsidian = await afterOutsideWrites(
		{
			"wiki/Rye.md": page("Rye", "[[Leaven]]"),
			"wiki/Levain.md": page("Levain", "", "aliases: [Leaven]"),
		},
		{ "wiki/Wheat.md": page("Wheat") },
	);

	const targets = [
		["show-changes", "[role=treeitem][aria-level='2']", /Changed on disk/],
		["show-changes", ".sparks-changes .sparks-row-action", /Undo this change/],
		["open-lint", ".sparks-fix", /Fix lint findings/],
		["show-inbox", ".sparks-toolbar .mod-cta", /Entry 1 of/],
	];

	for (const [command, selector, text] of targets) {
		await obsidian.runCommand(`sparks:${command}`);

		const el = await eventually(() => {
			const [shown] = obsidian.rootEl.findAll(selector).filter((each) => !each.closest("[hidden]"));

			expect(shown, selector).toBeDefined();

			return shown;
		});

		el.click();
		el.click();
		await dialog(obsidian, text);
		await obsidian.settle();
		obsidian.press("Escape");
		expect(obsidian.modal(), selector).toBeNull();
	}
});

describe("a review", () => {
	it("marks the words, lists new findings, keeps text as text, and opens the line", async () => {
		const { obsidian, agent } = await withAgent();

		await edit(agent, "See [[Levain]].", "Read [[Levain]]. <img src=x> [[Levain#Nowhere]]");

		const modal = await review(obsidian, "Page edited");

		expect(texts(modal, "del")).toEqual(["See"]);
		expect(texts(modal, "ins").join("")).toContain("<img src=x>");
		expect(modal.querySelector("img")).toBeNull();
		expect(texts(modal, ".sparks-finding")).toEqual([expect.stringContaining("Nowhere")]);
		expect(modal.textContent).not.toContain("title: Starter");

		click(modal, "6 unchanged lines");
		expect(modal.textContent).toContain("title: Starter");

		modal.find(".sparks-finding a").click();
		await eventually(() =>
			expect(obsidian.app.workspace.activeEditor?.editor.getCursor().line).toBe(8),
		);
		expect(obsidian.modal()).toBeNull();
	});

	it("shows a move as one file, and says when a file is not text", async () => {
		const { obsidian, agent } = await withAgent();

		await agent.call("sparks_move", { from: "wiki/Levain.md", to: "wiki/Leaven.md" });
		await agent.call("sparks_attach", { path: "raw/crumb.png", base64: "iVBORw0KGgoAAAAA" });

		const moved = await review(obsidian, "File moved");

		expect(card(moved, "wiki/Leaven.md").textContent).toContain("Moved from wiki/Levain.md.");
		expect(card(moved, "wiki/Levain.md")).toBeUndefined();
		click(moved, "Close");

		expect((await review(obsidian, "Source added")).textContent).toContain("nothing to compare");
	});

	it("undoes one file, and leaves the rest of the change", async () => {
		const writes = { "wiki/Starter.md": null, "wiki/Rye.md": page("Rye") };
		const obsidian = await afterOutsideWrites({}, writes);
		const modal = await review(obsidian, "Changed on disk");

		expect(texts(card(modal, "wiki/Starter.md"), ".sparks-badge, a")).toEqual([
			"Deleted",
			"Outside",
		]);

		click(card(modal, "wiki/Starter.md"), "Undo this file");
		await agreeToUndo(obsidian);
		await dialog(obsidian, /Partly undone/);

		expect(obsidian.outside.read("wiki/Starter.md")).toBe(STARTER);
		expect(obsidian.outside.read("wiki/Rye.md")).toBe(page("Rye"));
		expect(texts(card(modal, "wiki/Starter.md"), "button")).toEqual([]);
	});

	it("draws many files and a long one a part at a time", async () => {
		const pages = Array.from({ length: 45 }, (_, n) => [
			`wiki/p${10 + n}.md`,
			n === 0 ? "x\n".repeat(300) : `${n}\n`,
		]);
		const obsidian = await afterOutsideWrites({}, Object.fromEntries(pages));

		await paneShows(obsidian, /and 42 more/);

		const modal = await review(obsidian, "Changed on disk");

		expect(modal.findAll(".sparks-edit")).toHaveLength(19 + 30);
		click(modal, "Show more (270 lines left)");
		expect(modal.findAll(".sparks-edit")).toHaveLength(19 + 230);

		click(modal, "Show more (25 files left)");
		await dialog(obsidian, /\(5 files left/);
		expect(modal.findAll("[role=group]")).toHaveLength(40);
	});

	it("restores kept text, and keeps what else was written", async () => {
		const obsidian = await afterOutsideWrites(
			{ "wiki/Rye.md": page("Rye", KEPT) },
			{ "wiki/Rye.md": page("Rye", "Rye is sticky.") },
		);

		const modal = await review(obsidian, "Changed on disk");

		click(modal, "Restore kept text");
		await noticed(obsidian, /^Restored your words in wiki\/Rye\.md/);

		expect(obsidian.outside.read("wiki/Rye.md")).toContain(KEPT);
		expect(obsidian.outside.read("wiki/Rye.md")).toContain("Rye is sticky.");
		await eventually(() => expect(texts(modal, "button")).not.toContain("Restore kept text"));
	});
});

describe("undo", () => {
	it("takes back an agent's whole ingest, from the notice of its finalize", async () => {
		const { obsidian, agent, read } = await withAgent();

		await agent.call("sparks_prepare_ingest");
		await agent.call("sparks_write", { path: "wiki/Rye.md", content: page("Rye") });
		obsidian.outside.write("wiki/Starter.md", "Overwritten.\n");
		await agent.call("sparks_finalize_ingest");

		await noticed(obsidian, /^agent finalized an ingest that changed 2 pages/);
		click(obsidian.rootEl.find(".sparks-review-notice"), "Review");
		click(await dialog(obsidian, /With outside writes/), "Undo");

		const plan = await dialog(obsidian, /2 captures will return to the inbox/);

		expect(texts(plan, ".sparks-fated-file")).toContain("wiki/Starter.mdOutside");
		expect(read("wiki/Starter.md")).toBe("Overwritten.\n");

		await agreeToUndo(obsidian);
		await noticed(obsidian, /^Undo: \d files restored, \d files deleted, 2 captures back/);

		expect([read("inbox.md"), read("wiki/Starter.md")]).toEqual([INBOX, STARTER]);
		expect(obsidian.outside.read("wiki/Rye.md")).toBeNull();
		await eventually(() => expect(obsidian.modal()).toBeNull());
	});

	it("goes further back each time that the command is run", async () => {
		const { obsidian, agent, read } = await withAgent();

		await edit(agent, "wild", "tame");
		await edit(agent, "tame", "dried");

		for (const word of ["tame", "wild"]) {
			await obsidian.runCommand("sparks:undo-last-change");
			await agreeToUndo(obsidian);
			await eventually(() => expect(obsidian.modal()).toBeNull());
			expect(read("wiki/Starter.md")).toContain(`${word} yeast`);
		}

		await obsidian.runCommand("sparks:undo-last-change");
		await noticed(obsidian, /no change to undo/);
	});

	it("does nothing that was not listed, and then says what it merged", async () => {
		const { obsidian, agent, read } = await withAgent();

		await edit(agent, "wild", "tame");
		await obsidian.runCommand("sparks:undo-last-change");
		await edit(agent, "See [[Levain]].", "Read [[Levain]].");

		await agreeToUndo(obsidian);
		await dialog(obsidian, /Will be merged.*nothing was undone/);
		expect(read("wiki/Starter.md")).toContain("tame");

		await agreeToUndo(obsidian);
		await dialog(obsidian, /What the undo did.*Merged, keeping later edits1wiki\/Starter\.md/);
		expect(read("wiki/Starter.md")).toBe(STARTER.replace("See", "Read"));
	});

	it("says why a file is left alone, and offers no button that would do nothing", async () => {
		const { obsidian, agent } = await withAgent();

		await edit(agent, "wild", "tame");
		await agent.call("sparks_write", { path: "wiki/Rye.md", content: page("Rye") });
		await obsidian.runCommand("sparks:undo-last-change");
		obsidian.outside.write("wiki/Rye.md", page("Rye", "My own words."));
		await agreeToUndo(obsidian);

		const modal = await dialog(obsidian, /Will be left alone1wiki\/Rye\.md\w+/);

		expect(modal.find(".mod-cta").disabled).toBe(true);
		expect(obsidian.outside.read("wiki/Rye.md")).toContain("My own words.");
	});
});

describe("what rests on a source", () => {
	const TRUE = "Rye ferments faster than wheat because it holds more enzymes";
	const FALSE = "Rye ferments slower than wheat because it holds more enzymes";

	const FILES = sampleWiki({
		"raw/Grain.md": `${TRUE}.\n`,
		"raw/Unused.md": "Nothing cites this.\n",
		"wiki/Rye.md": page("Rye", `[[Grain]] says "${TRUE}".\n\n[[Grain]] says "${FALSE}".`),
		"wiki/Wheat.md": page("Wheat", "- Slower, by [[Grain|the handbook]]."),
	});

	it("lists each passage with its verdict, as a link to its line", async () => {
		const obsidian = await app({ files: FILES });

		await obsidian.openEditor("raw/Grain.md");
		await obsidian.runCommand("sparks:show-resting-on");

		expect(paneRows(obsidian)).toEqual([
			"Rye",
			`“${TRUE}” | line 9 | Quotation found in the source`,
			`“${FALSE}” | line 11 | Quotation not found in the source`,
			"Wheat",
			"Slower, by the handbook. | line 9",
		]);

		for (const key of ["ArrowDown", "ArrowDown", "Enter"]) obsidian.press(key);
		await eventually(() =>
			expect(obsidian.app.workspace.activeEditor.editor.getCursor().line).toBe(10),
		);
	});

	it("says what to do when no source is in view", async () => {
		const obsidian = await app({ files: FILES });

		await obsidian.runCommand("sparks:show-resting-on");
		await noticed(obsidian, /^Open a source first/);

		await obsidian.openEditor("wiki/Rye.md");
		await obsidian.runCommand("sparks:show-resting-on");
		await noticed(obsidian, /not a source\. Sources are in: raw/);
	});

	it("is in the file menu of a source, and of nothing else", async () => {
		const obsidian = await app({ files: FILES });
		const { vault, workspace } = obsidian.app;

		const itemsFor = (path) => {
			const menu = new Menu();

			workspace.trigger("file-menu", menu, vault.getAbstractFileByPath(path), "more-options");
			menu.showAtPosition({ x: 0, y: 0 });

			const itemEls = document.body
				.findAll(".menu-item")
				.filter((el) => el.textContent.includes("rests on"));

			menu.hide();

			return itemEls;
		};

		await eventually(() => expect(itemsFor("raw/Unused.md")).toHaveLength(1));
		expect([itemsFor("wiki/Rye.md"), itemsFor("raw")]).toEqual([[], []]);

		itemsFor("raw/Unused.md")[0].click();
		await dialog(obsidian, /No page cites or quotes raw\/Unused\.md/);
	});
});
