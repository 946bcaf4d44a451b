import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import type { RunningApp } from "../running-app";
import { lendSockets } from "./desktop/sockets";
import { type PageOptions, servePage } from "./serve";

// These exist in the page, where the functions given to `evaluate` run.
declare const standIn: RunningApp;
declare const booted: Promise<void>;

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
	"--disable-background-networking",
	"--disable-component-update",
	"--disable-sync",
	"--disable-quic",
	"--no-first-run",
];
const NO_BROWSER = "Chromium was not found. Put it on PATH, or set CHROMIUM to the program's path.";

const onPath = (process.env.PATH ?? "")
	.split(delimiter)
	.flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);

export const hasBrowser = executablePath !== undefined;

if (!hasBrowser && process.env.SPARKS_REQUIRE_BROWSER) throw new Error(NO_BROWSER);
// Not through the console, whose output vitest may drop for a file that runs no test.
if (!hasBrowser) process.stderr.write(`Skipping the browser tests. ${NO_BROWSER}\n`);

/** Chromium alone, for a page that is not the plugin's. */
export async function launchBrowser(): Promise<Browser> {
	if (!hasBrowser) throw new Error(NO_BROWSER);

	return chromium.launch({ executablePath, args: FLAGS });
}

export async function openInBrowser(
	options: PageOptions & { phone?: boolean } = {},
): Promise<BrowserApp> {
	const server = await servePage(options);
	const starting = launchBrowser();
	const shutDown = async () => {
		server.close();
		await (await starting).close();
	};

	try {
		const viewport = options.phone ? { width: 390, height: 800 } : { width: 1280, height: 800 };
		const page = await (
			await starting
		).newPage({
			viewport,
			hasTouch: options.phone,
			permissions: ["clipboard-read", "clipboard-write"],
		});
		const opened = new BrowserApp(page, shutDown);

		page.setDefaultTimeout(20_000);
		if (options.platform === "desktop") await lendSockets(page);
		await page.goto(server.url);
		await page.evaluate(() => booted);

		return opened;
	} catch (error) {
		await shutDown();
		throw error;
	}
}

export class BrowserApp {
	readonly errors: string[] = [];

	constructor(
		readonly page: Page,
		private readonly shutDown: () => Promise<void>,
	) {
		page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
		page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
	}

	async runCommand(name: string): Promise<void> {
		await this.page.keyboard.press("Control+p");
		await this.page.keyboard.type(name);

		// The palette matches loosely, and must not run some other command.
		const [chosen = "nothing"] = await this.page
			.locator(".suggestion-item.is-selected")
			.allTextContents();
		if (!chosen.includes(name)) throw new Error(`For "${name}", the palette offers ${chosen}.`);

		await this.page.keyboard.press("Enter");
	}

	async openSettings(): Promise<void> {
		await this.page.keyboard.press("Control+,");
		await this.page.locator(".mod-settings").waitFor();
	}

	read(path: string): Promise<string | null> {
		return this.page.evaluate((path) => standIn.outside.read(path), path);
	}

	write(path: string, text: string): Promise<void> {
		return this.page.evaluate(({ path, text }) => standIn.outside.write(path, text), {
			path,
			text,
		});
	}

	settle(): Promise<void> {
		return this.page.evaluate(() => standIn.settle());
	}

	notices(): Promise<string[]> {
		return this.page.evaluate(() => standIn.notices());
	}

	cursor(): Promise<{ path: string; line: number } | null> {
		return this.page.evaluate(() => {
			const view = standIn.app.workspace.activeEditor;

			return view?.file ? { path: view.file.path, line: view.editor.getCursor().line } : null;
		});
	}

	async screenshot(name: string): Promise<void> {
		await this.page.screenshot({
			path: fileURLToPath(new URL(`../../../screenshots/${name}.png`, import.meta.url)),
		});
	}

	async close(): Promise<void> {
		await this.shutDown();

		if (this.errors.length > 0) throw new Error(`The page had errors:\n${this.errors.join("\n")}`);
	}
}
