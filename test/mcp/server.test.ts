import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openFolderHost } from "../../src/node/folder-host";
import { OPERATIONS } from "../../src/operations/catalogue";
import { createEngine } from "../../src/operations/engine";
import { SparksError } from "../../src/vault/errors";
import { LIMITS } from "../../src/vault/limits";
import { scratchFolder } from "../node/scratch";
import { ERAS } from "../support/mcp-client";
import { runningBridge, WRITER } from "./running-bridge";

const PAGE = { path: "wiki/concepts/New.md", content: "Some text.\n" };

async function names(agent): Promise<string[]> {
	return (await agent.client.listTools()).tools.map(({ name }) => name);
}

describe.each(ERAS)("MCP of %s", (era) => {
	async function onWiki(limits = {}) {
		const vaultRoot = scratchFolder({ "sparks.toml": "", "wiki/concepts/Old.md": "Text.\n" });
		const engine = createEngine(await openFolderHost(vaultRoot, { watch: false }));
		const clients = () => [{ ...WRITER, ...limits }];

		onTestFinished(() => engine.close());

		const agent = await (
			await runningBridge({ vaultRoot, engine, clients })
		).connect(WRITER.token, { era });

		return { agent, hasPage: () => existsSync(join(vaultRoot, PAGE.path)) };
	}

	async function answering(call) {
		return (await runningBridge({ engine: { call } })).connect(WRITER.token, { era });
	}

	it("introduces itself, points to the contract and lists the catalogue", async () => {
		const { agent } = await onWiki();

		expect(agent.client.getNegotiatedProtocolVersion()).toMatch(new RegExp(`^${era}-`));
		expect(agent.client.getServerVersion()).toMatchObject({ name: "sparks", version: "1.2.3" });
		expect(agent.client.getServerCapabilities()).toEqual({ tools: {}, prompts: {} });
		expect(agent.client.getInstructions()).toContain("sparks_describe");
		expect(await names(agent)).toEqual(OPERATIONS.map(({ name }) => name));
	});

	it.each([
		["JSON compactly", { a: [1, 2], b: [] }, '{"a":[1,2],"b":[]}'],
		["Markdown as it is", '# "Title"\n', '# "Title"\n'],
	])("gives %s, in one text block", async (_case, value, text) => {
		const agent = await answering(async () => value);
		const result = await agent.client.callTool({ name: "sparks_status" });

		expect(result.content).toEqual([{ type: "text", text }]);
		expect(result).not.toHaveProperty("structuredContent");
	});

	it("answers a misspelt or mistyped argument with a failure, and writes nothing", async () => {
		const { agent, hasPage } = await onWiki();

		expect(await agent.fail("sparks_write", { ...PAGE, revison: "x" })).toMatchObject({
			code: "invalid_input",
			error: expect.stringContaining("revison"),
		});
		expect((await agent.fail("sparks_write", { ...PAGE, path: {} })).code).toBe("invalid_input");
		expect(hasPage()).toBe(false);
	});

	it("understands a number sent as text", async () => {
		const { agent } = await onWiki();

		expect((await agent.call("sparks_lint", { limit: "1" })).issues).toHaveLength(1);
	});

	it("neither lists nor runs a writing tool for a read token", async () => {
		const { agent, hasPage } = await onWiki({ access: "read" });

		expect(await names(agent)).toContain("sparks_read");
		expect(await names(agent)).not.toContain("sparks_write");
		expect((await agent.fail("sparks_write", PAGE)).code).toBe("forbidden");
		expect(hasPage()).toBe(false);
	});

	it("neither lists nor runs a tool of a set that the client lacks", async () => {
		const { agent } = await onWiki({ toolSets: ["memory"] });

		expect(await names(agent)).not.toContain("sparks_read");
		expect((await agent.fail("sparks_read", { path: "Old" })).code).toBe("forbidden");
	});

	it("answers an unknown tool with a protocol error", async () => {
		const agent = await answering(async () => ({}));

		await expect(agent.call("sparks_nothing")).rejects.toMatchObject({ code: -32_602 });
	});

	it("reports a fault of its own as a failure", async () => {
		const agent = await answering(() => Promise.reject(new TypeError("oops")));

		expect((await agent.fail("sparks_status")).code).toBe("internal");
	});

	it("lets no result or failure pass the largest size", async () => {
		const agent = await answering(async (_tool, { length, fails }) => {
			if (fails) throw new SparksError("ambiguous", "\u0001".repeat(length));

			return "x".repeat(length);
		});

		const length = LIMITS.largestResult;
		const failure = await agent.fail("sparks_read", { length, fails: true });

		expect(await agent.call("sparks_read", { length })).toHaveLength(length);
		expect((await agent.fail("sparks_read", { length: length + 1 })).code).toBe("too_large");
		expect(failure).toMatchObject({ code: "ambiguous", truncated: true });
		expect(JSON.stringify(failure).length).toBeLessThan(length);
	});
});
