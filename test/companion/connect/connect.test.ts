import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { check } from "../../../src/companion/connect/check";
import { shellCommand } from "../../../src/companion/connect/command-line";
import { connect, disconnect } from "../../../src/companion/connect/connect";
import { connections } from "../../../src/companion/connect/connections";
import { AGENT_CLIENTS, agentClient } from "../../../src/mcp/agent-clients";
import { freshHome, scratchFolder, writeFiles } from "../../node/scratch";

const [CLAUDE, CODEX, GEMINI, CURSOR] = ["claude-code", "codex", "gemini", "cursor"].map(
	agentClient,
);
const VAULT = "/notes/Ada's vault";

const COMMENTED = `// Mine.
{
	"theme": "dark", // at night
	"mcpServers": {
		/* first */
		"other": { "command": "x", "args": ["a", "b"] } // stays
	},
	"hooks": {
		"SessionStart": [
			{ "hooks": [{ "type": "command", "command": "sparks hook session-start | tee log" }] }
		]
	},
	"big": 12345678901234567890
}
`;

const TOML = `# Mine.
model = "o3" # the usual
notes = """
[mcp_servers.sparks]
"""

[mcp_servers.other]
command = "x"
args = [
  ["a"],
]
`;

let home: string;

const read = (path: string) => readFileSync(join(home, path), "utf8");
const argsIn = (path: string) => parseJsonc(read(path)).mcpServers.sparks.args.join(" ");

beforeEach(() => {
	home = scratchFolder();
	freshHome(join(home, "sparks"));
	vi.stubEnv("HOME", home);
	vi.stubEnv("XDG_CONFIG_HOME", join(home, ".config"));
});

describe("connecting", () => {
	it.each(AGENT_CLIENTS)("sets up $name once, and a dry run writes nothing", async (client) => {
		const planned = await connect(client, VAULT, { dryRun: true });

		expect(planned.files.some(({ path }) => existsSync(path))).toBe(false);
		expect(connections()).toEqual([]);
		expect((await connect(client, VAULT, {})).files).toEqual(planned.files);

		const parse = client.id === "codex" ? parseToml : JSON.parse;
		const settings = parse(readFileSync(planned.files[0].path, "utf8"));

		expect(settings[client.config.serversKey].sparks).toMatchObject({
			args: [
				expect.any(String),
				"serve",
				"--vault",
				VAULT,
				"--client",
				client.id,
				"--name",
				client.name,
			],
			env: { SPARKS_HOME: join(home, "sparks") },
		});

		for (const { change } of (await connect(client, VAULT, {})).files)
			expect(change).toBe("unchanged");

		await disconnect(client, {});
		expect(check(client)).toMatchObject({ state: "not_set_up", hooks: [] });
		expect(connections()).toEqual([]);
	});

	it("gives each host its own events and its own unit of time", async () => {
		for (const client of [CLAUDE, CODEX, GEMINI]) await connect(client, VAULT, {});

		const timeouts = (path: string) =>
			Object.entries(JSON.parse(read(path)).hooks).map(
				([event, [{ hooks }]]) => `${event} ${hooks[0].timeout}`,
			);

		expect(timeouts(".claude/settings.json")).toEqual([
			"SessionStart 20",
			"UserPromptSubmit 10",
			"SessionEnd 3",
		]);
		expect(timeouts(".codex/hooks.json")).toEqual(timeouts(".claude/settings.json"));
		expect(timeouts(".gemini/settings.json")).toEqual([
			"SessionStart 20000",
			"BeforeAgent 10000",
			"SessionEnd 3000",
		]);
		expect(shellCommand(["--vault", "C:\\My notes"], "win32")).toMatch(
			/^node .* --vault "C:\/My notes"$/,
		);
	});

	it("keeps limits and what the person added, until told otherwise", async () => {
		await connect(CLAUDE, VAULT, { readOnly: true, name: "Ada" });
		writeFiles(home, {
			".claude.json": read(".claude.json")
				.replace('"--read-only"', '$&, "--allow", "/pdfs"')
				.replace('"type"', '"timeout": 5, $&'),
		});

		expect(await connect(CLAUDE, VAULT, { saveSessions: true })).toMatchObject({
			save_sessions: true,
			add_facts: false,
		});
		expect(argsIn(".claude.json")).toMatch(/--name Ada --read-only --allow \/pdfs$/);
		expect((await connect(CLAUDE, VAULT, { readOnly: false })).save_sessions).toBe(true);
		expect(argsIn(".claude.json")).toMatch(/--name Ada --allow \/pdfs$/);
		expect(read(".claude.json")).toContain('"timeout": 5');
		expect((await connect(CLAUDE, "/another", {})).save_sessions).toBe(false);
		expect(read(".claude/settings.json")).not.toContain("Ada");
	});

	it("gives hooks only to an agent that may use memory, and not once they were declined", async () => {
		const hooksAfter = async (choices) => (await connect(CLAUDE, VAULT, choices)).hooks.length;

		expect(await hooksAfter({ tools: ["wiki"] })).toBe(0);
		await expect(hooksAfter({ saveSessions: true })).rejects.toThrow("saved by a hook");
		expect(await hooksAfter({ tools: ["wiki", "memory"] })).toBe(3);
		expect(await hooksAfter({ hooks: false })).toBe(0);
		expect(await hooksAfter({})).toBe(0);
	});

	it("leaves the plugin's own entry, and never repeats its token", async () => {
		const text =
			'{"mcpServers": {"sparks": {"url": "x", "headers": {"Authorization": "Bearer abc123"}}}}';

		writeFiles(home, { ".claude.json": text, ".cursor/mcp.json": text });

		const result = await connect(CLAUDE, VAULT, {});

		expect(result).toMatchObject({ kept_other_server: true, hooks: { length: 3 } });
		expect(JSON.stringify([result, check(CLAUDE)])).not.toContain("abc123");
		await expect(connect(CLAUDE, VAULT, { readOnly: true })).rejects.toThrow("--force");
		await expect(connect(CURSOR, VAULT, {})).rejects.toThrow("--force");
		await disconnect(CLAUDE, {});
		expect(read(".claude.json")).toBe(text);

		await connect(CURSOR, VAULT, { force: true });
		expect(read(".cursor/mcp.json")).not.toContain("abc123");
	});
});

