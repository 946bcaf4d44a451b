import { describe, expect, it } from "vitest";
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
	it("show a token's last use, narrow it while it is in use, and revoke it at once", async () => {
		const { agent, plugin } = await appWithAgent(sampleWiki(), { clients: [{}, { name: "idle" }] });
		const { obsidian } = plugin;
		const settingsEl = obsidian.openSettings();

		expect(settingsEl.textContent).toContain(
			"agentRead and write · wiki and memory tools · Used just",
		);
		expect(settingsEl.textContent).toContain("idleRead and write · wiki and memory tools · No use");

		click(settingsEl, "Edit agent");
		fill(obsidian.modal(), "Name", "Reader");
		fill(obsidian.modal(), "Access", "read");
		click(obsidian.modal(), "Save");

		expect(settingsEl.textContent).toContain("ReaderRead only");
		expect(await agent.fail("sparks_log", { action: "note", title: "x" })).toMatchObject({
			code: "forbidden",
		});

		// It has no agent on record, so it gets the address and the header.
		click(settingsEl, "Set up Reader");
		await eventually(() => click(obsidian.modal(), "Copy the set-up"));
		await noticed(obsidian, /Copied the set-up/);
		expect(await window.navigator.clipboard.readText()).toBe(
			`${plugin.url}\nAuthorization: Bearer ${plugin.token}`,
		);
		click(obsidian.modal(), "Done");

		click(settingsEl, "Revoke Reader");
		click(obsidian.modal(), "Revoke");

		await expect(agent.call("sparks_status")).rejects.toThrow();
		expect(settingsEl.textContent).not.toContain("Reader");
		expect([...obsidian.device.secrets.values()]).toEqual(["", plugin.tokens[1]]);
	});

	it("refuse a bad name or port, and change nothing", async () => {
		const clients = [{}, { name: "other" }];
		const { obsidian } = (await appWithAgent(sampleWiki(), { clients })).plugin;
		const before = obsidian.app.loadLocalStorage("sparks-bridge");
		const settingsEl = obsidian.openSettings();

		for (const [button, field, value, message] of [
			["Edit other", "Name", " ", "Give the agent a name."],
			["Edit other", "Name", "AGENT", "already an agent named"],
			["Change port", "Port", "80", "from 1024 to 65535"],
			["Change port", "Port", "2e", "from 1024 to 65535"],
		]) {
			click(settingsEl, button);
			fill(obsidian.modal(), field, value);
			obsidian.press("Mod+Enter");

			await eventually(() => expect(obsidian.modal().textContent).toContain(message));
			obsidian.press("Escape");
		}

		expect(obsidian.app.loadLocalStorage("sparks-bridge").clients[1]).toEqual(before.clients[1]);
		expect(obsidian.app.loadLocalStorage("sparks-bridge").port).toBe(before.port);
	});

	it("follow the palette, which keeps the port from one start to the next", async () => {
		const { plugin } = await appWithAgent();
		const { obsidian } = plugin;

		const toggleEl = obsidian.openSettings().querySelector("[aria-label='Agent bridge']");

		toggleEl.click();
		await eventually(() => expect(offered(obsidian)).toEqual(["sparks:start-bridge"]));
		await obsidian.runCommand("sparks:start-bridge");
		expect(toggleEl.parentElement.hasClass("is-enabled")).toBe(true);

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

	it("say on a phone why there is no bridge, and offer the rest", async () => {
		const obsidian = await app({ files: sampleWiki(), platform: "mobile" });

		const settingsEl = obsidian.openSettings();

		expect(settingsEl.textContent).toContain("only on a computer");
		expect(offered(obsidian)).toEqual([]);

		settingsEl.querySelector("[aria-label='Mark findings in the editor']").click();
		await eventually(async () => expect((await obsidian.plugin.loadData()).marks).toBe(false));

		click(settingsEl, "Run self-check");
		await eventually(() => expect(obsidian.modal().hasClass("sparks-modal")).toBe(true));
		obsidian.press("Escape");

		click(settingsEl, "Open Sparks.md");
		await eventually(() => expect(obsidian.app.workspace.getActiveFile()?.path).toBe("Sparks.md"));
		obsidian.press("Escape");

		await obsidian.runCommand("sparks:connect-agent");
		await eventually(() =>
			expect(obsidian.modal().textContent).toMatch(/^Connect.*only on a computer/),
		);
	});
});
