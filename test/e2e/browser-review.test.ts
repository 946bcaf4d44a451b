import { describe, expect, it, onTestFinished } from "vitest";
import { INBOX, page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";

describe.skipIf(!hasBrowser)("review and undo in Chromium", () => {
	it("are done with the mouse, from finalize's notice", async () => {
		const files = sampleWiki();
		const obsidian = await openInBrowser({ files });
		const { page } = obsidian;
		const modal = page.locator(".modal").last();
		const press = (name, within = modal) =>
			within.getByRole("button", { name, exact: true }).click();

		onTestFinished(() => obsidian.close());

		await obsidian.runCommand("Prepare ingest");
		await modal.getByText("Entry 1 of 2").waitFor();
		await obsidian.write("wiki/Starter.md", files["wiki/Starter.md"].replace("wild", "tame"));
		await obsidian.write("wiki/Rye.md", wikiPage("Rye", "<img src=x onerror=alert(1)>"));
		await obsidian.settle();
		await modal.getByRole("tab", { name: "Summary" }).click();
		await press("Archive 2 undecided entries");
		await press("Finalize");
		await press("Review", page);

		const starter = modal.getByRole("group", { name: "wiki/Starter.md" });

		expect(await starter.locator("del, ins").first().textContent()).toBe("wild");
		expect(await modal.locator("img").count()).toBe(0);

		await press("Undo this file", starter);
		await modal.getByText("Will be restored").waitFor();
		await press("Undo");
		await starter.getByText("Undone").waitFor();
		expect(await obsidian.read("wiki/Starter.md")).toBe(files["wiki/Starter.md"]);

		await press("Undo");
		await modal.getByText("2 captures will return to the inbox.").waitFor();
		await press("Undo");
		await page.getByText("2 captures back in the inbox").waitFor();

		expect(await obsidian.read("inbox.md")).toBe(INBOX);
		expect(await obsidian.read("wiki/Rye.md")).toBeNull();
	});
});
