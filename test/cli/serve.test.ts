import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { homeOfVault } from "../../src/node/home";
import { runningBridge } from "../mcp/running-bridge";
import { scratchFolder, writeFiles } from "../node/scratch";
import { QUICK_START, runSparks, SPARKS } from "../support/cli";
import { connectStdio, ERAS } from "../support/mcp-client";
import { page, sampleWiki } from "./sample-wiki";

const clientInfo = { name: "script", version: "1" };

/** What a client sends, a message a line, to connect and make one call with the id 2. */
function conversation(name: string, input: object): string {
	const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo };

	return [
		{ id: 1, method: "initialize", params: hello },
		{ method: "notifications/initialized" },
		{ id: 2, method: "tools/call", params: { name, arguments: input } },
	]
		.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
		.join("");
}

async function serving(...how: Parameters<typeof connectStdio>) {
	const agent = await connectStdio(...how);

	onTestFinished(() => agent.close());

	return agent;
}

const hasManifest = (root: string) => existsSync(join(homeOfVault(root), "cache/manifest"));

describe("sparks serve", () => {
	it("lists its tools without opening the vault", async () => {
		const { root } = sampleWiki();
		const agent = await serving(root);

		expect((await agent.client.listTools()).tools.length).toBeGreaterThan(0);

		await agent.close();
		expect(existsSync(homeOfVault(root))).toBe(false);
	});

	it("starts outside any vault, says what to do, and works once that is done", async () => {
		const folder = scratchFolder();
		const agent = await serving(folder);

		expect((await agent.fail("sparks_status")).error).toMatch(/--vault.*sparks init/);

		await runSparks(["init", folder]);
		expect((await agent.call("sparks_status")).has_wiki).toBe(true);
	});

	it("neither lists nor runs a writing tool when it is read-only", async () => {
		const { root } = sampleWiki();
		const agent = await serving(root, ["--read-only"]);
		const { tools } = await agent.client.listTools();

		expect(tools.map(({ name }) => name)).not.toContain("sparks_log");
		expect((await agent.fail("sparks_log", { action: "a", title: "b" })).code).toBe("forbidden");
		expect(existsSync(join(root, "wiki/log.md"))).toBe(false);
	});

	it.each(ERAS)("passes a %s client's name and limits on to the bridge", async (era) => {
		const { root } = sampleWiki();
		const bridge = await runningBridge({ vaultRoot: root });
		const agent = await serving(root, ["--read-only", "--tools", "wiki"], {
			era,
			name: "My\nagent",
		});

		await agent.call("sparks_status");

		expect(bridge.calls.map(({ caller }) => caller)).toEqual([
			{ name: "My agent", access: "read", toolSets: ["wiki"], bounded: true },
		]);
	});

	it("follows what other programs write", async () => {
		const { root } = sampleWiki();
		const agent = await serving(root);

		expect((await agent.call("sparks_status")).pages).toBe(2);

		writeFiles(root, { "wiki/new/Third.md": page("Third") });
		await vi.waitUntil(async () => (await agent.call("sparks_status")).pages === 3, 20_000);
	});

	it("answers what it has read, saves the manifest and exits when its input ends", async () => {
		const { root } = sampleWiki();
		const note = { path: "wiki/concepts/Big.md", content: page("Big", "x".repeat(11_000_000)) };
		const run = await runSparks(["serve"], {
			cwd: root,
			input: conversation("sparks_write", note),
		});
		const answers = run.stdout
			.trim()
			.split("\n")
			.map((line) => JSON.parse(line));

		expect([run.code, run.stderr]).toEqual([0, ""]);
		expect(answers.map(({ id }) => id)).toEqual([1, 2]);
		expect(readFileSync(join(root, note.path), "utf8") === note.content).toBe(true);
		expect(hasManifest(root)).toBe(true);
	});

	it("answers a last request with no line feed, after one line about a stray message", async () => {
		const input = `{"stray":true}\n${conversation("sparks_status", {}).trimEnd()}`;
		const { stdout, stderr } = await runSparks(["serve"], { cwd: sampleWiki().root, input });

		expect(stdout).toContain("has_wiki");
		expect(stderr).toBe("sparks: ignored a line that is not JSON-RPC 2.0\n");
	});

	it("saves the manifest when it is told to stop", async () => {
		const { root } = sampleWiki();
		const child = spawn(process.execPath, [...QUICK_START, SPARKS, "serve"], { cwd: root });
		let output = "";

		onTestFinished(() => void child.kill("SIGKILL"));
		child.stdout.on("data", (chunk) => (output += chunk));
		child.stdin.write(conversation("sparks_status", {}));

		await vi.waitUntil(() => output.includes('"id":2'), 30_000);
		child.kill("SIGTERM");

		expect(await once(child, "close")).toEqual([143, null]);
		expect(hasManifest(root)).toBe(true);
	});
});