describe("settings that are there", () => {
	const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

	it.each([
		["comments", GEMINI, COMMENTED],
		["CRLF and a BOM", GEMINI, windows(COMMENTED)],
		["trailing commas", GEMINI, '{\n  "mcpServers": {\n    "a": {},\n  },\n}'],
		["one line", GEMINI, '{"a":1,"mcpServers":{"b":{}}}'],
		["a repeated key", GEMINI, '{\n "mcpServers": {},\n "mcpServers": {\n  "b": {}\n }\n}\n'],
		["only a comment inside", CURSOR, '{\n  "mcpServers": { // none yet\n  }\n}\n'],
		["a server commented out", GEMINI, '{\n\t"a": 1,\n\t"mcpServers": {\n\t\t// "b": {}\n\t}\n}\n'],
		[
			"a hook commented out",
			GEMINI,
			'{\n\t"hooks": {\n\t\t"BeforeAgent": [\n\t\t\t// { "hooks": [] }\n\t\t]\n\t}\n}\n',
		],
		["TOML", CODEX, TOML],
		["a comment on a TOML header", CODEX, "a = 1\n[mcp_servers] # none yet\n"],
		["TOML with CRLF and a BOM", CODEX, windows(TOML)],
	])("come back byte for byte: %s", async (_name, client, text) => {
		const { path } = client.config;

		writeFiles(home, { [path]: text });
		await connect(client, VAULT, {});
		await connect(client, "/moved", { readOnly: true });

		expect(check(client)).toMatchObject({ vault: "/moved", read_only: true });
		if (text.includes("\r")) expect(read(path)).not.toMatch(/[^\r]\n/);

		await disconnect(client, {});
		expect(read(path)).toBe(text);
	});

	it("keep the person's lines inside our table", async () => {
		const table = `[mcp_servers."sparks"]\n# Slow disk.\ncommand = "node" # nvm\nargs = [\n"/old/sparks.js", "serve"]\nstartup_timeout_sec = 30\n\n[mcp_servers.sparks.env]\nA = "1"\n\n[tui]\nx = 1\n`;

		writeFiles(home, { ".codex/config.toml": table });
		await connect(CODEX, VAULT, {});

		expect(read(".codex/config.toml")).toMatch(/# Slow disk\.\ncommand = ".*" # nvm\n/);
		expect(parseToml(read(".codex/config.toml"))).toMatchObject({
			mcp_servers: { sparks: { startup_timeout_sec: 30, env: { A: "1" } } },
			tui: { x: 1 },
		});
	});

	it("stay behind their link, with their mode", async () => {
		writeFiles(home, { "dotfiles/claude.json": "{}" });
		chmodSync(join(home, "dotfiles/claude.json"), 0o640);
		symlinkSync("dotfiles/claude.json", join(home, ".claude.json"));
		await connect(CLAUDE, VAULT, {});

		expect(lstatSync(join(home, ".claude.json")).isSymbolicLink()).toBe(true);
		expect(statSync(join(home, ".claude.json")).mode & 0o777).toBe(0o640);
		expect(argsIn("dotfiles/claude.json")).toContain("serve");
	});

	it.each([
		[CLAUDE, ".claude/settings.json", '{\n"a": 1\n"b": 2}', "line 3 (comma expected)"],
		[CLAUDE, ".claude/settings.json", '{"hooks": []}', '"hooks" is not an object'],
		[CLAUDE, ".claude/settings.json", '{"hooks": {"SessionEnd": {}}}', "is not a list"],
		[CLAUDE, ".claude.json", "[]", "it is not an object"],
		[CODEX, ".codex/config.toml", 'token = "abc123\n', "not valid TOML on line 1"],
		[CODEX, ".codex/config.toml", "mcp_servers = { a = {} }\n", "cannot edit safely"],
	])("are refused by name when they cannot be edited: %#", async (client, path, text, cause) => {
		writeFiles(home, { [path]: text });

		const { message } = await connect(client, VAULT, {}).catch((error) => error);

		expect(message).toContain(join(home, path));
		expect(message).toContain(cause);
		expect(message).not.toContain("abc123");
		expect(read(path)).toBe(text);
		expect(existsSync(join(home, client.config.path))).toBe(path === client.config.path);
	});

	it("are put back when another cannot be written", async () => {
		writeFiles(home, { ".claude.json": "{}", ".claude/settings.json": "{}" });
		chmodSync(join(home, ".claude/settings.json"), 0o444);

		await expect(connect(CLAUDE, VAULT, {})).rejects.toThrow("read-only");
		expect(read(".claude.json")).toBe("{}");
	});
});
