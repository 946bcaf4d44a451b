import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { wikiFolder } from "../companion/viewer/running-viewer";
import { scratchFolder } from "../node/scratch";
import { hasBrowser, launchBrowser } from "../stand-in/browser/open";
import { QUICK_START, SPARKS } from "../support/cli";
import { page as wikiPage } from "../support/test-vault";

const FILLER = "A line.\n\n".repeat(60);
const RUN = "document.documentElement.setAttribute('data-ran', '')";

/** The built command on a free port, until the test ends. */
async function sparksView(files, flags = [], env = {}) {
	const root = wikiFolder(files);
	const args = [...QUICK_START, SPARKS, "view", "--addr", "127.0.0.1:0", "--json", ...flags];
	const child = spawn(process.execPath, args, { cwd: root, env: { ...process.env, ...env } });
	const exited = once(child, "exit");

	onTestFinished(() => child.kill() && exited);

	return { root, child, exited, ...JSON.parse((await once(child.stdout, "data"))[0]) };
}

describe("sparks view", () => {
	it("prints its address, hands it to the browser, and stops on Ctrl+C", async () => {
		const opener = '#!/bin/sh\necho "$1" > "$PATH/opened"\n';
		const bin = scratchFolder({ "xdg-open": opener, open: opener, opened: "" });

		for (const name of ["xdg-open", "open"]) chmodSync(join(bin, name), 0o755);

		const { url, addr, child, exited } = await sparksView({}, ["--open"], { PATH: bin });
		const opened = () => readFileSync(join(bin, "opened"), "utf8");

		expect(await (await fetch(url)).text()).toContain("There are no pages yet");
		await expect.poll(opened, { timeout: 10_000 }).toBe(`http://${addr}/\n`);

		child.kill("SIGINT");
		expect((await exited)[0]).toBe(130);
	});

	it("is no part of the plugin", () => {
		const holdsViewer = (path) => readFileSync(path, "utf8").includes("Skip to the content");

		expect(["dist/command.js", "main.js"].map(holdsViewer)).toEqual([true, false]);
	});
});

describe.skipIf(!hasBrowser)("the viewer in Chromium", () => {
	let chromium;

	beforeAll(async () => void (chromium = await launchBrowser()));
	afterAll(() => chromium.close());

	async function visit(url, options = {}) {
		const page = await chromium.newPage(options);

		onTestFinished(() => page.close());
		await page.goto(url);

		return page;
	}

	it("is read by clicking, lands on headings and blocks, and follows an edit", async () => {
		const { url, root } = await sparksView({
			"wiki/Oven.md": wikiPage("Oven", "[[Rye#Größe & cost|size]] [[Rye#^tip|tip]] [[Spelt]]"),
			"wiki/Rye.md": wikiPage("Rye", `${FILLER}## Größe & cost\n${FILLER}Soak. ^tip\n\n${FILLER}`),
		});
		const page = await visit(url);
		const click = (name) => page.getByRole("link", { name, exact: true }).first().click();
		const target = page.locator(":target");

		for (const [link, text] of Object.entries({ size: "Größe & cost", tip: "Soak." })) {
			await click("Oven");
			await click(link);
			expect(await target.textContent()).toBe(text);
			await expect.poll(async () => Math.round((await target.boundingBox()).y)).toBe(32);
		}

		await click("Oven");
		await page.locator("a.broken").waitFor();
		appendFileSync(join(root, "wiki/Spelt.md"), "Written just now.");
		await page.locator("a.file", { hasText: "Spelt" }).click();
		await page.getByText("Written just now.").waitFor();
	});

	it("is searched from the header with script turned off", async () => {
		const { url } = await sparksView({
			"wiki/Rye.md": wikiPage(
				"Rye",
				`## Tips\n${FILLER}## Tips\nSoak it overnight in plenty of cold water.`,
			),
		});
		const page = await visit(url, { javaScriptEnabled: false });

		await page.getByRole("searchbox").fill("soaking");
		await page.keyboard.press("Enter");
		expect(await page.locator(".hits mark").textContent()).toBe("Soak");

		await page.getByRole("link", { name: "Rye › Tips" }).click();
		expect(await page.locator(":target + p").textContent()).toBe(
			"Soak it overnight in plenty of cold water.",
		);
	});

	it("runs nothing from the vault, and fetches nothing from elsewhere until a click", async () => {
		const fetched = [];
		const other = createServer((request, response) => (fetched.push(request.url), response.end()));

		await once(other.listen(0, "127.0.0.1"), "listening");
		onTestFinished(() => void other.close());

		const far = `http://127.0.0.1:${other.address().port}`;
		const { url } = await sparksView({
			"wiki/a.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><script>${RUN}</script><image href="${far}/in-svg.png"/></svg>`,
			"wiki/A.md": `<script>${RUN}</script> [Run](<javascript:${RUN}>) ![[a.svg]] ![Far](${far}/far.png)`,
		});
		const page = await visit(`${url}file/wiki/a.svg`);

		expect(await page.locator("svg:not([data-ran])").count()).toBe(1);

		await page.goto(`${url}note/wiki/A.md`);
		await page.getByText("Run", { exact: true }).click();
		expect(await page.locator("[data-ran]").count()).toBe(0);
		expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBe(40);
		expect(fetched).toEqual([]);

		await page.getByRole("link", { name: "Far" }).click();
		await expect.poll(() => fetched[0]).toBe("/far.png");
	});

	it("fits a phone, in the dark", async () => {
		const long = "long".repeat(30);
		const table = `|${"wide|".repeat(20)}\n|${"-|".repeat(20)}`;
		const { url } = await sparksView({
			"wiki/A.md": wikiPage(long, `[[${long}]] #${long}\n\n${table}\n\n    ${long}`, {
				type: long,
			}),
		});
		const page = await visit(url, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });

		for (const path of [
			"",
			"note/wiki/A.md",
			"pages",
			"tags",
			"types",
			"broken",
			long,
			`search?q=${long}+wide`,
		]) {
			await page.goto(url + path);
			expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
		}

		expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
			"rgb(24, 23, 22)",
		);
	});
});
