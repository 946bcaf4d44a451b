// The bridge has tests of its own. These show that it holds inside the built plugin too.
import { describe, expect, it, onTestFinished } from "vitest";
import { OPERATIONS } from "../../src/operations/catalogue";
import { post, toolCall } from "../mcp/running-bridge";
import { appWithAgent } from "../obsidian/driving";
import { page, sampleWiki } from "../obsidian/sample-wiki";
import { connectHttp } from "../support/mcp-client";

describe("the built plugin's bridge", () => {
	it("offers the catalogue to a writer, and runs no write for a reader", async () => {
		const clients = [{}, { name: "reader", access: "read" }];
		const { agent, plugin } = await appWithAgent(sampleWiki(), { clients });
		const reader = await connectHttp(plugin.url, plugin.tokens[1]);
		onTestFinished(reader.close);

		const { tools } = await agent.client.listTools();
		expect(tools.map(({ name }) => name).sort()).toEqual(OPERATIONS.map(({ name }) => name).sort());

		expect(await reader.call("sparks_status")).toMatchObject({ pages: 2 });
		await expect(
			reader.call("sparks_write", { path: "wiki/Rye.md", content: page("Rye") }),
		).rejects.toThrow(/sparks_write/);
		expect(plugin.obsidian.outside.read("wiki/Rye.md")).toBeNull();
	});

	it("checks the token, the Host and the Origin", async () => {
		const { url, token } = (await appWithAgent()).plugin;
		const authorization = `Bearer ${token}`;
		const statusWith = async (headers) =>
			(await post(url, headers, toolCall("sparks_status"))).status;

		expect(await statusWith({ authorization })).toBe(200);
		expect(await statusWith({})).toBe(401);
		expect(await statusWith({ authorization, host: "example.com" })).toBe(403);
		expect(await statusWith({ authorization, origin: "https://example.com" })).toBe(403);
	});
});
