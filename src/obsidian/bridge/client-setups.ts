export interface ClientSetup {
	/** The kind of agent. */
	readonly name: string;
	/** Where the text goes. */
	readonly hint: string;
	text(url: string, token: string): string;
}

function json(value: unknown): string {
	return JSON.stringify(value, undefined, 2);
}

function headers(token: string): Record<string, string> {
	return { Authorization: `Bearer ${token}` };
}

/** Each points to the agent's own settings rather than a project's, so that git never sees a token. */
export const CLIENT_SETUPS: readonly [ClientSetup, ...ClientSetup[]] = [
	{
		name: "Claude Code",
		hint: "Run this in a terminal, in the folder where you start Claude Code.",
		text: (url, token) =>
			`claude mcp add --transport http sparks ${url} --header "Authorization: Bearer ${token}"`,
	},
	{
		name: "Codex",
		hint: "Add this to ~/.codex/config.toml.",
		text: (url, token) =>
			`[mcp_servers.sparks]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${token}" }`,
	},
	{
		name: "Cursor",
		hint: "Add this to ~/.cursor/mcp.json.",
		text: (url, token) => json({ mcpServers: { sparks: { url, headers: headers(token) } } }),
	},
	{
		name: "Gemini CLI",
		hint: "Add this to ~/.gemini/settings.json.",
		text: (url, token) =>
			json({ mcpServers: { sparks: { httpUrl: url, headers: headers(token) } } }),
	},
	{
		name: "VS Code",
		hint: "Run “MCP: Open User Configuration”, and add this.",
		text: (url, token) =>
			json({ servers: { sparks: { type: "http", url, headers: headers(token) } } }),
	},
	{
		name: "Another MCP client",
		hint: "Give it this address, for Streamable HTTP, and this header.",
		text: (url, token) => `${url}\nAuthorization: Bearer ${token}`,
	},
];
