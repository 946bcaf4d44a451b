import { expect, it, vi } from "vitest";
import { app, appWithAgent, click, eventually, noticed } from "../obsidian/driving";
import { page, sampleWiki } from "../obsidian/sample-wiki";
import { Menu } from "../stand-in/ui/menu";

const PATH = "wiki/Starter.md";

const marksOf = ({ containerEl }) =>
	containerEl.findAll(".sparks-mark").map((el) => el.textContent);

const statuses = ({ rootEl }) =>
	rootEl.findAll(".sparks-status:not([hidden])").map((el) => el.getAttribute("aria-label"));

it("marks follow typing, wait for the saved text, and are fixed where they now stand", async () => {
	const { agent, plugin, read } = await appWithAgent(
		sampleWiki({
			[PATH]: page("Starter", "[[Levain]] [[Dark rye]] [[Gone]]\n[[Dark rye]]"),
			"wiki/Rye.md": page("Dark rye", "[[Starter]]"),
		}),
	);
	const { obsidian } = plugin;
	const view = await obsidian.openEditor(PATH);
	const { editor } = view;
	const marks = (...texts) => eventually(() => expect(marksOf(view)).toEqual(texts));

	await marks("[[Dark rye]]", "[[Gone]]", "[[Dark rye]]");

	// Typing moves the marks at once, and takes away one whose own words it changes.
	editor.replaceRange("[[New]]\n", { line: 8, ch: 0 });
	editor.replaceRange("!", { line: 9, ch: 23 });
	editor.replaceRange("x", { line: 9, ch: 28 });
	expect(editor.getLine(9)).toBe("[[Levain]] [[Dark rye]]! [[Gxone]]");
	expect(marksOf(view)).toEqual(["[[Dark rye]]", "[[Dark rye]]"]);

	// Lint has news of the saved note, whose offsets are not the editor's.
	view.requestSave.cancel();
	await obsidian.app.vault.create("wiki/Gone.md", page("Gone", "[[Starter]]"));
	await eventually(() => expect(statuses(obsidian)).toContain("Sparks: 2 lint issues"));
	expect(marksOf(view)).toEqual(["[[Dark rye]]", "[[Dark rye]]"]);

	// The second link was on line 10 when it was linted, and the first is there now.
	editor.setCursor({ line: 10, ch: 3 });

	const menu = new Menu();
	const added = vi.spyOn(menu, "addItem");

	obsidian.app.workspace.trigger("editor-menu", menu, editor, view);
	expect(added).toHaveBeenCalled();

	await obsidian.runCommand("sparks:fix-finding");
	await eventually(() => click(obsidian.modal(), "Apply"));
	await noticed(obsidian, /Fixed 1 issue/);

	expect(read(PATH)).toContain("[[New]]\n[[Levain]] [[Dark rye]]! [[Gxone]]\n[[Rye|Dark rye]]\n");
	expect((await agent.call("sparks_history")).changes[0]).toMatchObject({ client: "Obsidian" });
	await marks("[[New]]", "[[Dark rye]]", "[[Gxone]]");

	// An edit that is taken back brings the mark back, with no save to announce it.
	editor.replaceRange("y", { line: 8, ch: 3 });
	editor.replaceRange("", { line: 8, ch: 3 }, { line: 8, ch: 4 });
	view.requestSave.cancel();
	expect(marksOf(view)).not.toContain("[[New]]");
	await marks("[[New]]", "[[Dark rye]]", "[[Gxone]]");

	editor.setCursor({ line: 8, ch: 0 });
	await obsidian.runCommand("sparks:fix-finding");
	await noticed(obsidian, /no safe fix/);

	await obsidian.runCommand("sparks:ignore-finding");
	await marks("[[Dark rye]]", "[[Gxone]]");
	expect(read(PATH)).toMatch(/lint_off:[^]*New/);

	await obsidian.runCommand("sparks:toggle-marks");
	expect(marksOf(view)).toEqual([]);

	await plugin.reload();
	await eventually(() => expect(statuses(obsidian)).toContain("Sparks: 2 lint issues"));
	expect(obsidian.commands().map(({ id }) => id)).not.toContain("sparks:next-finding");

	await obsidian.runCommand("sparks:toggle-marks");
	await marks("[[Dark rye]]", "[[Gxone]]");
});

it("the status bar shows work, counts and the bridge, and says when the profile is broken", async () => {
	const obsidian = await app({ files: sampleWiki() });
	const { vault } = obsidian.app;
	const shows = (...labels) => eventually(() => expect(statuses(obsidian)).toEqual(labels));
	const quiet = [
		"Sparks: 2 waiting, 2 entries and 0 source files",
		"Sparks: 0 lint issues",
		"Sparks: the agent bridge is off",
	];

	await shows(...quiet);

	// A change that stalls at its second file.
	const { process } = vault;
	let goOn;

	for (const name of ["A", "B"]) await vault.create(`wiki/${name}.md`, "[[Starter]]");
	vault.process = async (file, edit) => {
		if (file.path === "wiki/B.md") await new Promise((resolve) => (goOn = resolve));

		return process.call(vault, file, edit);
	};

	await obsidian.runCommand("sparks:fix-lint");
	click(obsidian.modal(), "Apply");
	await eventually(() => expect(statuses(obsidian)[0]).toBe("Sparks: Writing 50%, 1 of 2 files"));
	goOn();

	await vault.modify(vault.getFileByPath("Sparks.md"), "---\npage_folders: [\n---\n");
	await shows(expect.stringContaining("Sparks.md"), quiet[2]);
});
