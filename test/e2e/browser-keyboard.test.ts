import { describe, expect, it, onTestFinished } from "vitest";
import { INBOX, page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";
import { connectHttp } from "../support/mcp-client";

const MOST_TAB_STOPS = 30;

describe.skipIf(!hasBrowser)("a newcomer with no mouse, in Chromium", () => {
	it("adopts a wiki, captures from a link, reviews and undoes an ingest, and revokes", async () => {
		const files = sampleWiki({ "wiki/index.md": "- [[Starter]]\n", "wiki/log.md": "# Log\n" });

		delete files["Sparks.md"];

		const obsidian = await openInBrowser({ files, start: "mid-session", platform: "desktop" });
		const { page } = obsidian;
		const modal = page.locator(".modal").last();
		const focus = page.locator(":focus");

		onTestFinished(() => obsidian.close());

		const press = async (name, within = page) => {
			const button = within.getByRole("button", { name, exact: true });

			await button.waitFor();

			for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
				if ((await button.and(focus).count()) > 0) return page.keyboard.press("Enter");

				await page.keyboard.press("Tab");
			}

			throw new Error(`Tab never reaches “${name}”.`);
		};

		await obsidian.runCommand("Get started");
		await press("Check and adopt");
		await modal.getByText("Where things are").waitFor();
		await expectAccessible(page);
		await press("Adopt");
		await page.getByText("2 captures in inbox.md.").waitFor();

		await page.evaluate(() => standIn.openUrl("obsidian://sparks-capture?text=Oats%20go%20soft."));
		await modal.getByText("A link sent this").waitFor();
		await expectAccessible(page, ".modal");
		expect(await obsidian.read("inbox.md")).toBe(INBOX);
		await press("Capture");
		await page.getByText("3 captures in inbox.md.").waitFor();

		await press("Connect an agent");
		await press("Turn on and continue");
		await press("Copy the set-up");

		const command = await page.evaluate(() => navigator.clipboard.readText());
		const [, url, token] = /(http:\S+) .*Bearer (\w+)/.exec(command);
		const agent = await connectHttp(url, token);

		onTestFinished(agent.close);

		// The dialog is still open, and follows the ingest that it asked for.
		await agent.call("sparks_prepare_ingest");
		await agent.call("sparks_write", { path: "wiki/Rye.md", content: wikiPage("Rye") });
		await modal.getByText("The ingest is under way, with 1 page written").waitFor();
		await agent.call("sparks_finalize_ingest");
		await press("Review", modal);
		await modal.getByText("By Claude Code").waitFor();
		await page.locator(".sparks-guide").getByText("Keep going").waitFor();
		await expectAccessible(page, ".modal");
		await page.keyboard.press("Escape");

		// A tab that has not been shown yet hands the keyboard to its list too.
		await obsidian.runCommand("Open lint");
		await page.getByRole("tree").and(focus).waitFor();
		await obsidian.runCommand("Show the inbox");
		await page.getByRole("button", { name: "Capture a thought" }).and(focus).waitFor();
		await obsidian.runCommand("Show changes");
		await page.getByRole("tree").and(focus).waitFor();
		await page.keyboard.press("ArrowDown");

		// The key that has U on it, on a Russian keyboard.
		await focus.dispatchEvent("keydown", { key: "г", code: "KeyU" });
		await modal.getByText("3 captures will return to the inbox.").waitFor();
		await expectAccessible(page, ".modal");
		await press("Undo", modal);
		await page.getByText("3 captures back in the inbox").waitFor();
		expect(await obsidian.read("wiki/Rye.md")).toBeNull();

		await obsidian.runCommand("Search the wiki");
		await page.getByPlaceholder("Search the wiki").waitFor();
		await page.keyboard.type("starter");
		await page.locator(".sparks-hit").first().waitFor();
		await expectAccessible(page, ".sparks-hit");
		await page.keyboard.press("Escape");

		await obsidian.openSettings();
		await press("Revoke Claude Code");
		await press("Revoke");
		await page.getByText("None yet.").waitFor();
		await expect(agent.call("sparks_status")).rejects.toThrow();
	});
});
