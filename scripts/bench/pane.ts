// The Lint tab with 10,000 rows, in Chromium on the built plugin: `npx tsx scripts/bench/pane.ts`.
// It gives the processor time of the page's main thread, with layout and paint, which other programs
// on the machine disturb less than they do the clock.
import type { Page } from "playwright-core";
import { openInBrowser } from "../../test/stand-in/browser/open";
import { percentile } from "./timing";

const PAGES = 100;
const LINKS = 100;
const ROUNDS = 15;
const FRAMES = 10;

const PROFILE = "---\npage_folders: [wiki]\nrequired: []\nchecks_off: [orphans, thin-pages]\n---\n";

function pageText(page: number, from = 0): string {
	return Array.from({ length: LINKS - from }, (_, n) => `[[Gone ${page}-${from + n}]]`).join("\n");
}

/** Playwright's own waiting would search the page again and again, on the thread that is timed. */
function issuesShown(page: Page, amount: number): Promise<unknown> {
	return page.waitForFunction(
		(text) => document.querySelector(".sparks-total")?.textContent === text,
		`${amount} issues`,
		{ polling: 200, timeout: 120_000 },
	);
}

function scroll(page: Page, pixels: number): Promise<void> {
	return page.evaluate(
		async ({ pixels, frames }) => {
			for (let frame = 0; frame < frames; frame++) {
				document.querySelector(".sparks-tree")?.scrollBy(0, pixels);
				await new Promise(requestAnimationFrame);
			}
		},
		{ pixels, frames: FRAMES },
	);
}

async function stopwatchOn(page: Page) {
	const session = await page.context().newCDPSession(page);
	const times: Record<string, number[]> = {};

	await session.send("Performance.enable", { timeDomain: "threadTicks" });

	const spent = async (): Promise<number> => {
		await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

		const { metrics } = await session.send("Performance.getMetrics");

		return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
	};

	const time = async (step: string, work: () => Promise<unknown>, parts = 1): Promise<void> => {
		const before = await spent();

		await work();
		(times[step] ??= []).push(((await spent()) - before) / parts);
	};

	return { times, time };
}

async function main(): Promise<void> {
	const pages = Array.from({ length: PAGES }, (_, n) => [`wiki/p${100 + n}.md`, pageText(n)]);
	const files = { "Sparks.md": PROFILE, ...Object.fromEntries(pages) };
	const obsidian = await openInBrowser({ files });
	const { page } = obsidian;
	const { keyboard } = page;

	try {
		const { times, time } = await stopwatchOn(page);
		let rows = 0;

		await obsidian.runCommand("Open lint");
		await issuesShown(page, PAGES * LINKS);

		for (let round = 1; round <= ROUNDS; round++) {
			await time("scroll 100 px, a frame", () => scroll(page, 100), FRAMES);
			await time("drag the scroll bar, a frame", () => scroll(page, 20_000), FRAMES);
			rows = Math.max(rows, await page.locator("[role=treeitem]").count());

			await time("End", () => keyboard.press("End"));
			await keyboard.press("Home");
			await time("fold", () => keyboard.press("ArrowLeft"));
			await time("unfold", () => keyboard.press("ArrowRight"));
			await keyboard.press("/");
			await time("filter, first letter", () => keyboard.insertText("g"));
			await time("filter, narrower", () => keyboard.insertText("one 5-"));
			for (const key of ["Escape", "Enter"]) await keyboard.press(key);

			await time("an edit: index, lint and redraw", async () => {
				await obsidian.write("wiki/p100.md", pageText(0, round));
				await issuesShown(page, PAGES * LINKS - round);
			});
		}

		console.log(`At most ${rows} rows in the DOM.`);

		for (const [step, all] of Object.entries(times)) {
			console.log(`${step}: median ${percentile(all, 0.5)} ms, worst ${percentile(all, 0.99)} ms`);
		}
	} finally {
		await obsidian.close();
	}
}

void main();
