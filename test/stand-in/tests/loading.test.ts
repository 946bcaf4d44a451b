import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Device, launch } from "../node/launch";
import { launchForTest, pluginThatRuns } from "./launch-for-test";

async function valueInPlugin(expression, options = {}) {
	const plugin = pluginThatRuns(`this.value = await (${expression});`);

	return (await launchForTest({ plugin, ...options })).plugin.value;
}

describe("a loaded main.js", () => {
	it("can require a Node module, but not import it", async () => {
		expect(await valueInPlugin(`typeof require("node:http").createServer`)).toBe("function");
		await expect(valueInPlugin(`import("node:http")`)).rejects.toThrow(/dynamic import/i);
	});

	it("has no Node on mobile", async () => {
		const mobile = { platform: "mobile" };
		const sniff =
			"[typeof Buffer, typeof process, typeof globalThis.process, obsidian.Platform.isDesktop]";

		expect(await valueInPlugin(sniff, mobile)).toEqual([
			"undefined",
			"undefined",
			"undefined",
			false,
		]);
		await expect(valueInPlugin(`require("node:fs")`, mobile)).rejects.toThrow(
			"not in the stand-in",
		);
	});

	it.each([
		["typeof setTimeout(() => {}, 1e6)", "number"],
		["typeof window.setInterval(() => {}, 1e6)", "number"],
		["location.origin", "app://obsidian.md"],
		["localStorage === window.localStorage", true],
		["typeof app", "undefined"],
		["process.type", "renderer"],
		["window.document === activeDocument", true],
		[
			`new Request("http://localhost/", { headers: { host: "a", origin: "b" } }).headers.has("origin")`,
			false,
		],
		[
			`crypto.subtle.digest("SHA-256", new Uint8Array()).then((hash) => hash instanceof ArrayBuffer)`,
			true,
		],
		[`require("node:buffer").Buffer.from("a") instanceof window.Uint8Array`, true],
		[`createDiv().dispatchEvent(new Event("click"))`, true],
	])("sees Electron's globals: %s", async (expression, expected) => {
		expect(await valueInPlugin(expression)).toBe(expected);
	});

	it("can fetch only what CORS allows", async () => {
		const server = createServer(({ url }, response) => {
			response.writeHead(200, url === "/open" ? { "access-control-allow-origin": "*" } : {}).end();
		});
		await once(server.listen(0, "127.0.0.1"), "listening");
		onTestFinished(() => server.close().closeAllConnections());
		const get = (path) =>
			valueInPlugin(`fetch("http://127.0.0.1:${server.address().port}/${path}")`);

		expect((await get("open")).status).toBe(200);
		await expect(get("closed")).rejects.toThrow("Failed to fetch");
	});
});

describe("the Node harness", () => {
	const counting = pluginThatRuns(`
		const runs = this.app.loadLocalStorage("runs") + 1;
		this.app.saveLocalStorage("runs", runs);
		const opening = indexedDB.open("run " + runs);
		await new Promise((resolve) => (opening.onsuccess = resolve));
		new obsidian.Notice(runs + " runs, " + (await indexedDB.databases()).length + " databases");`);

	it("carries a device across a reload and a restart", async () => {
		const first = await launchForTest({
			plugin: counting,
			device: new Device({ localStorage: { runs: 10 } }),
		});
		await first.reloadPlugin();
		const second = await first.restart();

		expect(second.notices()).toEqual(["13 runs, 3 databases"]);
		await second.stop();
	});

	it("keeps two apps apart", async () => {
		const one = await launchForTest({ plugin: counting });
		const other = await launchForTest({ plugin: counting });
		await one.reloadPlugin();

		expect(one.notices()).toEqual(["1 runs, 1 databases", "2 runs, 2 databases"]);
		expect(other.notices()).toEqual(["1 runs, 1 databases"]);
	});

	it("writes nothing after a crash, and frees the plugin's port", async () => {
		const plugin = pluginThatRuns(`
			this.server = require("node:http").createServer();
			await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));`);
		const crashed = await launchForTest({ plugin });

		void crashed.app.vault.adapter.write("late.md", "");
		crashed.crash();
		const next = await crashed.restart();

		expect([next.outside.read("late.md"), crashed.plugin.server.listening]).toEqual([null, false]);
		await next.stop();
	});

	it("carries on past a listener's error, and reports it on stop", async () => {
		const printed = vi.spyOn(console, "error").mockImplementation(() => {});
		onTestFinished(() => printed.mockRestore());
		const plugin = pluginThatRuns(
			`this.app.vault.on("create", () => { throw new Error("Oops"); });`,
		);

		const obsidian = await launch({ plugin, files: { "a.md": "" } });

		await expect(obsidian.stop()).rejects.toThrow("Oops");
	});

	it("refuses a secret whose id Obsidian would refuse", async () => {
		const { app } = await launchForTest();

		expect(() => app.secretStorage.setSecret("My_token", "x")).toThrow("invalid");
	});
});
