import { describe, expect, it, onTestFinished } from "vitest";
import { app, click, eventually, noticed } from "../obsidian/driving";
import { page, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";

const MARKUP = "<img src=x onerror=alert(1)>";

const FILES = sampleWiki({
	"wiki/Otter.md": page("Otter", `## Diet\n\nIt hunts crayfish. ${MARKUP}`),
	"wiki/Tray.md": page("Tray", "A tray, and 水獭 in 河边."),
	"raw/survey.md": "We counted herons.\n",
	"Draft.md": "The animal",
});

async function searching(obsidian) {
	await obsidian.runCommand("sparks:search");
	await eventually(() => expect(obsidian.modal()).not.toBeNull());

	const texts = (selector) =>
		obsidian
			.modal()
			.findAll(selector)
			.map((el) => el.textContent);
	const shows = (selector, wanted) => eventually(() => expect(texts(selector)).toEqual(wanted));

	const type = (text) => {
		const inputEl = obsidian.modal().find("input");

		inputEl.value = text;
		inputEl.trigger("input");
	};

	const finds = (text, ...titles) => (type(text), shows(".sparks-hit-title", titles));

	return { texts, shows, type, finds };
}

describe("the search modal", () => {
	it("finds the word being typed, and corrects only one that starts no word", async () => {
		const { texts, shows, finds } = await searching(await app({ files: FILES }));

		await shows(".suggestion-empty", ["Type a few words, or a whole question."]);
		expect(texts("code")).toContain("prefix*");

		await finds("cray", "Otter");
		expect(texts(".sparks-hit-heading, mark, [role=status]")).toEqual([
			"1 result",
			"Diet",
			"crayfish",
		]);

		await finds("cray ", "Tray");
		expect(texts("[role=status]")).toEqual(["Took “cray” for “tray”. 1 result"]);

		await finds("hunting", "Otter");
		await finds("河边的水獭", "Tray");
		await finds("yeast AND hun", "Otter");
		await finds("tray NOT tra", "Tray");
		await finds("crayfsh", "Otter");
	});

	it("shows only the answer to the last key, and opens that on an early Enter", async () => {
		const obsidian = await app({ files: FILES });
		const { type, finds } = await searching(obsidian);

		await finds("levain", "Levain", "Starter");
		type("tray");
		type("otter");
		obsidian.press("Enter");

		await eventually(() =>
			expect(obsidian.app.workspace.getActiveFile()?.path).toBe("wiki/Otter.md"),
		);
	});

	it("switches scope by a click or a key, and says when nothing matches", async () => {
		const obsidian = await app({ files: FILES });
		const { shows, type } = await searching(obsidian);

		type("herons");
		await shows(".suggestion-empty", ["Nothing in pages matches."]);

		click(obsidian.modal(), "Sources");
		await shows(".sparks-hit-title", ["survey"]);

		obsidian.press("Mod+3");
		await shows(".suggestion-empty", ["Nothing in memory matches."]);
		await shows("[aria-pressed=true]", ["Memory"]);
	});

	it("opens while the vault is being indexed, and answers afterwards", async () => {
		const more = Array.from({ length: 600 }, (_, n) => [`wiki/${n}.md`, page(`Page ${n}`)]);
		const { shows, type } = await searching(
			await app({ files: { ...FILES, ...Object.fromEntries(more) } }),
		);

		type("yeast");
		await shows("[role=status]", [expect.stringMatching(/^Indexing/)]);
		await shows("[role=status]", ["Best 50 of 604 results"]);
	});

	it("says what to do where there is no wiki, and goes when the plugin does", async () => {
		const obsidian = await app({ files: { "A.md": "Alone." } });
		const { shows, type } = await searching(obsidian);

		type("alone");
		await shows(".suggestion-empty", [expect.stringContaining("Create wiki")]);

		await obsidian.disablePlugin();
		expect(obsidian.modal()).toBeNull();
	});

	it.each([
		[10, "The animal[[Otter]]"],
		[4, "The [[Otter|animal]]"],
	])("inserts a link over a selection from column %i", async (ch, text) => {
		const obsidian = await app({ files: FILES });

		await obsidian.openEditor("Draft.md");

		const { editor } = obsidian.app.workspace.activeEditor;

		editor.setSelection({ line: 0, ch }, { line: 0, ch: 10 });
		await (await searching(obsidian)).finds("otter", "Otter");
		obsidian.press("Alt+Enter");

		expect(editor.getValue()).toBe(text);
	});

	it("stays open when there is no note to insert a link into", async () => {
		const obsidian = await app({ files: FILES });

		await (await searching(obsidian)).finds("otter", "Otter");
		obsidian.press("Alt+Enter");

		await noticed(obsidian, /a note that you are editing/);
		expect(obsidian.modal()).not.toBeNull();
	});
});

describe.skipIf(!hasBrowser)("the search modal in Chromium", () => {
	it("keeps a note's text as text, and opens the note at its line, or in a new tab", async () => {
		const obsidian = await openInBrowser({ files: FILES });
		const { page } = obsidian;
		const tabs = () =>
			page.evaluate(() => standIn.app.workspace.getLeavesOfType("markdown").length);

		const find = async (typed, word) => {
			await obsidian.runCommand("Search the wiki");
			await page.getByPlaceholder("Search the wiki").pressSequentially(typed);
			await page.locator(".is-selected mark", { hasText: word }).waitFor();
		};

		onTestFinished(() => obsidian.close());

		await find("crayf", "crayfish");
		expect(await page.locator(".sparks-hit-snippet").textContent()).toContain(MARKUP);

		await page.keyboard.press("Enter");
		await expect.poll(() => obsidian.cursor()).toEqual({ path: "wiki/Otter.md", line: 8 });

		await find("tray", "tray");
		await page.keyboard.press("Control+Enter");
		await expect.poll(tabs).toBe(2);
	});
});
