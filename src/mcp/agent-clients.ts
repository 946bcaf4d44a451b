// What Sparks knows of each agent's configuration. It is pure, so the plugin and the command share it.

export type AgentId = "claude-code" | "claude-desktop" | "codex" | "gemini" | "cursor" | "vscode";

/** As `process.platform` names them. */
export type System = "darwin" | "win32" | "linux";

export interface HttpServer {
	readonly url: string;
	readonly token: string;
}

export interface StdioServer {
	readonly command: string;
	readonly args: readonly string[];
}

export type ServerEntry = Readonly<Record<string, unknown>>;

/** The person's own file, never a project's, so that a token does not reach a repository. */
export interface ConfigFile {
	/** `settings` is the folder where the system keeps each app's settings. */
	readonly base: "home" | "settings";
	/** Under the base, with `/` on every system. */
	readonly path: string;
	/** A variable that moves the file, and the file's path under the folder that it names. */
	readonly movedBy?: { readonly variable: string; readonly path: string };
	/** `jsonc` may hold comments. */
	readonly format: "json" | "jsonc" | "toml";
	/** The top-level key under which each server has an entry, by its name. */
	readonly serversKey: string;
}

export interface AgentClient {
	readonly id: AgentId;
	readonly name: string;
	readonly config: ConfigFile;
	/** Absent if the agent cannot reach a local address, and so needs the companion. */
	readonly httpEntry?: (server: HttpServer) => ServerEntry;
	readonly stdioEntry: (server: StdioServer) => ServerEntry;
	/** The agent's own command that adds the HTTP entry to `config`, for any shell. */
	readonly httpCommand?: (name: string, server: HttpServer) => string;
}

/** Gemini CLI allows no underscore in a server's name. */
export const SERVER_NAME = "sparks";

function headersOf(token: string): Record<string, string> {
	return { Authorization: `Bearer ${token}` };
}

function typedHttp({ url, token }: HttpServer): ServerEntry {
	return { type: "http", url, headers: headersOf(token) };
}

function plainStdio({ command, args }: StdioServer): ServerEntry {
	return { command, args };
}

function typedStdio({ command, args }: StdioServer): ServerEntry {
	return { type: "stdio", command, args };
}

/** The header comes last, because Claude Code takes every word after `--header` for another. */
function mcpAdd(program: string): AgentClient["httpCommand"] {
	return (name, { url, token }) =>
		`${program} mcp add --scope user --transport http ${name} ${url} ` +
		`--header "Authorization: Bearer ${token}"`;
}

export const AGENT_CLIENTS: readonly AgentClient[] = [
	{
		id: "claude-code",
		name: "Claude Code",
		config: {
			base: "home",
			path: ".claude.json",
			movedBy: { variable: "CLAUDE_CONFIG_DIR", path: ".claude.json" },
			format: "json",
			serversKey: "mcpServers",
		},
		httpEntry: typedHttp,
		stdioEntry: typedStdio,
		httpCommand: mcpAdd("claude"),
	},
	{
		id: "claude-desktop",
		name: "Claude Desktop",
		config: {
			base: "settings",
			path: "Claude/claude_desktop_config.json",
			format: "json",
			serversKey: "mcpServers",
		},
		stdioEntry: plainStdio,
	},
	{
		id: "codex",
		name: "Codex",
		config: {
			base: "home",
			path: ".codex/config.toml",
			movedBy: { variable: "CODEX_HOME", path: "config.toml" },
			format: "toml",
			serversKey: "mcp_servers",
		},
		// Codex ignores `headers`, and refuses `bearer_token`.
		httpEntry: ({ url, token }) => ({ url, http_headers: headersOf(token) }),
		stdioEntry: plainStdio,
	},
	{
		id: "gemini",
		name: "Gemini CLI",
		config: {
			base: "home",
			path: ".gemini/settings.json",
			movedBy: { variable: "GEMINI_CLI_HOME", path: ".gemini/settings.json" },
			format: "jsonc",
			serversKey: "mcpServers",
		},
		// Older versions take `url` to mean the SSE transport.
		httpEntry: ({ url, token }) => ({ httpUrl: url, headers: headersOf(token) }),
		stdioEntry: plainStdio,
		httpCommand: mcpAdd("gemini"),
	},
	{
		id: "cursor",
		name: "Cursor",
		config: { base: "home", path: ".cursor/mcp.json", format: "json", serversKey: "mcpServers" },
		httpEntry: ({ url, token }) => ({ url, headers: headersOf(token) }),
		stdioEntry: typedStdio,
	},
	{
		id: "vscode",
		name: "VS Code",
		// The default profile's file.
		config: {
			base: "settings",
			path: "Code/User/mcp.json",
			format: "jsonc",
			serversKey: "servers",
		},
		httpEntry: typedHttp,
		stdioEntry: typedStdio,
	},
];

export function agentClient(id: string | undefined): AgentClient | undefined {
	return AGENT_CLIENTS.find((client) => client.id === id);
}
