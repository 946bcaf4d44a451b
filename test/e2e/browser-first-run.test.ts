import { describe, expect, it, onTestFinished } from "vitest";
import { eventually } from "../obsidian/driving";
import { page as wikiPage } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";
import { connectHttp } from "../support/mcp-client";

const OWN = {
	"Diary.md": "# Monday\n\nRye needs water.",
	"inbox.md": "Mine",
	"wiki/Car.md": "Red",
};

describe.skipIf(!hasBrowser)("a first run in Chromium", () => {
	it("adds a wiki beside the person's own, and leads through capture to a reviewed ingest", async () => {
		const obsidian = await openInBrowser({ files: OWN, start: "mid-session", platform: "desktop" });
		const { page } = obsidian;
		const button = (name) => page.getByRole("button", { name, exact: true });
		const dialog = (name) => page.getByRole("textbox", { name }).waitFor();
		const isFocused = (name) => button(name).and(page.locator(":focus")).waitFor();

		const captured = (text) =>
			eventually(async () => expect(await obsidian.read("Sparks/wiki inbox.md")).toContain(text));

		onTestFinished(() => obsidian.close());

		await button("Adopt the one I have").click();
		await button("Check and adopt").waitFor();
		await button("Start a separate wiki").click();
		await page.getByText("Your own wiki/ and inbox.md will stay out of the wiki.").waitFor();
		await expectAccessible(page);
		expect(await obsidian.read("Sparks.md")).toBeNull();

		// By keyboard alone.
		await obsidian.runCommand("Get started");
		await isFocused("Create wiki");
		await page.keyboard.press("Enter");
		await isFocused("Capture a thought");
		await page.keyboard.press("Enter");
		await dialog("Quick capture");
		await page.keyboard.type("Tides follow the moon.");
		await expectAccessible(page);
		await page.keyboard.press("Control+Enter");
		await isFocused("Connect an agent");
		await captured("\nTides follow the moon.\n");

		await page.evaluate(async () => (await standIn.openEditor("Diary.md")).editor.focus());
		await page.keyboard.press("Control+End");
		await page.keyboard.press("Shift+Home");
		await obsidian.runCommand("Note for my agent");
		await dialog("Note for my agent");
		await page.getByText("sees only the words that you selected").waitFor();
		await page.keyboard.type("How much?");
		await expectAccessible(page, ".modal");
		await page.keyboard.press("Control+Enter");
		await captured("on [[Diary#Monday]]:\n\n> [!quote]\n> Rye needs water.\n\nHow much?");

		// By mouse.
		await page
			.locator(".cm-line")
			.last()
			.click({ button: "right", position: { x: 20, y: 8 } });
		await page.locator(".menu").getByText("Capture selection").click();
		await captured("From [[Diary#Monday]]:\n\nRye needs water.");

		await page.locator('[data-path="Diary.md"]').click({ button: "right" });
		await page.locator(".menu").getByText("Capture to inbox").click();
		await page.locator(".modal").getByRole("button", { name: "Capture", exact: true }).click();
		await captured("From [[Diary]]:\n\n# Monday");

		await button("Connect an agent").click();
		await page.getByText("Gemini CLI", { exact: true }).click();
		await button("Turn on and continue").click();
		await button("Copy the set-up").click();

		const command = await page.evaluate(() => navigator.clipboard.readText());
		const [, url, token] = /(http:\S+) .*Bearer (\w+)/.exec(command);
		const agent = await connectHttp(url, token);

		onTestFinished(agent.close);
		await button("Done").click();
		await agent.call("sparks_prepare_ingest");
		await agent.call("sparks_write", { path: "Sparks/wiki/Tides.md", content: wikiPage("Tides") });
		await agent.call("sparks_finalize_ingest");

		await button("Review the ingest").click();
		await page.locator(".modal").getByText("By Gemini CLI").waitFor();
		await page.keyboard.press("Escape");
		await button("Open the pane").click();
		await page.locator(".sparks-guide").waitFor({ state: "detached" });

		for (const [path, text] of Object.entries(OWN)) expect(await obsidian.read(path)).toBe(text);
	});
});
