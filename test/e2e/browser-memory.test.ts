import { describe, expect, it, onTestFinished } from "vitest";
import { GOTCHA, NAME } from "../memory/learnings/samples";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";
import { newWiki } from "../support/test-vault";

const LEARNING = `memory/learnings/${NAME}.md`;
const FACTS = "memory/facts/Facts 1.md";

/** A vault in which an agent worked while Obsidian was closed, and the proposals that it left. */
async function leftByAnAgent() {
	const { call, disk, host } = await newWiki();
	const messages = [
		{ role: "user", content: "Hello.\nRemember that we use pnpm. Never push to main." },
	];

	await call("learn", { ...GOTCHA, approved: true });
	await call("learn", {
		name: NAME,
		mode: "update",
		content: GOTCHA.content.replace("Stop", "Kill"),
	});
	await call("learn", { category: "ux", title: "Markup", content: "<!-- unseen --><img src=x>" });
	await call("sessions", { action: "save", messages });
	await call("memory", { action: "add", key: "editor", value: "Vim" });
	await call("memory", { action: "add", key: "deploy day", value: "Never a Friday" });

	const held = await host.files.list(`.sparks/${host.deviceId}/proposals`);

	return {
		files: disk.notes(),
		held: held.map(({ path }) => [path.split("/").at(-1), disk.text(path)]),
	};
}

describe.skipIf(!hasBrowser)("the Memory tab in Chromium", () => {
	it("shows memory and settles proposals, by mouse and by keyboard", async () => {
		const { files, held } = await leftByAnAgent();
		const obsidian = await openInBrowser({ files });
		const { page } = obsidian;
		const modal = page.locator(".modal");
		const row = (text) => page.getByRole("treeitem").filter({ hasText: text });
		const press = (name) => page.getByRole("button", { name }).click();
		const keys = async (...all) => {
			for (const key of all) await page.keyboard.press(key);
		};

		onTestFinished(() => obsidian.close());

		await obsidian.runCommand("Show memory");
		await press("Fill both documents");
		await page.getByRole("button", { name: "MEMORY 42 of 2,200 characters" }).waitFor();

		// A page has a device of its own, so the proposals move to its folder.
		const [device] = await page.evaluate(
			async () => (await standIn.app.vault.adapter.list(".sparks")).folders,
		);

		for (const [name, text] of held) await obsidian.write(`${device}/proposals/${name}`, text);
		await obsidian.write("memory/USER.md", "x".repeat(1_400));
		await page.getByRole("tab", { name: /4 proposals/ }).waitFor();
		await page.getByText("Too long: 1,400 of 1,375").waitFor();
		await expectAccessible(page);

		await row("Markup").click();
		await modal.getByText("<!-- unseen --><img src=x>").waitFor();
		await press("Dismiss");
		await modal.last().getByRole("button", { name: "Dismiss" }).click();
		await row("Markup").waitFor({ state: "detached" });

		// What is typed while the dialog stands open is shown before anything is saved.
		await row("Update").click();
		await modal.getByText("What would change").waitFor();
		expect(await modal.locator("del, ins").allTextContents()).toEqual(["Stop", "Kill"]);
		await expectAccessible(page);
		await obsidian.write(LEARNING, `${files[LEARNING]}\nMy own remark.\n`);
		await press("Approve");
		await modal.getByText("has changed since it was shown").waitFor();
		expect(await modal.locator(".sparks-text").textContent()).toContain("My own remark.");
		await press("Approve");
		await row("Update").waitFor({ state: "detached" });
		expect(await obsidian.read(LEARNING)).toMatch(/Kill the server.*My own remark/s);

		await row("deploy day").click();
		await expect
			.poll(() => obsidian.cursor())
			.toEqual({
				path: FACTS,
				line: files[FACTS].split("\n").indexOf("## deploy day"),
			});

		const only = async (text) => {
			await obsidian.runCommand("Show memory");
			await keys("/", "Control+a");
			await page.keyboard.type(text);
			await page.getByText("1 match", { exact: true }).waitFor();
			await keys("ArrowDown", "End");
		};

		await only("proposals use pnpm new fact");
		await keys("Enter");
		await modal.getByText("replaces nothing").waitFor();
		await keys("Control+Enter");
		await modal.waitFor({ state: "detached" });
		expect(await obsidian.read(FACTS)).toContain("we use pnpm");

		await only("push to main");
		await keys("d");
		await page.getByRole("tab", { name: /1 proposal/ }).waitFor({ state: "detached" });
		await page.getByText("No matches").waitFor();

		await obsidian.runCommand("Show memory");
		await keys("Escape");
		await only("editor vim");
		await keys("f", "Control+Enter");
		await page.getByText("Fact forgotten.").waitFor();
		expect(await obsidian.read(FACTS)).not.toMatch(/Vim|push to main/);
		expect(await obsidian.read("memory/MEMORY.md")).not.toContain("Vim");
	});
});
