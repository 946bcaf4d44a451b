import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { app, appWithAgent, click, eventually, noticed } from "../obsidian/driving";
import { watchForLeaks } from "../obsidian/leaks";
import { folderWith, page, sampleWiki } from "../obsidian/sample-wiki";
import { readBuilt } from "../stand-in/node/built-plugin";
import { connectHttp } from "../support/mcp-client";
import { bridgeUrl, deviceWithBridge, disable } from "../support/plugin";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function stamps(folder) {
	return readdirSync(folder, { recursive: true }).map((path) => [
		path,
		statSync(join(folder, path)).mtimeMs,
	]);
}

describe("starting", () => {
	it.each(["warm", "cold", "mid-session"])(
		"%s gives true lint, and touches nothing",
		async (start) => {
			const files = sampleWiki({ "wiki/Rye.md": page("Rye") });
			const folder = folderWith(files);
			const before = stamps(folder);
			const { device, tokens } = deviceWithBridge();
			const obsidian = await app({ folder, device, start });
			const agent = await connectHttp(await bridgeUrl(obsidian), tokens[0]);
			onTestFinished(agent.close);

			const early = await agent.call("sparks_lint");
			expect(early.issues).toMatchObject([{ check: "orphans", path: "wiki/Rye.md" }]);
			expect(early.still_indexing).toBe(start === "cold" ? Object.keys(files).length : undefined);

			await obsidian.settle();
			expect(await agent.call("sparks_lint")).toEqual({ ...early, still_indexing: undefined });
			expect(stamps(folder)).toEqual(before);
		},
	);

	it("evaluates none of the heavy libraries until layout is ready", async () => {
		// zod announces itself on the window, and everything heavy is imported along with it.
		// The test's own client has done so too, on the global object that the window falls back on.
		vi.stubGlobal("__zod_globalConfig", undefined);
		onTestFinished(() => vi.unstubAllGlobals());

		const probe = `;{
			const { onload } = module.exports.default.prototype;
			module.exports.default.prototype.onload = function () {
				onload.call(this);
				this.hasZod = () => globalThis.__zod_globalConfig !== undefined;
				this.app.workspace.onLayoutReady(() => (this.hadZod = this.hasZod()));
			};
		}`;

		const obsidian = await app({
			files: sampleWiki(),
			plugin: { code: readBuilt("main.js") + probe },
		});

		expect(obsidian.plugin.hadZod).toBe(false);
		await eventually(() => expect(obsidian.plugin.hasZod()).toBe(true));
	});

	it("builds the manifest from Obsidian's cache when that is current", async () => {
		const { agent, plugin } = await appWithAgent();
		const { metadataCache, vault } = plugin.obsidian.app;
		const text = page("Levain", "See [[Starter]] again.");

		// Only Obsidian says that the link leads there, so only its cache can be the finding's origin.
		await agent.call("sparks_status");
		await vault.modify(vault.getFileByPath("wiki/Levain.md"), text);
		expect((await agent.call("sparks_lint")).issues).toEqual([]);

		metadataCache.on("changed", (_file, _text, cache) => (cache.links[0].link = "From the cache"));
		await plugin.obsidian.settle();

		expect((await agent.call("sparks_lint", { check: "broken-links" })).issues).toMatchObject([
			{ path: "wiki/Levain.md", target: "From the cache" },
		]);
	});

	it("again reads only what changed", async () => {
		const { agent, plugin } = await appWithAgent();

		await agent.call("sparks_lint");
		const reads = vi.spyOn(Object.getPrototypeOf(plugin.obsidian.app.vault), "readBinary");
		onTestFinished(() => reads.mockRestore());

		await disable(plugin.obsidian);
		await plugin.obsidian.stop();
		plugin.obsidian.outside.write("wiki/Levain.md", page("Levain", "[[Starter]], [[Nowhere]]"));
		await plugin.restart();

		expect((await agent.call("sparks_lint")).issues).toMatchObject([{ target: "Nowhere" }]);
		expect(
			new Set(
				reads.mock.calls.map(([{ path }]) => path).filter((path) => path.startsWith("wiki/")),
			),
		).toEqual(new Set(["wiki/Levain.md"]));
	});

	it("works when IndexedDB does not", async () => {
		const { device, tokens } = deviceWithBridge();
		device.indexedDB = {
			open() {
				throw new Error("Storage is disabled.");
			},
		};

		const obsidian = await app({ folder: folderWith(sampleWiki()), device });
		const agent = await connectHttp(await bridgeUrl(obsidian), tokens[0]);
		onTestFinished(agent.close);

		expect(await agent.call("sparks_status")).toMatchObject({ pages: 2 });
	});
});

