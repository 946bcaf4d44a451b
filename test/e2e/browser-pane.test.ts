import { describe, expect, it, onTestFinished } from "vitest";
import { daysAgo, page as wikiPage, sampleWiki } from "../obsidian/sample-wiki";
import { hasBrowser, openInBrowser } from "../stand-in/browser/open";
import { expectAccessible } from "../support/axe";

const TASKS = "wiki/collections/Tasks.md";

async function open(files) {
	const obsidian = await openInBrowser({ files: sampleWiki(files) });
	const { page } = obsidian;

	onTestFinished(() => obsidian.close());
	await page.addStyleTag({ content: ".mod-right-split { flex-basis: 280px }" });

	return {
		obsidian,
		page,
		row: (name) => page.getByRole("treeitem", { name }),
		button: (name) => page.getByRole("button", { name, exact: true }),
		shows: (text) => page.locator(".sparks-pane").getByText(text, { exact: true }).waitFor(),

		async enter(command) {
			await obsidian.runCommand(command);
			await page.locator("[role=tree]:focus").waitFor();
		},

		async press(...keys) {
			for (const key of keys) await page.keyboard.press(key);
		},
	};
}

/** What is drawn of the list, once the browser has handled any scrolling. */
function viewOf(page) {
	return page.getByRole("tree").evaluate(async (tree) => {
		await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

		const box = tree.getBoundingClientRect();
		const rows = tree.findAll("[role=treeitem]");
		const seen = rows.filter((el) => {
			const { top, bottom } = el.getBoundingClientRect();

			return bottom > box.top && top < box.bottom;
		});

		const name = (el) => /Gone [\d-]+/.exec(el.textContent)?.[0];
		const current = document.getElementById(tree.getAttribute("aria-activedescendant"));

		return {
			isBounded: rows.length < 100,
			isFull: box.bottom - seen.at(-1).getBoundingClientRect().bottom < 40,
			top: [name(seen[0]), Math.round(seen[0].getBoundingClientRect().top / 2)],
			current: `${current.ariaPosInSet} of ${current.ariaSetSize}`,
			seesCurrent: seen.includes(current),
		};
	});
}

describe.skipIf(!hasBrowser)("the pane in Chromium", () => {
	it("ignores, restores, follows, ticks, saves and filters, by mouse and by keys", async () => {
		const levain = wikiPage("Levain", "[[Starter]] [[Poolish]] [[Biga]]");

		const { obsidian, page, row, button, shows, enter, press } = await open({
			"wiki/Levain.md": levain,
			"wiki/Starter.md": wikiPage("Starter", "[[Levain]] [[Pâte]]"),
			"wiki/log.md": `## [${daysAgo(1)}] ingest | Rye\n`,
			[TASKS]: "## Bread\n\n- [ ] Feed it\n- [ ] Buy rye\n- [ ] Feed it\n",
		});

		await enter("Open lint");
		await row("Poolish").hover();
		await row("Poolish").getByLabel("Ignore").click();
		await shows("2 issues");
		await press("Home", "ArrowDown", "i");
		await shows("1 issue");
		expect(await obsidian.read("wiki/Levain.md")).toContain("broken-links (Poolish)");

		// A filter opens the folded group of what is ignored, and leaves it folded afterwards.
		await page.keyboard.type("/POOLISH");
		await shows("1 match");
		await expectAccessible(page, ".sparks-pane");
		await press("Enter", "ArrowDown", "r");
		await shows("2 issues");
		await page.getByLabel("Filter issues").fill("nowhere");
		await button("Clear filter").click();
		await row("Ignored").click();
		await row("Broken links: Biga").getByText("Restore").click();
		await shows("3 issues");
		expect(await obsidian.read("wiki/Levain.md")).toBe(levain);

		await page.getByLabel("Filter issues").fill("pate");
		await row("Pâte").click();
		await page.getByLabel("Filter issues").press("Escape");
		await press("Shift+Tab", "Shift+Tab", "Space");
		await shows("1 in this note");
		await page.evaluate(() => standIn.app.workspace.openLinkText("wiki/log", ""));
		await shows("No issues here");
		await expectAccessible(page, ".sparks-pane");
		await button("Show the whole wiki").click();
		await shows("3 issues");

		await page.getByRole("tab", { name: "Brief" }).click();
		await page.getByRole("listitem", { name: "Yesterday: 1 log entry" }).waitFor();
		await row("Buy rye").locator(".sparks-check").click();
		await row("Buy rye").waitFor({ state: "detached" });
		await expectAccessible(page, ".sparks-pane");
		await press("End", "Space");
		await row("Feed it").nth(1).waitFor({ state: "detached" });
		expect(await obsidian.read(TASKS)).toMatch(/\[ \] Feed it\n- \[x\] Buy rye.*\n- \[x\] Feed/);

		await press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
		await expect
			.poll(async () => (await obsidian.cursor())?.path, { timeout: 20_000 })
			.toBe(`Briefs/Brief ${daysAgo(0)}.md`);

		await page.getByRole("tab", { name: "Changes" }).click();
		await row("Brief saved").waitFor();
		await page.getByLabel("Filter changes").fill("collections/tasks");
		await shows("2 matches");
		await expectAccessible(page, ".sparks-pane");
		await press("Enter", "ArrowDown", "Enter");
		await page.locator(".modal").getByText("Task completed").waitFor();
	});

	it("draws few of 10,000 issues, and keeps its place as they scroll and change", async () => {
		const text = (n, from = 0) => {
			const links = Array.from({ length: 500 - from }, (_, at) => `[[Gone ${n}-${from + at}]]`);

			return wikiPage(`Page ${n}`, [`[[p${10 + ((n + 1) % 20)}]]`, ...links].join("\n"));
		};

		const pages = Array.from({ length: 20 }, (_, n) => [`wiki/p${10 + n}.md`, text(n)]);
		const { obsidian, page, shows, enter, press } = await open(Object.fromEntries(pages));
		const sound = { isBounded: true, isFull: true };

		await enter("Open lint");
		await shows("10000 issues");
		await press("End", "ArrowUp");
		expect(await viewOf(page)).toMatchObject({
			...sound,
			current: "9999 of 10000",
			seesCurrent: true,
		});

		await page.getByRole("tree").evaluate((el) => (el.scrollTop = el.scrollHeight / 2));

		const middle = await viewOf(page);

		expect(middle).toMatchObject({ ...sound, current: "9999 of 10000", seesCurrent: false });
		expect(middle.top[0]).toMatch(/^Gone (9|10)-/);

		await obsidian.write("wiki/p10.md", text(0, 300));
		await shows("9700 issues");
		expect(await viewOf(page)).toEqual({ ...middle, current: "9699 of 9700" });

		await press("ArrowDown");
		expect(await viewOf(page)).toMatchObject({
			...sound,
			current: "9700 of 9700",
			seesCurrent: true,
		});

		await press("ArrowLeft", "ArrowLeft");
		expect(await page.getByRole("treeitem").count()).toBe(1);

		await press("/");
		await page.keyboard.insertText("13-499");
		await shows("1 match");
		await press("Escape");
		expect(await page.getByRole("treeitem").getAttribute("aria-expanded")).toBe("false");
	});
});
