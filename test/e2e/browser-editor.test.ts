import { describe, expect, it, onTestFinished } from "vitest";
import { page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";

const PATH = "wiki/Starter.md";

const FILES = sampleWiki({
	[PATH]: wikiPage(
		"Starter",
		"[[Levain]], [[Dark rye]] and [[Gone]].\n\nMore [[Dark rye]].",
		"sources: [raw/lost.md, raw/mislaid.md]",
	),
	"wiki/Rye.md": wikiPage("Dark rye", "[[Starter]]"),
});

async function openPage(options) {
	const obsidian = await openInBrowser({ files: FILES, ...options });

	onTestFinished(() => obsidian.close());
	await obsidian.page.evaluate(async (path) => void (await standIn.openEditor(path)), PATH);
	await obsidian.page.locator(".sparks-mark").first().waitFor();

	return obsidian;
}

describe.skipIf(!hasBrowser)("in Chromium", () => {
	it("findings and the status bar work by mouse and by keyboard", async () => {
		const obsidian = await openPage({ platform: "desktop" });
		const { page } = obsidian;
		const button = (name, parent = page) => parent.getByRole("button", { name });
		const card = page.getByRole("list", { name: "Findings here" });
		const bar = page.getByRole("region", { name: "Findings of this page" });
		const focused = () => page.evaluate(() => document.activeElement.className);

		const apply = async (press) => {
			await button("Apply").waitFor();
			await press();
			await page.locator(".modal").waitFor({ state: "detached" });
		};

		// By mouse.
		await page.locator(".sparks-mark", { hasText: "Dark rye" }).last().hover();
		await card.getByText("target not found: [[Dark rye]]").waitFor();
		await expectAccessible(
			page,
			".sparks-mark-card, .sparks-page-bar, .sparks-status, .sparks-mark-badge",
		);
		await button("Fix", card).click();
		await apply(() => button("Apply").click());
		expect(await obsidian.read(PATH)).toContain(
			"[[Dark rye]] and [[Gone]].\n\nMore [[Rye|Dark rye]]",
		);

		await button("1 more", bar).click();
		await bar.getByText("raw/mislaid.md").waitFor();
		await button("Less", bar).click();

		// By keyboard.
		await page.locator(".cm-content").focus();
		await page.keyboard.press("Control+Home");
		await obsidian.runCommand("Go to the previous finding");
		await card.getByText("[[Gone]]").waitFor();
		await obsidian.runCommand("Go to the next finding");
		await card.getByText("[[Dark rye]]").waitFor();
		await page.keyboard.press("Escape");
		await card.waitFor({ state: "detached" });

		await obsidian.runCommand("Fix the finding at the cursor");
		await apply(() => page.keyboard.press("Control+Enter"));
		expect(await obsidian.read(PATH)).not.toContain("[[Dark rye]]");

		await obsidian.runCommand("Go to the findings above this page");
		await bar.getByText("raw/mislaid.md").waitFor();
		expect(await focused()).toContain("sparks-page-bar");
		await page.keyboard.press("Escape");
		expect(await focused()).toContain("cm-content");

		// The status bar.
		const chosenTab = page.locator(".sparks-pane [role=tab][aria-selected=true]");

		await button("Sparks: 3 lint issues").click();
		await page.locator(".sparks-pane").getByText("Broken links").waitFor();

		// Obsidian would cut off a card that reached over the sidebar.
		await page.setViewportSize({ width: 1000, height: 800 });
		await page.locator(".sparks-mark-badge").last().click();

		const [inner, outer] = [
			await card.boundingBox(),
			await page.locator(".cm-editor").boundingBox(),
		];

		expect(inner.x).toBeGreaterThanOrEqual(outer.x);
		expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);

		await button("Sparks: 3 lint issues").focus();
		await page.keyboard.press("Shift+Tab");
		await page.keyboard.press("Enter");
		await chosenTab.and(page.getByRole("tab", { name: /Inbox/ })).waitFor();
	});

	it("a phone has findings that open by a tap, the self-check, and no status bar", async () => {
		const obsidian = await openPage({ phone: true });
		const { page } = obsidian;
		const card = page.getByRole("list", { name: "Findings here" });

		await page.locator(".sparks-mark-badge").last().tap();
		await card.getByRole("button", { name: "Fix" }).tap();
		await page.getByRole("button", { name: "Apply" }).tap();
		await page.getByText("Fixed 1 issue").waitFor();

		expect(await page.locator(".sparks-status").count()).toBe(0);

		const button = (name) => page.getByRole("button", { name, exact: true });

		// The self-check, with no Node.
		await obsidian.runCommand("Run the self-check");
		await button("Run").waitFor();
		await page.keyboard.press("Enter");
		await button("Copy report").waitFor();
		await expectAccessible(page, ".modal");
		await page.keyboard.press("Enter");
		await page.getByText("Copied the report").waitFor();
		expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
			/^### Sparks self-check: 22 passed, 1 skipped\n/,
		);
	});
});
