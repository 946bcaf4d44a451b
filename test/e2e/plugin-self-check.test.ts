import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { appWithAgent, click, eventually, noticed } from "../obsidian/driving";
import { sampleWiki } from "../obsidian/sample-wiki";

it("the self-check passes, and leaves no trace when it ends, is closed, is unloaded or crashes", async () => {
	// With the whole vault as pages, any scratch note that was seen would be linted and recorded.
	const files = sampleWiki();
	files["Sparks.md"] = files["Sparks.md"].replace("[wiki]", '[wiki, "/"]');

	const { agent, plugin, folder } = await appWithAgent(files, { lag: 0 });
	const { obsidian } = plugin;
	const scratch = () => readdirSync(folder).filter((name) => name.startsWith("sparks-self-check"));
	const traces = async () => ({
		status: await agent.call("sparks_status"),
		history: await agent.call("sparks_history"),
		lint: await agent.call("sparks_lint"),
		files: readdirSync(folder, { recursive: true }).filter((path) => !path.startsWith(".sparks")),
		tabs: plugin.obsidian.app.workspace.getLeavesOfType("markdown").length,
	});

	/** Starts a run, and does something as it writes its first note about links. */
	const run = async (midway = () => {}) => {
		obsidian.faults.onWrite = (path) => {
			if (!path.includes("Twin")) return;

			obsidian.faults.onWrite = undefined;
			queueMicrotask(midway);
		};

		await obsidian.runCommand("sparks:self-check");
		click(obsidian.modal(), "Run");
	};

	await obsidian.openEditor("wiki/Starter.md");

	const before = await traces();
	let lintMidway;

	await run(() => (lintMidway = agent.call("sparks_lint")));
	await eventually(() => click(obsidian.modal(), "Copy report"));
	await noticed(obsidian, /Copied the report/);

	const report = await window.navigator.clipboard.readText();

	expect(report).toMatch(/^### Sparks self-check: 23 passed\n/);
	expect(report).toMatch(/Sparks \d+\.\d+\.\d+, Obsidian 1\.13\.7, Linux, Electron 43\.0\.0, Node/);
	expect(report).not.toMatch(/sparks-vault|Starter/);
	expect(await lintMidway).toEqual(before.lint);
	expect(await traces()).toEqual(before);
	expect(obsidian.app.workspace.getActiveFile().path).toBe("wiki/Starter.md");
	click(obsidian.modal(), "Close");

	await new Promise((resolve) => run(() => resolve(click(obsidian.modal(), "Close"))));
	expect(obsidian.modal()).toBeNull();
	await eventually(() => expect(obsidian.app.loadLocalStorage("sparks-self-check")).toBeNull());

	await new Promise((resolve) => run(() => resolve(obsidian.disablePlugin())));
	expect(scratch()).toHaveLength(1);
	await eventually(() => expect(obsidian.app.loadLocalStorage("sparks-self-check")).toBeNull());
	expect(scratch()).toEqual([]);

	await obsidian.enablePlugin();
	await new Promise((resolve) => run(() => resolve(obsidian.crash())));
	expect(scratch()).toHaveLength(1);

	await plugin.restart();
	await eventually(() => expect(scratch()).toEqual([]));
	expect(await traces()).toEqual({ ...before, tabs: expect.any(Number) });
});
