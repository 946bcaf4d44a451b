import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hooksIn, removeHooks, setHooks } from "../../src/companion/connect/hook-entries";
import { removeServer, serverIn, setServer } from "../../src/companion/connect/server-entry";
import { SettingsFile } from "../../src/companion/connect/settings-file";
import { HOOK_EVENTS } from "../../src/companion/hooks/events";
import { hookHost } from "../../src/companion/hooks/hosts";
import { agentClient } from "../../src/mcp/agent-clients";
import { SparksError } from "../../src/vault/errors";
import { freshHome, scratchFolder } from "../node/scratch";
import { propertyRuns } from "../support/property-runs";
import { texts } from "./pieces";

const SERVING = { vault: "/notes/Ada's vault", name: "Agent", readOnly: false, others: [] };

/** Each "mine" stands for something of the person's, which must outlive every edit. */
const JSON_MEMBERS = [
	'"theme": "mine"',
	'"__proto__": {"mine": 1}',
	'"text": "mine } // \\" \\u2028"',
	'"mcpServers": {}',
	'"mcpServers": { /* mine */ }',
	'"mcpServers": {"other": {"command": "mine"} // mine\n}',
	'"mcpServers": {"sparks": {"args": ["sparks.js", "serve"], "env": null}, "mine": {}}',
	'"mcpServers": {"sparks": {"args": ["sparks.js", "serve"], "env": "mine"}}',
	'"mcpServers": {"sparks": {"command": {"toString": 1}, "args": [{"toString": 1}]}}',
	'"mcpServers": ["mine"]',
	'"hooks": null',
	'"hooks": {"SessionStart": ["mine"], "SessionStart": []}',
	'"hooks": {"SessionStart": [null, "mine", {"hooks": {"command": "mine"}},]}',
	'"hooks": {"SessionEnd": [{"hooks": [{"command": "sparks hook session-end"}, {"command": "mine"}]}]}',
	'"hooks": {"BeforeAgent": [{"hooks": [{"command": "sparks hook prompt"}]}, // mine\n{"hooks": [{"command": "sparks hook prompt"}]}]}',
	'"hooks": {"BeforeAgent": {"mine": 1}}',
];

const TOML_STATEMENTS = [
	"",
	"# mine",
	'model = "mine" # mine',
	"big = 12345678901234567890 # mine",
	"when = 2026-12-25T10:00:00Z # mine",
	'notes = """\n[mcp_servers.sparks]\nmine # """',
	'list = [\n  ["mine"], # mine\n]',
	'"a = b" . c = "mine"',
	'mcp_servers = { other = { command = "mine" } }',
	'mcp_servers.dotted.command = "mine"',
	"[mcp_servers] # mine",
	'[mcp_servers.other]\ncommand = "mine"',
	'[ mcp_servers . "sparks.old" ] # mine',
	'[mcp_servers.sparks]\nargs = ["sparks.js", "serve"]\n[mine]',
	"[mcp_servers.sparks.env]\n[more.mine]",
	"[[profiles]] # mine",
];

const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", "\r", " /* mine */ ", " // mine\n");

const jsonFiles = fc
	.tuple(fc.array(fc.tuple(gap, fc.constantFrom(...JSON_MEMBERS), gap), { maxLength: 3 }), gap)
	.map(([members, last]) => `{${members.map((parts) => parts.join("")).join(",")}${last}}`);

const tomlFiles = fc
	.tuple(fc.shuffledSubarray(TOML_STATEMENTS, { maxLength: 5 }), fc.constantFrom("\n", "\r\n"))
	.map(([statements, ending]) => statements.join("\n").replaceAll("\n", ending));

const ownParts = (text: string) => text.match(/mine/g)?.length ?? 0;

test.each([
	["gemini", jsonFiles, JSON_MEMBERS.map((member) => [`{${member}, ${member}}`])],
	["codex", tomlFiles, []],
])("any settings of %s are refused, or edited with no loss", async (id, files, examples) => {
	const path = join(scratchFolder(), "settings");
	const client = agentClient(id);
	const host = client.config.format === "toml" ? undefined : hookHost(id);
	const open = () => new SettingsFile(path, client.config.format);
	let edited = 0;

	// With a home that a variable chose, the entry gets an `env` too.
	freshHome();

	const connected = (): SettingsFile | undefined => {
		try {
			const file = open();

			setServer(file, client, SERVING);
			if (host) setHooks(file, host, SERVING.vault);

			return file;
		} catch (error) {
			if (!(error instanceof SparksError)) throw error;
		}
	};

	await fc.assert(
		fc.asyncProperty(fc.oneof({ arbitrary: files, weight: 4 }, texts), async (text) => {
			writeFileSync(path, text);

			if (!(await connected()?.save())) return;

			const file = open();

			edited++;
			expect(serverIn(file, client)).toMatchObject(SERVING);
			if (host) expect(hooksIn(file, host)).toEqual(HOOK_EVENTS);

			if (host) removeHooks(file, host);
			removeServer(file, client);
			await file.save();

			expect(serverIn(open(), client)).toBeUndefined();
			if (host) expect(hooksIn(open(), host)).toEqual([]);
			expect(ownParts(readFileSync(path, "utf8"))).toBe(ownParts(text));
		}),
		{ ...propertyRuns(60), examples },
	);

	expect(edited).toBeGreaterThan(10);
});