describe("unloading", () => {
	it("between two calls needs no restart of the client", async () => {
		const { agent, plugin } = await appWithAgent();

		await agent.call("sparks_log", { action: "note", title: "Before" });
		await plugin.reload();
		await agent.call("sparks_log", { action: "note", title: "After" });

		const { content } = await agent.call("sparks_read", { path: "wiki/log.md" });
		expect(content.match(/Before|After/g)).toEqual(["Before", "After"]);
		expect(plugin.obsidian.notices()).toEqual([]);
	});

	it("at any moment of a start leaves no port, listener or reading behind", async () => {
		const pages = Array.from({ length: 200 }, (_, n) => [`wiki/${n}.md`, page(`Page ${n}`)]);
		const { plugin } = await appWithAgent(sampleWiki(Object.fromEntries(pages)));
		const { obsidian } = plugin;
		const { vault, metadataCache } = obsidian.app;
		const listening = new Set();

		for (const events of [vault, metadataCache]) {
			const { on, offref } = events;

			events.on = (...args) => {
				const ref = on.apply(events, args);
				listening.add(ref);

				return ref;
			};
			events.offref = (ref) => listening.delete(ref) && offref.call(events, ref);
		}

		for (const turns of [0, 1, 2, 3, 5, 8, 13, 40, 200]) {
			await obsidian.reloadPlugin();
			for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
		}

		await bridgeUrl(obsidian);
		expect(listening.size).toBeGreaterThan(0);
		await obsidian.reloadPlugin();
		obsidian.disablePlugin();

		await eventually(() => expect(listening.size).toBe(0));
		await expect(connectHttp(plugin.url, plugin.token)).rejects.toThrow();

		const reads = vi.spyOn(vault, "readBinary");
		await pause(200);
		expect(reads).not.toHaveBeenCalled();
		expect(obsidian.notices()).toEqual([]);
	});

	it("before layout is ready starts nothing", async () => {
		const unloadAtOnce = `;{
			const { onload } = module.exports.default.prototype;
			module.exports.default.prototype.onload = function () {
				onload.call(this);
				queueMicrotask(() => this.unload());
			};
		}`;

		const { device } = deviceWithBridge();
		const plugin = { code: readBuilt("main.js") + unloadAtOnce };
		const obsidian = await app({ folder: folderWith(sampleWiki()), device, plugin });

		await pause(200);

		// An engine names its cache as it starts, and a bridge keeps its port.
		expect([...device.localStorage.keys()]).toEqual(["sparks-bridge"]);
		expect(obsidian.app.loadLocalStorage("sparks-bridge").port).toBeUndefined();
		expect(obsidian.notices()).toEqual([]);
	});
});

