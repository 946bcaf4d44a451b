import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { AGENT_CLIENTS, agentClient } from "../../src/mcp/agent-clients";
import { configPath, configText, serverNameOf, usualConfigPath } from "../../src/mcp/agent-config";

const url = "http://127.0.0.1:27300/mcp";
const headers = { Authorization: "Bearer T" };

const parsed = ({ config }, entry) =>
	(config.format === "toml" ? parse : JSON.parse)(configText(config, "sparks", entry));

describe("an agent's set-up", () => {
	it.each([
		["claude-code", { mcpServers: { sparks: { type: "http", url, headers } } }],
		["codex", { mcp_servers: { sparks: { url, http_headers: headers } } }],
		["gemini", { mcpServers: { sparks: { httpUrl: url, headers } } }],
		["cursor", { mcpServers: { sparks: { url, headers } } }],
		["vscode", { servers: { sparks: { type: "http", url, headers } } }],
	])("over HTTP has the keys that %s documents", (id, expected) => {
		const client = agentClient(id);

		expect(parsed(client, client.httpEntry({ url, token: "T" }))).toEqual(expected);
	});

	it.each(AGENT_CLIENTS)("over stdio keeps awkward paths for $name", (client) => {
		const server = { command: "C:\\Program Files\\node.exe", args: ["serve", `Zoë's "wiki"`] };

		expect(parsed(client, client.stdioEntry(server))).toMatchObject({
			[client.config.serversKey]: { sparks: server },
		});
	});

	it.each([
		["claude-desktop", "darwin", "~/Library/Application Support/Claude/claude_desktop_config.json"],
		["claude-desktop", "win32", "%APPDATA%\\Claude\\claude_desktop_config.json"],
		["vscode", "linux", "~/.config/Code/User/mcp.json"],
		["codex", "win32", "%USERPROFILE%\\.codex\\config.toml"],
	])("for %s on %s goes in %s", (id, system, path) => {
		expect(usualConfigPath(agentClient(id).config, system)).toBe(path);
	});

	it.each([
		["codex", { CODEX_HOME: "/opt/codex/" }, "/opt/codex/config.toml"],
		["codex", { CODEX_HOME: "" }, "/home/ada/.codex/config.toml"],
		["vscode", { XDG_CONFIG_HOME: "/etc/ada" }, "/etc/ada/Code/User/mcp.json"],
	])("for %s follows the variables %o", (id, env, path) => {
		expect(configPath(agentClient(id).config, { system: "linux", home: "/home/ada", env })).toBe(
			path,
		);
	});
});

it.each([
	["Work_Notes (2026)", "sparks-work-notes-2026"],
	["Café", "sparks-cafe"],
	["A very long name for a vault indeed", "sparks-a-very-long-name-for"],
	["笔记", "sparks-ob8rlc"],
	["🌱", "sparks-vault"],
])("the server of a further vault, %s, is called %s", (vault, name) => {
	expect(serverNameOf(vault)).toBe(name);
});
