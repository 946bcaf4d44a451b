// Takes the README's pictures: the built plugin on the stand-in, over a copy of the example vault.
// The agent is a script on the MCP SDK's client, with the token that the dialog gives.
// Run `npm run build`, and then `npx tsx scripts/screenshots.ts`.
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { type BrowserApp, openInBrowser } from "../test/stand-in/browser/open";
import { type Connection, connectHttp } from "../test/support/mcp-client";
import { EXAMPLE_VAULT, fail } from "./arguments";
import { ingestExample } from "./start/example-ingest";

const WINDOW = { width: 1100, height: 820 };

/** Obsidian's own typeface, where it is installed. */
const TYPE = "body { --font-interface: Inter, system-ui; --font-text: Inter, system-ui }";

/** These come and go by the clock. */
const TIDY = ".notice-container, .tooltip { display: none }";

async function save(page: Page, name: string): Promise<void> {
	const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));

	await page.mouse.move(0, 0);
	await page.screenshot({ path, style: TIDY, animations: "disabled" });
	console.log(`Wrote docs/images/${name}.png`);
}

function button(page: Page, name: string): Locator {
	return page.getByRole("button", { name, exact: true }).last();
}

async function lint(obsidian: BrowserApp): Promise<void> {
	const { page } = obsidian;

	await obsidian.runCommand("Open lint");
	await page.getByRole("treeitem", { name: "Sungold tomato" }).click();
	await page.getByRole("tab", { name: /Inbox: \d/ }).waitFor();
	await page.locator(".sparks-mark-badge").click();
	await page.locator(".sparks-mark-card").waitFor();
	await save(page, "lint");
	await page.keyboard.press("Escape");
}

async function filing(obsidian: BrowserApp): Promise<void> {
	const { page } = obsidian;

	await obsidian.runCommand("Prepare ingest");
	await page.getByText("Entry 1 of").waitFor();

	for (const key of ["ArrowRight", "t", "a", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) {
		await page.keyboard.press(key);
	}

	await page.getByText("2 of 5 decided").waitFor();
	await page.getByText("Entry 1 of").waitFor();
	await save(page, "filing");

	await button(page, "Abort").click();
	await page.getByText("Abort the ingest?").waitFor();
	await button(page, "Abort").click();
	await page.locator(".sparks-filing").waitFor({ state: "detached" });
}

/** The dialog shows dots for the token, which lives only as long as the page. */
async function connect(obsidian: BrowserApp): Promise<Connection> {
	const { page } = obsidian;

	await obsidian.runCommand("Connect an agent");
	await button(page, "Turn on and continue").click();
	await button(page, "Copy the set-up").click();

	const command = await page.evaluate(() => navigator.clipboard.readText());
	const [, url = "", token = ""] = /(http:\S+) .*Bearer (\w+)/.exec(command) ?? [];
	const agent = await connectHttp(url, token);

	await page.getByText("is connected.").waitFor();
	await save(page, "connect");

	return agent;
}

async function review({ page }: BrowserApp, agent: Connection): Promise<void> {
	await ingestExample(agent);
	await page.locator(".modal").getByRole("button", { name: "Review" }).click();
	await page.locator(".sparks-diff").first().waitFor();
	await save(page, "review");
}

async function main(): Promise<void> {
	const obsidian = await openInBrowser({ folder: EXAMPLE_VAULT, platform: "desktop" });

	try {
		await obsidian.page.setViewportSize(WINDOW);
		await obsidian.page.addStyleTag({ content: TYPE });
		await obsidian.page.getByLabel("Toggle left sidebar").click();
		await lint(obsidian);
		await filing(obsidian);

		const agent = await connect(obsidian);

		await review(obsidian, agent).finally(agent.close);
	} finally {
		await obsidian.close();
	}
}

main().catch(fail);
