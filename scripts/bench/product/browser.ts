import { hasBrowser, openInBrowser } from "../../../test/stand-in/browser/open";
import type { Figures, Trial } from "./trial";

/** The page is sent the whole vault as one string, which has a greatest length. */
const MOST_PAGES = 20_000;
const PATIENCE_MS = 600_000;

/** Long enough for the manifest and the search index to be saved. */
const QUIET_MS = 12_000;

/**
 * The longest task on Chromium's main thread, from enabling the plugin with no cache, through
 * indexing, lint, a search and typing, to the saving of its caches. Chromium reports none under 50 ms.
 */
export async function measureBrowser({ folder, pages, queries }: Trial): Promise<Figures> {
	if (!hasBrowser || pages.length > MOST_PAGES) return {};

	const obsidian = await openInBrowser({ folder, start: "disabled", lag: null });
	const { page } = obsidian;

	page.setDefaultTimeout(PATIENCE_MS);

	try {
		await page.evaluate(`
			window.longTasks = [];
			new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
				.observe({ type: "longtask" });
			new Promise((resolve) => setTimeout(() => resolve(standIn.enablePlugin())));
		`);

		await obsidian.runCommand("Open lint");
		await page.locator(".sparks-pane [role=treeitem]").first().waitFor();

		await obsidian.runCommand("Search the wiki");
		await page.keyboard.type(queries[1], { delay: 80 });
		await page.locator(".sparks-hit-title").first().waitFor();
		await page.keyboard.press("Enter");

		await page.locator(".cm-content").click();
		await page.keyboard.type(` ${queries[4]}`, { delay: 80 });
		await page.waitForTimeout(QUIET_MS);

		const tasks: number[] = await page.evaluate("longTasks");

		return {
			"Chromium: longest task": Math.max(0, ...tasks),
			"Chromium: tasks over 50 ms (number)": tasks.length,
		};
	} finally {
		await obsidian.close();
	}
}