describe("enabling and disabling", () => {
	/** An app with a note open, and the plugin turned off after it has shown its pane. */
	async function appAtRest(plugin) {
		const files = sampleWiki({ "wiki/Rye.md": page("Rye", "[[Gone]]") });
		const { device, tokens } = deviceWithBridge();
		const obsidian = await app({ folder: folderWith(files), device, plugin });
		const url = await bridgeUrl(obsidian);

		await obsidian.runCommand("sparks:open-lint");

		const editorView = await obsidian.openEditor("wiki/Rye.md");

		await disable(obsidian);

		return { obsidian, editorView, url, token: tokens[0] };
	}

	it("20 times, with every part in use, leaves no listener, timer, port or view", async () => {
		const { obsidian, editorView, url, token } = await appAtRest();
		const leaks = watchForLeaks(obsidian, url);
		const shows = (selector) =>
			eventually(() => expect(obsidian.rootEl.querySelector(selector), selector).not.toBeNull());

		for (let round = 0; round < 20; round++) {
			await obsidian.enablePlugin();

			const agent = await connectHttp(await bridgeUrl(obsidian), token);

			await shows(".sparks-pane .sparks-item");
			await shows('.sparks-status[aria-label$="lint issues"]');
			await shows(".sparks-page-bar");
			await obsidian.openEditor("wiki/Rye.md");
			await obsidian.runCommand("sparks:next-finding");
			await shows(".sparks-mark-card");
			await obsidian.runCommand("sparks:self-check");

			// A write sets off every timer that follows a change, and the client stays connected.
			await agent.call("sparks_log", { action: "note", title: `Round ${round}` });
			expect(editorView.containerEl.findAll(".sparks-mark")).toHaveLength(1);
			await disable(obsidian);

			expect(await leaks(), `after round ${round}`).toEqual([]);
			await agent.close();
		}

		expect(obsidian.notices()).toEqual([]);
	}, 180_000);

	it("would show each kind of leak", async () => {
		const leak = `;{
			const { onload } = module.exports.default.prototype;
			module.exports.default.prototype.onload = function () {
				onload.call(this);

				const port = this.app.loadLocalStorage("sparks-bridge").port;
				if (!port) return;

				this.app.vault.on("modify", () => {});
				document.addEventListener("leak", () => {});
				window.setTimeout(() => {}, 60000);
				window.setInterval(() => {}, 60000);
				this.app.workspace.containerEl.createDiv("sparks-leak");
				new MessageChannel().port1.onmessage = () => {};
				this.listenAgain = () => require("http").createServer().listen(port, "127.0.0.1");
			};
		}`;

		const { obsidian, url } = await appAtRest({ code: readBuilt("main.js") + leak });
		const leaks = watchForLeaks(obsidian, url);

		await obsidian.enablePlugin();

		const { listenAgain } = obsidian.plugin;

		await disable(obsidian);
		await once(listenAgain(), "listening");

		expect(await leaks()).toEqual([
			"event: modify",
			"DOM listener: leak",
			"setTimeout: 60000",
			"setInterval: 60000",
			"element: sparks-leak",
			"message port",
			"listening port",
		]);
	});
});

describe("two vaults", () => {
	it("keep their own ports when restarted in the other order", async () => {
		const first = await appWithAgent();
		const second = await appWithAgent();

		await first.plugin.stop();
		await second.plugin.restart();
		await first.plugin.restart();

		for (const { agent, folder } of [first, second]) {
			expect(await agent.call("sparks_status")).toMatchObject({ vault_root: folder });
		}
	});

	it("with one port: the second says so, and can be given another", async () => {
		const first = await appWithAgent();
		const port = Number(new URL(first.plugin.url).port);
		const { device, tokens } = deviceWithBridge({ port });
		const folder = folderWith(sampleWiki());
		const obsidian = await app({ folder, device });

		await noticed(obsidian, new RegExp(`Port ${port} is taken`));

		const settingsEl = obsidian.openSettings();
		expect(settingsEl.textContent).toContain(`Port ${port} is taken`);

		click(settingsEl, "Change port");
		click(obsidian.modal(), "Choose a free port");

		const url = await eventually(() => bridgeUrl(obsidian));
		const agent = await connectHttp(url, tokens[0]);
		onTestFinished(agent.close);

		expect(settingsEl.textContent).toContain(url);
		expect(await agent.call("sparks_status")).toMatchObject({ vault_root: folder });
		expect(await first.agent.call("sparks_status")).toMatchObject({ vault_root: first.folder });
	});
});
