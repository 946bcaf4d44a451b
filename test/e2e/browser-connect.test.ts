import { describe, expect, it, onTestFinished } from "vitest";
import { page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";
import { connectHttp } from "../support/mcp-client";

describe.skipIf(!hasBrowser)("connecting an agent in Chromium", () => {
	it("leads by mouse to a reviewed ingest, and by keyboard to a limited token", async () => {
		const obsidian = await openInBrowser({ files: sampleWiki(), platform: "desktop" });
		onTestFinished(() => obsidian.close());

		const { page } = obsidian;
		const button = (name) => page.getByRole("button", { name, exact: true }).last();
		const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
		const press = async (...keys) => {
			for (const key of keys) await page.keyboard.press(key);
		};
		const connect = async (url, token) => {
			const agent = await connectHttp(url, token);

			onTestFinished(agent.close);
			await page.getByText("is connected.").waitFor();

			return agent;
		};

		await obsidian.openSettings();
		await button("Connect").click();
		await page.getByText("Gemini CLI", { exact: true }).click();
		await page.getByText("Name and limits").click();
		await expectAccessible(page);

		await button("Turn on and continue").click();
		await button("Copy the set-up").click();

		const command = await clipboard();
		const [, url, token] = /^gemini mcp add --scope user .* (http\S+) .*Bearer (\w+)"$/.exec(
			command,
		);

		// Selecting the text gives the token too, and not the dots that stand for it.
		await page.evaluate(() => navigator.clipboard.writeText(""));
		await page.getByText("gemini mcp add").selectText();
		await press("Control+c");
		expect(await clipboard()).toBe(command);

		const agent = await connect(url, token);

		await page.getByText("Waiting: 2 captures.").waitFor();
		await expectAccessible(page);
		await button("Done").click();
		await page.getByText("Used just now").waitFor();
		await expectAccessible(page, ".vertical-tab-content");
		await press("Escape");

		await agent.call("sparks_prepare_ingest");
		await agent.call("sparks_write", { path: "wiki/Rye.md", content: wikiPage("Rye") });
		await agent.call("sparks_finalize_ingest");
		await page.locator(".sparks-review-notice button").click();
		await page.locator(".modal").getByText("By Gemini CLI").waitFor();
		await press("Escape");

		await obsidian.runCommand("Connect an agent");
		await page.getByRole("radiogroup").waitFor();
		await press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Tab", "Enter", "Tab", "Tab", "ArrowDown");
		await press("Control+Enter");
		await page.locator("[aria-label='Copy the set-up']:focus").waitFor();
		await press("Enter");

		const { sparks } = JSON.parse(await clipboard()).mcpServers;
		const reader = await connect(sparks.url, sparks.headers.Authorization.slice("Bearer ".length));

		await page.getByText("Cursor is connected.").waitFor();
		expect(await reader.fail("sparks_prepare_ingest")).toMatchObject({ code: "forbidden" });
	});
});
