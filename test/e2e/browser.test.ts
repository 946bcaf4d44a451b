import { describe, expect, it, onTestFinished } from "vitest";
import { page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";

const SCRIPT = "<img src=x onerror=alert(1)><script>alert(1)</script>";
const patient = { timeout: 20_000 };

async function open(files, options = {}) {
	const obsidian = await openInBrowser({ files, ...options });

	onTestFinished(() => obsidian.close());

	return obsidian;
}

describe.skipIf(!hasBrowser)("the lint pane in Chromium", () => {
	const currentRow = (page) => page.locator("[role=treeitem][aria-selected=true]");

	it("opens a finding at its line, by click and by key", async () => {
		const obsidian = await open(
			sampleWiki({
				"wiki/Levain.md": wikiPage("Levain", "[[Starter]]\n\n[[Poolish]]\n\n[[<b>Biga</b>]]"),
			}),
		);
		const { page } = obsidian;

		await page.locator(".side-dock-ribbon-action[aria-label=Sparks]").click();
		await page.getByRole("treeitem", { name: /^Error.*<b>Biga/ }).click();
		await expect
			.poll(() => obsidian.cursor(), patient)
			.toEqual({ path: "wiki/Levain.md", line: 12 });

		await obsidian.runCommand("Open lint");
		await page.locator("[role=tree]:focus").waitFor();
		for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
		expect(await page.getByRole("treeitem").count()).toBe(1);

		for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
		expect(await page.getByRole("tree").getAttribute("aria-activedescendant")).toBe(
			await currentRow(page).getAttribute("id"),
		);

		await page.keyboard.press("Enter");
		await expect
			.poll(() => obsidian.cursor(), patient)
			.toEqual({ path: "wiki/Levain.md", line: 10 });

		// The editor has the keyboard now, so the link can be mended without a click.
		await page.keyboard.press("Shift+End");
		await page.keyboard.type("Mended.");
		await page.getByText("1 issue", { exact: true }).waitFor();
	});
});

describe.skipIf(!hasBrowser)("the brief and fixes in Chromium", () => {
	it("are reached by clicks in a narrow sidebar", async () => {
		const obsidian = await open(
			sampleWiki({
				"wiki/Levain.md": wikiPage("Levain", "[[Starter]]", "aliases: [Leaven]"),
				"wiki/Starter.md": wikiPage("Starter", "[[Levain]], or [[Leaven]]"),
				"wiki/collections/Tasks.md": `## Bread\n\n- [ ] ${SCRIPT} ${"x".repeat(100)}\n`,
			}),
		);
		const { page } = obsidian;

		await page.addStyleTag({ content: ".mod-right-split { flex-basis: 280px }" });
		await page.locator(".side-dock-ribbon-action[aria-label=Sparks]").click();
		await page.getByRole("tab", { name: "Brief: 2 things need you" }).click();
		await page.getByRole("treeitem", { name: "onerror" }).click();
		await expect
			.poll(() => obsidian.cursor(), patient)
			.toEqual({ path: "wiki/collections/Tasks.md", line: 2 });

		expect(await page.getByRole("tree").evaluate((el) => el.scrollWidth - el.clientWidth)).toBe(0);

		await page.getByRole("tab", { name: "Lint: 1 issue" }).click();
		await page.getByRole("treeitem").getByText("Fix", { exact: true }).click();
		expect(await page.locator(".modal ins").textContent()).toBe("Levain|");

		await page.getByRole("button", { name: "Apply" }).click();
		await page.getByText("All clear").waitFor();
		expect(await obsidian.read("wiki/Starter.md")).toContain("[[Levain|Leaven]]");
	});
});
