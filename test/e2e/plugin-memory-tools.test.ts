import { describe, expect, it, onTestFinished } from "vitest";
import { appWithAgent } from "../obsidian/driving";
import { sampleWiki } from "../obsidian/sample-wiki";
import { runSparks } from "../support/cli";
import { connectHttp } from "../support/mcp-client";

describe("memory in the built plugin", () => {
	it("lands eight facts at once, and reads an edit that Obsidian has not reported", async () => {
		const { agent, plugin, read, folder } = await appWithAgent();
		const memory = (action, input = {}) => agent.call("sparks_memory", { action, ...input });
		const [{ path }] = await Promise.all(
			[..."abcdefgh"].map((key) => memory("add", { key, value: "x" })),
		);

		plugin.obsidian.outside.write(path, `${read(path)}\n## user:city\nOslo\n`);
		expect((await memory("list")).total).toBe(9);

		await memory("consolidate");
		expect((await runSparks(["memory", "docs", "USER"], { cwd: folder })).stdout).toBe(
			"- user:city: Oslo\n",
		);
	});

	it("carries a signal from one client to another", async () => {
		const { agent, plugin } = await appWithAgent(sampleWiki(), {
			clients: [{}, { name: "codex" }],
		});
		const codex = await connectHttp(plugin.url, plugin.tokens[1]);
		onTestFinished(codex.close);

		const { id } = await agent.call("sparks_signals", {
			action: "send",
			to: "codex",
			content: "Yours.",
		});

		expect((await codex.call("sparks_signals", { action: "read" })).signals).toMatchObject([
			{ id, from: "agent" },
		]);
		await codex.call("sparks_signals", { action: "ack", id });
		expect((await codex.call("sparks_signals", { action: "read" })).total).toBe(0);
	});

	it("keeps an edge as a link that Obsidian resolves, and through a rename", async () => {
		const { agent, plugin } = await appWithAgent();
		const { app } = plugin.obsidian;
		const graph = (action, input) => agent.call("sparks_graph", { action, ...input });
		const { node: ada } = await graph("upsert_node", { id: "ada", properties: { born: 1815 } });
		const { node: tool } = await graph("upsert_node", { id: "tool:node", label: "Node.js" });

		await graph("upsert_edge", { from: "ada", relation: "uses", to: "tool:node" });
		await plugin.obsidian.settle();
		expect({ ...app.metadataCache.resolvedLinks[ada.path] }).toEqual({ [tool.path]: 1 });

		await app.vault.rename(app.vault.getFileByPath(tool.path), "memory/graph/Runtime.md");
		expect((await graph("neighbors", { id: "ada" })).neighbors).toMatchObject([
			{ node: { id: "tool:node", path: "memory/graph/Runtime.md" } },
		]);
	});
});
