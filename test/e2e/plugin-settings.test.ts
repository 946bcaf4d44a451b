import { readdirSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { app, appWithAgent, click, eventually, fill, noticed } from "../obsidian/driving";
import { folderWith, sampleWiki } from "../obsidian/sample-wiki";
import { Device } from "../stand-in/node/launch";
import { connectHttp } from "../support/mcp-client";
import { bridgeUrl } from "../support/plugin";

const offered = (obsidian) =>
	obsidian
		.commands()
		.map(({ id }) => id)
		.filter((id) => id.endsWith("-bridge"));

describe("the bridge's settings", () => {
	it("take a person from off to a working set-up, with nothing kept in the vault", async () => {
		const folder = folderWith(sampleWiki());
		const obsidian = await app({ folder });
		const settingsEl = obsidian.openSettings();

		expect(settingsEl.textContent).toContain("The bridge is off.");

		click(settingsEl, "Add client");
		fill(obsidian.modal(), "Name", "My Claude Code");
		fill(obsidian.modal(), "Access", "read");
		obsidian.press("Enter");

		click(obsidian.modal(), "Turn on the bridge");
		await eventually(() => click(obsidian.modal(), "Copy set-up"));
		await noticed(obsidian, /Copied the set-up/);

		const copied = await window.navigator.clipboard.readText();
		const [, url, token] = /^claude mcp add .* (http\S+) .*Bearer (\w+)"$/.exec(copied);
		const agent = await connectHttp(url, token);
		onTestFinished(agent.close);

		const tools = (await agent.client.listTools()).tools.map(({ name }) => name);
		expect(tools).toContain("sparks_read");
		expect(tools).not.toContain("sparks_write");

		expect(settingsEl.querySelector(".checkbox-container").hasClass("is-enabled")).toBe(true);
		expect(obsidian.rootEl.textContent).not.toContain(token);
		expect(JSON.stringify([...obsidian.device.localStorage])).not.toContain(token);
		expect([...obsidian.device.secrets.values()]).toEqual([token]);
		expect(readdirSync(folder).sort()).toEqual(["Sparks.md", "inbox.md", "wiki"]);
	});

	it("revoke a token at once", async () => {
		const { agent, plugin } = await appWithAgent();
		const { obsidian } = plugin;
		const settingsEl = obsidian.openSettings();

		click(settingsEl, "Copy token");
		await noticed(obsidian, /Copied the token/);
		expect(await window.navigator.clipboard.readText()).toBe(plugin.token);

		click(settingsEl, "Revoke");
		click(obsidian.modal(), "Revoke");

		await expect(agent.call("sparks_status")).rejects.toThrow();
		expect(settingsEl.textContent).toContain("No clients yet");
		expect([...obsidian.device.secrets.values()]).toEqual([""]);
	});

	it.each([
		["Add client", "Name", " ", "Give the client a name."],
		["Add client", "Name", "AGENT", "already a client named"],
		["Change port", "Port", "80", "from 1024 to 65535"],
		["Change port", "Port", "2e", "from 1024 to 65535"],
	])("%s refuses the %s “%s”", async (button, field, value, message) => {
		const { obsidian } = (await appWithAgent()).plugin;
		const before = obsidian.app.loadLocalStorage("sparks-bridge");

		click(obsidian.openSettings(), button);
		fill(obsidian.modal(), field, value);
		obsidian.press("Mod+Enter");

		await eventually(() => expect(obsidian.modal().textContent).toContain(message));
		expect(obsidian.app.loadLocalStorage("sparks-bridge")).toEqual(before);
	});

	it("follow the palette, which keeps the port from one start to the next", async () => {
		const { plugin } = await appWithAgent();
		const { obsidian } = plugin;

		await obsidian.runCommand("sparks:stop-bridge");
		await noticed(obsidian, /The bridge is off/);
		await expect(connectHttp(plugin.url, plugin.token)).rejects.toThrow();
		expect(offered(obsidian)).toEqual(["sparks:start-bridge"]);

		await obsidian.runCommand("sparks:start-bridge");
		expect(await bridgeUrl(obsidian)).toBe(plugin.url);
		expect(offered(obsidian)).toEqual(["sparks:stop-bridge"]);
	});

	it("let nobody in when they come from a later version, and are left as they are", async () => {
		const later = { version: 2, enabled: true };
		const device = new Device({ localStorage: { "sparks-bridge": later } });
		const obsidian = await app({ folder: folderWith(sampleWiki()), device });

		await obsidian.runCommand("sparks:scan");

		expect(offered(obsidian)).toEqual(["sparks:start-bridge"]);
		expect(obsidian.app.loadLocalStorage("sparks-bridge")).toEqual(later);
	});

	it("say on a phone why there is no bridge", async () => {
		const obsidian = await app({ files: sampleWiki(), platform: "mobile" });

		expect(obsidian.openSettings().textContent).toContain("only on a computer");
		expect(offered(obsidian)).toEqual([]);
	});
});
