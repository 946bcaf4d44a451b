import { describe, expect, it, onTestFinished } from "vitest";
import { chinese, samplePdf } from "../../support/sample-pdf";
import { hasBrowser, openInBrowser } from "../browser/open";
import { pluginThatRuns } from "./launch-for-test";

const files = { "inbox.md": "A thought\n", "wiki/Page.md": "# Page\n\nSee [[inbox]].\n" };

const plugin = pluginThatRuns(`
	const { app } = this;
	const { EditorView } = require("@codemirror/view");

	this.registerEditorExtension(EditorView.editorAttributes.of({ class: "extended" }));
	this.addStatusBarItem().setText(typeof Buffer + " " + typeof process + " " + obsidian.Platform.isDesktop);

	this.registerView("pane", (leaf) => new (class extends obsidian.ItemView {
		getViewType() { return "pane"; }
		getDisplayText() { return "Pane"; }
		async onOpen() {
			new obsidian.ButtonComponent(this.contentEl).setButtonText("Go").onClick(() =>
				app.workspace.getLeaf().openFile(app.vault.getFileByPath("wiki/Page.md"), { eState: { line: 2 } }));
		}
	})(leaf));

	this.addSettingTab(new (class extends obsidian.PluginSettingTab {
		getSettingDefinitions() { return [{ name: "Switch", control: { type: "toggle", key: "on" } }]; }
	})(app, this));

	this.addRibbonIcon("sparkles", "Show pane", () => app.workspace.ensureSideLeaf("pane", "right"));
	this.addCommand({ id: "ask", name: "Ask", callback: () =>
		new obsidian.ConfirmationModal(app)
			.addButton((button) => button.setButtonText("Yes").onClick(() => void new obsidian.Notice("Agreed")))
			.addCancelButton()
			.open() });`);

async function open(options = {}) {
	const obsidian = await openInBrowser({ files, plugin, ...options });
	onTestFinished(() => obsidian.close());

	return obsidian;
}

describe.skipIf(!hasBrowser)("the stand-in in Chromium", () => {
	it("takes real keys in the palette, a modal and the settings, with no Node", async () => {
		const obsidian = await open();
		const { page } = obsidian;
		expect(await page.locator(".status-bar").textContent()).toBe("undefined undefined false");

		// Two tabs go round the two buttons.
		await obsidian.runCommand("Ask");
		for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
		expect(await obsidian.notices()).toEqual(["Agreed"]);

		await obsidian.openSettings();
		await page.getByRole("checkbox").click();
		await expect
			.poll(() => obsidian.read(".obsidian/plugins/sparks/data.json"))
			.toContain('"on": true');

		await page.keyboard.press("Escape");
		expect(await page.locator(".modal").count()).toBe(0);
	});

	it("gives a real pdf.js, with its character maps", async () => {
		const { page } = await open({ plugin: pluginThatRuns("window.load = obsidian.loadPdfJs;") });

		const textOf = async (source) => {
			const data = new TextEncoder().encode(source);
			const task = (await window.load()).getDocument({ data, cMapUrl: "/lib/pdfjs/cmaps/" });

			return (await (await (await task.promise).getPage(1)).getTextContent()).items[0].str;
		};

		expect(await page.evaluate(textOf, samplePdf([chinese("水獭")]))).toBe("水獭");
	});

	it.each([false, true])("opens a line from a pane, and edits it (phone: %s)", async (phone) => {
		const obsidian = await open({ phone });
		const { page } = obsidian;

		await page.locator(".lucide-sparkles").click();
		await page.getByRole("button", { name: "Go" }).click();
		await page.locator(".cm-editor.extended.cm-focused").waitFor();
		await expect.poll(() => obsidian.cursor()).toEqual({ path: "wiki/Page.md", line: 2 });

		await page.keyboard.type("Now: ");
		await page.keyboard.press("Control+s");
		await expect.poll(() => obsidian.read("wiki/Page.md")).toContain("Now: See");

		await obsidian.write("wiki/Page.md", "From outside");
		await page.getByText("From outside").waitFor();
	});
});
