// The built main.js on the stand-in over a real folder, called by an MCP client over loopback HTTP.
// It takes a Trial from the file that it is given, and leaves its figures there.
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readBuilt } from "../../../test/stand-in/node/built-plugin";
import { launch } from "../../../test/stand-in/node/launch";
import { Plugin } from "../../../test/stand-in/plugin";
import { connectHttp } from "../../../test/support/mcp-client";
import { bridgeUrl, deviceWithBridge } from "../../../test/support/plugin";
import { fail } from "../../arguments";
import { median, percentile } from "../timing";
import { type Figures, patiently, searchFigures, timeQueries, type Trial } from "./trial";
import { lint, measureWork } from "./work";

const [exchange] = process.argv.slice(2);
const trial: Trial = JSON.parse(readFileSync(exchange, "utf8"));
const { device, tokens } = deviceWithBridge();
const plugin = { code: readBuilt("main.js") };

async function main() {
	// The stand-in has parsed the vault by the time that this returns, so none of that is counted.
	const obsidian = await launch({ folder: trial.folder, device, plugin, start: "disabled" });

	const first = await start(obsidian);
	const searches = await timeQueries(trial.queries, (query) => first.call("search", { query }));
	const wire = await median(21, first.ping);
	const work = await measureWork(trial, obsidian, first.call);

	// jsdom takes a sixth of a second to lay out an editor again when a plugin starts.
	obsidian.app.workspace.detachLeavesOfType("markdown");

	const firstMemory = await first.stop();
	const restarts = [];

	while (restarts.length < trial.rounds) restarts.push(await restart(obsidian));

	const afterRestart = (figure: string) =>
		percentile(
			restarts.map((each) => each[figure]),
			0.5,
		);

	const figures: Figures = {
		"Plugin: loading main.js": first.loaded - first.onload,
		"Plugin: onload": first.onload,
		"Plugin: manifest ready, first time": first.manifestReady,
		"Plugin: manifest ready, after a restart": afterRestart("manifestReady"),
		"Plugin: search ready, first time": first.searchReady,
		"Plugin: search ready, after a restart": afterRestart("searchReady"),
		...searchFigures("Plugin", searches),
		"Plugin: an empty call, which each figure includes": wire,
		...work,
		"Plugin: added memory (MB)": Math.max(firstMemory, restarts[0].memory) / 2 ** 20,
	};

	await obsidian.stop();
	writeFileSync(exchange, JSON.stringify(figures));
}

async function restart(obsidian) {
	// Different text, so that V8 reuses nothing that it compiled.
	plugin.code += "\n// restarted";

	const { call, added, stop, manifestReady, searchReady } = await start(obsidian);

	await lint(call);

	const memory = await added();

	await stop();

	return { manifestReady, searchReady, memory };
}

/** Each time runs from the moment that the plugin is enabled. */
async function start(obsidian) {
	const { load } = Plugin.prototype;
	const memoryBefore = await memoryInUse();
	const began = performance.now();
	const elapsed = () => performance.now() - began;
	let onloadBegan = 0;

	Plugin.prototype.load = function () {
		onloadBegan = elapsed();

		return load.call(this);
	};

	// All that the plugin does before it first gives way.
	const enabling = obsidian.enablePlugin();
	const loaded = elapsed();

	await enabling;
	Plugin.prototype.load = load;

	const agent = await connectHttp(await bridgeUrl(obsidian), tokens[0]);
	const call = patiently(agent.call);

	return {
		call,
		ping: () => agent.client.ping(),
		loaded,
		onload: loaded - onloadBegan,
		manifestReady: await call("status").then(elapsed),
		searchReady: await call("search", { query: trial.queries.at(-1) }).then(elapsed),
		added: async () => (await memoryInUse()) - memoryBefore,

		/** Answers with the memory that the plugin held, which leaves out the stand-in's IndexedDB. */
		async stop() {
			const held = await memoryInUse();

			await agent.close();
			obsidian.disablePlugin();
			await untilIdle();

			return held - (await memoryInUse());
		},
	};
}

/** The heap, and what lies outside it, such as SQLite's memory. */
async function memoryInUse(): Promise<number> {
	// Buffers are freed a moment after the collection that finds them unused.
	for (let round = 0; round < 3; round++) await sleep(50).then(() => globalThis.gc());

	const { heapUsed, external } = process.memoryUsage();

	return heapUsed + external;
}

/** A plugin that is unloaded still saves its caches, and Obsidian gives it no way to say when. */
async function untilIdle(): Promise<void> {
	for (let busy = 1; busy > 0.05;) {
		const before = performance.eventLoopUtilization();

		await sleep(500);
		busy = performance.eventLoopUtilization(before).utilization;
	}
}

main().catch(fail);
