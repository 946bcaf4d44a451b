import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { jsonOf, sampleWiki } from "../cli/sample-wiki";
import { CONTENT, GOTCHA, PATH, SHOP } from "../memory/learnings/samples";
import { freshHome, scratchFolder, writeFiles } from "../node/scratch";
import { runSparks, SPARKS } from "../support/cli";
import { connectStdio } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";

/** The keys that all three hosts document. Codex refuses any that it does not know. */
const outputOf = (event: string) =>
	z.strictObject({
		systemMessage: z.string().max(10_000).optional(),
		hookSpecificOutput: z.strictObject({
			hookEventName: z.literal(event),
			additionalContext: z.string(),
		}),
	});

/** Claude Code, connected to the vault, at work in a repository elsewhere. */
async function connectedAgent(root: string, ...options: string[]) {
	const home = scratchFolder();
	const cwd = scratchFolder({ ".git/config": `[remote "origin"]\nurl = https://${SHOP}.git\n` });

	freshHome(join(home, "sparks"));
	vi.stubEnv("HOME", home);

	const { stdout } = await runSparks(["connect", "claude-code", "--vault", root, ...options]);
	const settings = (path: string) => JSON.parse(readFileSync(join(home, path), "utf8"));

	expect(stdout).toContain(`created: ${join(home, ".claude/settings.json")}`);

	return {
		cwd,
		serveArgs: settings(".claude.json").mcpServers.sparks.args.slice(2),

		/** Runs the line that `connect` wrote, as a host would that lacks the terminal's variables. */
		fire(hook_event_name: string, fields = {}) {
			const [{ command }] = settings(".claude/settings.json").hooks[hook_event_name][0].hooks;
			const input = JSON.stringify({ session_id: "s", cwd, hook_event_name, ...fields });

			return execSync(command, { cwd, input, env: { HOME: home }, encoding: "utf8" });
		},
	};
}

it("a gotcha that was learnt in a repository comes back there, with Obsidian open or closed", async () => {
	const root = join(scratchFolder({ "Ada's $vault/Sparks.md": "" }), "Ada's $vault");
	const { cwd, serveArgs, fire } = await connectedAgent(root);
	const plugin = await startPlugin(root);
	const agent = await connectStdio(cwd, serveArgs);
	const ask = (prompt: string, fields = {}) => fire("UserPromptSubmit", { prompt, ...fields });

	const expectItBack = (content: string) => {
		expect(
			JSON.parse(ask("Why are the pages blank? Blank pages!")).hookSpecificOutput.additionalContext,
		).toContain(content);
		expect(ask("Rename this variable.")).toBe("");
	};

	try {
		expect((await agent.call("sparks_status")).host).toBe("obsidian");
		await agent.call("sparks_learn", { ...GOTCHA, approved: true });

		expect(JSON.parse(fire("SessionStart")).systemMessage).toBe(`Sparks: 1 learning for ${SHOP}.`);
		expectItBack(CONTENT);
	} finally {
		await agent.close();
		await plugin.stop();
	}

	writeFiles(root, {
		[PATH]: readFileSync(join(root, PATH), "utf8").replace("the server", "the worker"),
	});
	expectItBack("Stop the worker.");
	expect(ask("a blank page", { cwd: scratchFolder() })).toBe("");

	expect((await runSparks(["connect", "claude-code", "--check"])).stdout).toContain(
		"connected, since",
	);
	expect((await jsonOf(["history"])).changes[0].client).toBe("Claude Code");
});

it("the end of a session is saved only once that is turned on", async () => {
	const { root } = sampleWiki();
	const { cwd, fire } = await connectedAgent(root);
	const lastSave = join(process.env.SPARKS_HOME, "agents/claude-code/last-save.json");

	const end = (sessionId: string) => {
		const message = { role: "user", content: "Remember that we use pnpm." };

		writeFiles(cwd, {
			[sessionId]: JSON.stringify({ type: "user", sessionId, uuid: "1", cwd, message }),
		});
		expect(fire("SessionEnd", { transcript_path: join(cwd, sessionId) })).toBe("");
	};

	end("before");
	await runSparks(["connect", "claude-code", "--save-sessions"]);
	end("after");
	await vi.waitUntil(() => existsSync(lastSave), { timeout: 50_000 });

	expect((await jsonOf(["sessions", "list"])).sessions).toMatchObject([
		{ id: "after", project: SHOP },
	]);
	expect(JSON.parse(fire("SessionStart")).systemMessage).toContain("proposed 1 fact");
});

