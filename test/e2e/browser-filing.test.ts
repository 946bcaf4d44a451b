import { describe, expect, it, onTestFinished } from "vitest";
import { INBOX, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";

const SCRIPT = "<img src=x onerror=alert(1)><script>alert(1)</script>";

async function open(files, options = {}) {
	const obsidian = await openInBrowser({ files: sampleWiki(files), ...options });

	onTestFinished(() => obsidian.close());

	return obsidian;
}

function sourceFiles(amount) {
	return Object.fromEntries(
		Array.from({ length: amount }, (_, at) => [`raw/clip ${100 + at}.md`, `Clip ${at}.`]),
	);
}

describe.skipIf(!hasBrowser)("filing in Chromium", () => {
	it("is done by keyboard alone, over two sittings", async () => {
		const inbox = `${INBOX}\n---\n- [ ] Buy flour\n\n---\nOats go soft.\n`;
		const obsidian = await open({ "inbox.md": inbox, ...sourceFiles(100) });
		const { page } = obsidian;
		const sees = (text) => page.getByText(text).first().waitFor();
		const press = async (...keys) => {
			for (const key of keys) await page.keyboard.press(key);
		};

		await obsidian.runCommand("Show the inbox");
		await sees("Rye ferments faster.");
		await press("ArrowDown", "f");
		await sees("Entry 1 of 4");
		await expectAccessible(page);

		await press("p");
		await page.getByPlaceholder("File into a page").waitFor();
		await page.keyboard.type("starter");
		await press("Enter");
		await sees("Entry 2 of 4");
		await press("a", "l", "ArrowLeft", "t");
		await sees("3 of 4 decided");
		await page.getByRole("tab", { name: "Buy flour Tasks" }).waitFor();
		await press("Escape");
		await sees("3 of 4 entries decided");
		await expectAccessible(page);
		expect(await obsidian.read("inbox.md")).toBe(inbox);

		await obsidian.runCommand("Prepare ingest");
		await sees("Entry 4 of 4");
		await press("n");
		await sees("File into a new page");
		await page.keyboard.type("Oats");
		await press("Enter");

		await sees("100 files");
		await press("Control+a", "s", "End", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowDown");
		await sees("2 of 100 files selected");
		expect(await page.locator(".modal [role=option]").count()).toBeLessThan(100);
		await expectAccessible(page);
		await press("i", "Home", "l", "ArrowRight");
		await sees("97 source files");
		await press("Control+Enter");
		await sees("4 entries archived, 2 pages changed, 2 sources ingested, 97 sources skipped.");

		expect((await obsidian.notices()).filter((text) => text.includes("Review"))).toHaveLength(1);
		expect((await obsidian.notices()).filter((text) => /finalized/.test(text))).toHaveLength(1);
		expect(await obsidian.read("wiki/Starter.md")).toContain(
			"Rye ferments faster. ([[2026-12-01#c-",
		);
		expect(await obsidian.read("wiki/Oats.md")).toContain("Oats go soft.");
		expect(await obsidian.read("wiki/collections/Tasks.md")).toContain("- [ ] Buy flour");
		expect(await obsidian.read("wiki/ingested.md")).toContain("ingested [[raw/clip 199]]");
	});

	it("is done by pointer on a phone, where it fits, and shows an entry as text", async () => {
		const inbox = `${SCRIPT} wild yeast starter\nhttps://example.com/${"a".repeat(300)}\n\n---\nSalt.\n`;
		const files = { "inbox.md": inbox, ...sourceFiles(3), [`raw/${"z".repeat(120)}.md`]: "Z." };
		const obsidian = await open(files, { phone: true });
		const { page } = obsidian;
		const modal = page.locator(".modal");
		const tap = (name) => modal.getByRole("button", { name }).first().tap();

		await obsidian.runCommand("Show the inbox");
		await page.getByRole("button", { name: "Ingest", exact: true }).tap();
		await modal.getByRole("article").getByText(SCRIPT).waitFor();
		expect(await modal.locator("img, script").count()).toBe(0);

		const { y, height } = await modal.getByRole("button", { name: "Finish later" }).boundingBox();
		const step = modal.locator(".sparks-filing-step");

		expect(y + height).toBeLessThan(page.viewportSize().height);
		expect(await step.evaluate((el) => el.scrollWidth > el.clientWidth)).toBe(false);

		await tap("Starter");
		await modal.getByText("Entry 2 of 2").waitFor();
		await tap("Leave it");
		await modal.getByRole("option", { name: "clip 100" }).click();
		await modal.getByRole("option", { name: "clip 102" }).click({ modifiers: ["Shift"] });
		await tap("Skip");
		await tap("Next");
		await expectAccessible(page);
		await tap("Finalize");
		await page.getByText("1 page changed, 3 sources skipped, 1 entry left").waitFor();

		expect(await obsidian.read("inbox.md")).not.toContain("yeast");
	});
});
