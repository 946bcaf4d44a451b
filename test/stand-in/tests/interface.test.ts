import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ConfirmationModal, ItemView, Menu, Modal, Plugin, PluginSettingTab } from "../obsidian";
import { launchForTest } from "./launch-for-test";

class Pane extends ItemView {
	getViewType() {
		return "pane";
	}

	getDisplayText() {
		return "Pane";
	}
}

class Tab extends PluginSettingTab {
	getSettingDefinitions() {
		const visible = () => this.getControlValue("on") === true;

		return [
			{ name: "On", control: { type: "toggle", key: "on" } },
			{ name: "Level", control: { type: "dropdown", key: "level", options: { a: "A", b: "B" } } },
			{ name: "Port", visible, control: { type: "number", key: "port", min: 10 } },
		];
	}
}

class Sample extends Plugin {
	onload() {
		this.registerView("pane", (leaf) => new Pane(leaf));
		this.addSettingTab(new Tab(this.app, this));
		this.addCommand({
			id: "noted",
			name: "Needs a note",
			checkCallback: () => this.app.workspace.getActiveFile() !== null,
		});
	}
}

describe("the editor", () => {
	it("saves typed text two seconds late", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "One" } });
		vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
		onTestFinished(() => vi.useRealTimers());
		const onDiskAfter = (ms) => (
			vi.advanceTimersByTime(ms),
			obsidian.app.vault.adapter.read("a.md")
		);

		await obsidian.type("a.md", " two");

		expect(await onDiskAfter(1999)).toBe("One");
		expect(await onDiskAfter(1)).toBe("One two");
	});

	it("merges a write with unsaved text, and says so", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "One" } });
		const view = await obsidian.type("a.md", " two");

		await obsidian.app.vault.process(view.file, (text) => `Zero ${text}`);
		await vi.waitFor(() =>
			expect(obsidian.notices()).toEqual([expect.stringContaining("merging")]),
		);
		await view.save();

		expect(obsidian.outside.read("a.md")).toBe("Zero One two");
	});

	it("does not write a note that was only looked at", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "\ufeffOne\r\n" } });

		await (await obsidian.openEditor("a.md")).save();

		expect(obsidian.outside.read("a.md")).toBe("\ufeffOne\r\n");
	});

	it("opens a link at its heading", async () => {
		const { app } = await launchForTest({ files: { "a.md": "\n\n# Here" } });

		await app.workspace.openLinkText("a#Here", "");

		expect(app.workspace.activeEditor.editor.getCursor().line).toBe(2);
	});
});

describe("a plugin's interface", () => {
	it("builds a side pane, and defers it after a restart until it is revealed", async () => {
		const first = await launchForTest({ plugin: Sample });
		expect((await first.app.workspace.ensureSideLeaf("pane", "right")).view).toBeInstanceOf(Pane);

		const second = await first.restart();
		const [leaf] = second.app.workspace.getLeavesOfType("pane");
		expect(leaf.view).not.toBeInstanceOf(Pane);

		await second.app.workspace.revealLeaf(leaf);
		expect(leaf.view).toBeInstanceOf(Pane);
		await second.stop();
	});

	it("offers a command only while its check passes and its plugin is on", async () => {
		const obsidian = await launchForTest({ plugin: Sample, files: { "a.md": "" } });
		await expect(obsidian.runCommand("noted")).rejects.toThrow("does not offer");

		await obsidian.openEditor("a.md");
		expect(obsidian.commands()).toEqual([{ id: "sparks:noted", name: "Sparks: Needs a note" }]);

		obsidian.disablePlugin();
		expect(obsidian.commands()).toEqual([]);
	});

	it("saves what is clicked, chosen and typed in the settings, unless it is invalid", async () => {
		const obsidian = await launchForTest({ plugin: Sample });
		const tab = obsidian.openSettings();
		const [select, port] = tab.findAll("select, [type=number]");
		const enter = (el, value, event) => Object.assign(el, { value }).trigger(event);
		expect(await obsidian.plugin.loadData()).toBeNull();
		expect(port.isShown()).toBe(false);

		tab.find(".checkbox-container").click();
		enter(select, "b", "change");
		enter(port, "80", "input");
		enter(port, "8", "input");

		await vi.waitFor(async () =>
			expect(await obsidian.plugin.loadData()).toEqual({ on: true, level: "b", port: 80 }),
		);
		await vi.waitFor(() => expect(port.isShown()).toBe(true));
	});

	it("keeps a modal open until Escape, then gives the focus back", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "" } });
		const { editor } = await obsidian.openEditor("a.md");

		new Modal(obsidian.app).setTitle("Hello").open();
		await obsidian.settle();
		expect([obsidian.modal().textContent, editor.hasFocus()]).toEqual(["Hello", false]);

		obsidian.press("Escape");
		expect([obsidian.modal(), editor.hasFocus()]).toEqual([null, true]);
	});

	it.each([true, false])(
		"keeps a confirmation open if its button answers true (%s)",
		async (answer) => {
			const obsidian = await launchForTest();
			new ConfirmationModal(obsidian.app)
				.addButton((button) => button.onClick(async () => answer))
				.open();

			obsidian.modal().find("button").click();
			await obsidian.settle();

			expect(obsidian.modal() !== null).toBe(answer);
		},
	);

	it("works a menu from the keyboard", async () => {
		const obsidian = await launchForTest();
		const chosen = vi.fn();
		new Menu()
			.addItem((item) => item.setDisabled(true))
			.addItem((item) => item.onClick(chosen))
			.showAtPosition({ x: 0, y: 0 });

		obsidian.press("ArrowDown");
		obsidian.press("Enter");

		expect(chosen).toHaveBeenCalledOnce();
		expect(obsidian.rootEl.querySelector(".menu")).toBeNull();
	});
});
