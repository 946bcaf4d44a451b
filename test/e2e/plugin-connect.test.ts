import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { app, appWithAgent, click, eventually, fill, noticed } from "../obsidian/driving";
import { folderWith, sampleWiki } from "../obsidian/sample-wiki";
import { connectHttp, connectStdio } from "../support/mcp-client";
import { deviceWithBridge } from "../support/plugin";

const shows = (obsidian, text) =>
	eventually(() => expect(obsidian.modal().textContent).toContain(text));
const stored = (obsidian) => obsidian.app.loadLocalStorage("sparks-bridge");

async function choose(obsidian, agent) {
	if (!obsidian.modal()) await obsidian.runCommand("sparks:connect-agent");
	await shows(obsidian, "Another agent");

	const labels = obsidian.modal().findAll("label");

	labels.find((el) => el.textContent === agent).firstChild.click();
}

async function copySetup(obsidian) {
	await window.navigator.clipboard.writeText("");
	await eventually(() => click(obsidian.modal(), "Copy the set-up"));
	await noticed(obsidian, /Copied the set-up/);

	return window.navigator.clipboard.readText();
}

// The server's name depends on which other vaults the device knows.
beforeEach(() => {
	vi.stubEnv("SPARKS_HOME", join(folderWith({}), "home"));

	return () => vi.unstubAllEnvs();
});

describe("connecting an agent", () => {
	it("asks first, gives a set-up that works, and keeps nothing in the vault", async () => {
		const folder = folderWith(sampleWiki());
		const obsidian = await app({ folder });

		await choose(obsidian, "Codex");
		click(obsidian.modal(), "Cancel");
		expect(stored(obsidian)).toBeNull();

		await choose(obsidian, "Cursor");
		fill(obsidian.modal(), "Access", "read");
		await choose(obsidian, "Codex");
		click(obsidian.modal(), "Turn on and continue");

		const first = await copySetup(obsidian);

		// A second try, before the agent has called, is for the same token.
		click(obsidian.modal(), "Done");
		await choose(obsidian, "Codex");
		click(obsidian.modal(), "Continue");
		expect(await copySetup(obsidian)).toBe(first);

		await shows(obsidian, "Waiting for Codex");
		await shows(obsidian, "~/.codex/config.toml");
		await shows(obsidian, "Use Sparks to give me a brief");

		const { url, http_headers: headers } = parse(first).mcp_servers.sparks;
		const token = headers.Authorization.replace("Bearer ", "");
		const agent = await connectHttp(url, token);
		onTestFinished(agent.close);

		await shows(obsidian, "Codex is connected.");

		const tools = (await agent.client.listTools()).tools.map(({ name }) => name);
		expect(tools).toContain("sparks_read");
		expect(tools).not.toContain("sparks_write");

		expect(obsidian.rootEl.textContent).not.toContain(token);
		expect(JSON.stringify([...obsidian.device.localStorage])).not.toContain(token);
		expect([...obsidian.device.secrets.values()]).toEqual([token]);
		expect(readdirSync(folder).sort()).toEqual(["Sparks.md", "inbox.md", "wiki"]);

		click(obsidian.modal(), "Done");
		await choose(obsidian, "Codex");
		expect(obsidian.modal().querySelector("[aria-label=Name]").value).toBe("Codex 2");
	});

	it("in a second vault mends a taken port, and leaves the first vault's entry alone", async () => {
		const port = Number(new URL((await appWithAgent()).plugin.url).port);
		const { device } = deviceWithBridge({ clients: [], port });
		const obsidian = await app({ folder: folderWith({ "Diary.md": "Mine." }), device });

		await choose(obsidian, "VS Code");
		click(obsidian.modal(), "Continue");
		await shows(obsidian, `could not start. Port ${port} is taken`);
		await shows(obsidian, "This vault has no wiki yet.");

		click(obsidian.modal(), "Change port");
		click(obsidian.modal(), "Choose a free port");

		const { servers } = JSON.parse(await copySetup(obsidian));

		expect(Object.keys(servers)).toEqual([expect.stringMatching(/^sparks-sparks-vault-/)]);
		expect(Object.values(servers)[0].url).toContain(`:${stored(obsidian).port}/`);

		// The last step leads on to something that the agent can ingest.
		click(obsidian.modal(), "Create wiki");
		await shows(obsidian, "Sparks will add these");
		obsidian.press("Mod+Enter");
		await shows(obsidian, "The inbox is empty, so");

		click(obsidian.modal(), "Capture a thought");
		await eventually(() => fill(obsidian.modal(), "Quick capture", "Rye ferments faster."));
		obsidian.press("Mod+Enter");
		await shows(obsidian, "Waiting: 1 capture.");
	});

	it("makes no token for Claude Desktop, and sees its first call through the companion", async () => {
		const folder = folderWith(sampleWiki());
		const obsidian = await app({ folder });

		await choose(obsidian, "Claude Desktop");
		click(obsidian.modal(), "Turn on and continue");
		await shows(obsidian, folder);
		await shows(obsidian, "Waiting for Claude Desktop");

		const agent = await connectStdio(folder, [], { name: "claude-ai" });
		onTestFinished(agent.close);

		await agent.call("sparks_status");
		await shows(obsidian, "“claude-ai” is connected");
		expect(stored(obsidian).clients).toEqual([]);
	});
});
