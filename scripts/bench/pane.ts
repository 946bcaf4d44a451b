// The Lint tab with 10,000 rows, in Chromium on the built plugin: `npx tsx scripts/bench/pane.ts`.
// A step is timed from its event until layout is done.
import { openInBrowser } from "../../test/stand-in/browser/open";
import { percentile } from "./timing";

const PAGES = 100;
const LINKS = 100;
const ROUNDS = 20;
const FRAMES = 300;

const PROFILE = "---\npage_folders: [wiki]\nrequired: []\nchecks_off: [orphans, thin-pages]\n---\n";

function pageText(page: number, from = 0): string {
	return Array.from({ length: LINKS - from }, (_, n) => `[[Gone ${page}-${from + n}]]`).join("\n");
}

const pages = Array.from({ length: PAGES }, (_, n) => [`wiki/p${100 + n}.md`, pageText(n)]);
const obsidian = await openInBrowser({
	files: { "Sparks.md": PROFILE, ...Object.fromEntries(pages) },
});
const { page } = obsidian;
const tree = page.getByRole("tree");
const times: Record<string, number[]> = {};

function showsIssues(amount: number): Promise<void> {
	return page.getByText(`${amount} issues`, { exact: true }).waitFor({ timeout: 120_000 });
}

async function record(step: string, measuring: Promise<number | number[]>): Promise<void> {
	(times[step] ??= []).push(...[await measuring].flat());
}

function scroll(pixels: number): Promise<number[]> {
	return tree.evaluate(
		async (el, { pixels, frames }) => {
			const work: number[] = [];

			for (let frame = 0; frame < frames; frame++) {
				await new Promise(requestAnimationFrame);

				const start = performance.now();

				el.scrollTop = (el.scrollTop + pixels) % (el.scrollHeight - el.clientHeight);
				el.dispatchEvent(new Event("scroll"));
				el.getBoundingClientRect();
				work.push(performance.now() - start);
			}

			return work;
		},
		{ pixels, frames: FRAMES },
	);
}

function press(key: string): Promise<number> {
	return tree.evaluate((el, key) => {
		const start = performance.now();

		el.dispatchEvent(new KeyboardEvent("keydown", { key }));
		el.getBoundingClientRect();

		return performance.now() - start;
	}, key);
}

function filter(text: string): Promise<number> {
	return page.getByLabel("Filter issues").evaluate((el: HTMLInputElement, text) => {
		const start = performance.now();

		el.value = text;
		el.dispatchEvent(new Event("input"));
		el.getBoundingClientRect();

		return performance.now() - start;
	}, text);
}

/** The longest wait for a frame, from a write on disk until the list shows it. Linting is included. */
function edit(removed: number): Promise<number> {
	return page.evaluate(
		async ({ text, total }) => {
			let longest = 0;

			Reflect.get(window, "standIn").outside.write("wiki/p100.md", text);

			while (document.querySelector(".sparks-total")?.textContent !== total) {
				const start = performance.now();

				await new Promise(requestAnimationFrame);
				longest = Math.max(longest, performance.now() - start);
			}

			return longest;
		},
		{ text: pageText(0, removed), total: `${PAGES * LINKS - removed} issues` },
	);
}

try {
	await obsidian.runCommand("Open lint");
	await showsIssues(PAGES * LINKS);
	await record("scroll 100 px, a frame", scroll(100));
	await record("drag the bar, a frame", scroll(9_000));
	console.log(`Rows in the DOM: ${await page.getByRole("treeitem").count()}`);

	for (let round = 1; round <= ROUNDS; round++) {
		await record("End", press("End"));
		await press("Home");
		await record("fold", press("ArrowLeft"));
		await record("unfold", press("ArrowRight"));
		await record("filter, first letter", filter("g"));
		await record("filter, narrower", filter("gone 5"));
		await filter("");
		await record("edit, longest frame", edit(round));
	}
} finally {
	await obsidian.close();
}

console.table(
	Object.entries(times).map(([step, all]) => ({
		step,
		"median ms": percentile(all, 0.5),
		"p95 ms": percentile(all, 0.95),
	})),
);