it("changing an agent's choices from elsewhere keeps it on its own vault", async () => {
	const [own, other] = [scratchFolder({ "Sparks.md": "" }), scratchFolder({ "Sparks.md": "" })];
	const { cwd } = await connectedAgent(own);

	await runSparks(["connect", "cursor", "--vault", other]);

	expect(
		(await runSparks(["connect", "claude-code", "--save-sessions"], { cwd })).stdout,
	).toContain(`Set up Claude Code for ${own}\n`);
});

it("fits each host's schema and cap, with 1,000 learnings and documents that are too long", async () => {
	const long = "記憶は長い。".repeat(2_000);
	const learnings = Array.from({ length: 1_000 }, (_, at) => [
		`memory/learnings/gotchas-${at}.md`,
		`---\ntriggers: [deploy]\n---\n${at < 20 ? long : "Short."}`,
	]);
	const others = ["MEMORY", "USER", "identity/codex", "signals/1"].map((name) => [
		`memory/${name}.md`,
		long,
	]);
	const root = scratchFolder(Object.fromEntries([...learnings, ...others]));

	for (const [client, promptEvent, sizeOf] of [
		["claude-code", "UserPromptSubmit", (text) => text.length],
		["codex", "UserPromptSubmit", Buffer.byteLength],
		["gemini", "BeforeAgent", (text) => text.length],
	] as const) {
		for (const [hook, event, rest] of [
			["session-start", "SessionStart", /\|deploy\|.*\n9\d\d more are not listed/],
			["prompt", promptEvent, /and 987 more/],
		] as const) {
			const args = ["hook", hook, "--client", client, "--vault", root];
			const { stdout } = await runSparks(args, { input: '{"prompt": "Deploy it"}' });
			const { additionalContext } = outputOf(event).parse(JSON.parse(stdout)).hookSpecificOutput;

			expect(sizeOf(additionalContext)).toBeLessThan(10_000);
			expect(additionalContext).toMatch(rest);
		}
	}
});

it("never fails or holds up the agent", async () => {
	const quiet = { code: 0, stdout: "", stderr: "" };
	const unclosed = spawn(process.execPath, [SPARKS, "hook", "prompt"]);
	const exit = once(unclosed, "exit");

	onTestFinished(() => void unclosed.kill());
	unclosed.stdin.write('{"prompt": ');

	expect(await runSparks(["hook", "session-start"], { input: "{}" })).toEqual(quiet);
	expect(await runSparks(["hook", "session-end", "--new-option"], { input: "not JSON" })).toEqual(
		quiet,
	);
	expect(
		await runSparks(["hook", "prompt", "--vault", "gone"], { input: '{"prompt": "x", "cwd": 1}' }),
	).toEqual(quiet);
	expect(await runSparks(["hook", "session-start", "--vault", "gone"])).toMatchObject({
		code: 0,
		stdout: expect.stringContaining('{"systemMessage":"Sparks gave no memory'),
	});
	expect(await exit).toEqual([0, null]);
});

it("keeps the prompt's bundle small, and runs past a code cache that is of no use", async () => {
	const dist = scratchFolder();
	const copy = (name: string) =>
		writeFiles(dist, { [name]: readFileSync(join(dirname(SPARKS), name), "utf8") });
	const run = () =>
		execSync(`"${process.execPath}" sparks.js hook prompt -v 2>&1`, {
			cwd: dist,
			input: "{}",
			encoding: "utf8",
		});
	const cache = `.cache/hook-prompt-${process.version}-${process.arch}`;

	["sparks.js", "hook.js"].forEach(copy);
	expect(statSync(join(dist, "hook.js")).size).toBeLessThan(60_000);
	expect(run()).toContain("there is no vault");

	writeFiles(dist, { [cache]: readFileSync(join(dist, cache), "latin1").slice(0, 100) });
	expect(run()).toContain("there is no vault");
	expect(statSync(join(dist, cache)).size).toBeGreaterThan(1_000);

	writeFiles(dist, {
		"hook.js": readFileSync(join(dist, "hook.js"), "utf8").replace("is no vault", "is NO vault"),
	});
	expect(run()).toContain("there is NO vault");
});
