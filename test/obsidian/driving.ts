// A test's hands on the Node stand-in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { launch } from "../stand-in/node/launch";
import { connectHttp } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";
import { folderWith, sampleWiki } from "./sample-wiki";

export function eventually(check) {
	return vi.waitFor(check, { timeout: 20_000, interval: 20 });
}

/** The built plugin with its bridge off, until the test ends. */
export async function app(options) {
	const obsidian = await launch(options);

	onTestFinished(() => obsidian.stop());

	return obsidian;
}

/** The built plugin over a real folder, with an agent connected, until the test ends. */
export async function appWithAgent(files = sampleWiki(), { era, ...options } = {}) {
	const folder = folderWith(files);
	const plugin = await startPlugin(folder, options);
	const agent = await connectHttp(plugin.url, plugin.token, { era });

	onTestFinished(async () => {
		await agent.close();
		await plugin.stop();
	});

	return { folder, plugin, agent, read: (path) => readFileSync(join(folder, path), "utf8") };
}

export function click(parentEl, label) {
	const el = parentEl
		.findAll("button, .clickable-icon")
		.find((each) => each.textContent === label || each.getAttribute("aria-label") === label);

	expect(el, `a button named ${label}`).toBeDefined();
	el.click();
}

export function fill(parentEl, label, value) {
	const el = parentEl.querySelector(`[aria-label="${label}"]`);

	el.value = value;
	el.dispatchEvent(
		new el.win.Event(el.tagName === "SELECT" ? "change" : "input", { bubbles: true }),
	);
}

export function noticed(obsidian, pattern) {
	return eventually(() =>
		expect(obsidian.notices()).toContainEqual(expect.stringMatching(pattern)),
	);
}

/** The notices so far, less the one that a command gives when it comes before indexing ends. */
export function outcomes(obsidian) {
	return obsidian.notices().filter((text) => !text.startsWith("Sparks is indexing"));
}
