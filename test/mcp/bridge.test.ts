import { connect as connectSocket } from "node:net";
import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { LARGEST_REQUEST_BYTES } from "../../src/mcp/tool-call";
import { readBridgeAddress } from "../../src/node/bridge-address";
import { rememberVault } from "../../src/node/known-vaults";
import { LIMITS } from "../../src/vault/limits";
import { freshHome } from "../node/scratch";
import { ERAS } from "../support/mcp-client";
import { otherProgram, post, runningBridge, toolCall, WRITER } from "./running-bridge";

const AUTHORIZED = { authorization: `Bearer ${WRITER.token}` };

describe("who the bridge lets in", () => {
	it.each([
		["no token", {}, 401],
		["a wrong token", { authorization: "Bearer writer-tokex" }, 401],
		["the start of a token", { authorization: "Bearer writer" }, 401],
		["a token with no scheme", { authorization: WRITER.token }, 401],
		["a foreign Origin", { ...AUTHORIZED, origin: "https://example.com" }, 403],
		["a sandboxed page's Origin", { ...AUTHORIZED, origin: "null" }, 403],
		["a foreign Host", { ...AUTHORIZED, host: "example.com" }, 403],
		["a Host that only starts well", { ...AUTHORIZED, host: "127.0.0.1.example.com" }, 403],
	])("refuses %s", async (_case, headers, status) => {
		const bridge = await runningBridge();

		expect((await post(bridge.url, headers, toolCall("sparks_status"))).status).toBe(status);
		expect(bridge.calls).toEqual([]);
	});

	it("lets in a local Origin, and localhost by name", async () => {
		const bridge = await runningBridge();
		const local = { host: `localhost:${bridge.port}`, origin: "http://localhost:6274" };

		await post(bridge.url, { ...AUTHORIZED, ...local }, toolCall("sparks_status"));

		expect(bridge.calls).toHaveLength(1);
	});

	it("lets nobody in as a client whose token is empty", async () => {
		const bridge = await runningBridge({ clients: () => [{ ...WRITER, token: "" }] });

		expect((await post(bridge.url, { authorization: "Bearer " })).status).toBe(401);
	});

	it("gives no hint of OAuth", async () => {
		const bridge = await runningBridge();
		const metadata = await fetch(new URL("/.well-known/oauth-protected-resource", bridge.url));

		expect((await post(bridge.url, {})).headers).not.toHaveProperty("www-authenticate");
		expect(metadata.status).toBe(404);
	});

	it("does not take a client's token on the relay's route, or the relay's on /mcp", async () => {
		const bridge = await runningBridge();
		const { relayToken } = readBridgeAddress(bridge.vaultRoot);

		expect((await post(bridge.url.replace("/mcp", "/call"), AUTHORIZED)).status).toBe(401);
		expect((await post(bridge.url, { authorization: `Bearer ${relayToken}` })).status).toBe(401);
	});

	it("shuts out a client as soon as its token is revoked", async () => {
		let clients = [WRITER];
		const agent = await (await runningBridge({ clients: () => clients })).connect();

		await agent.call("sparks_status");
		clients = [];

		await expect(agent.call("sparks_status")).rejects.toThrow();
	});

	it("runs a call under the token's name and limits, whatever the client calls itself", async () => {
		const reader = { name: "Reader", token: "r", access: "read", toolSets: ["wiki"] } as const;
		const onRequest = vi.fn();
		const bridge = await runningBridge({ clients: () => [WRITER, reader], onRequest });

		await (await bridge.connect("r", { name: "Writer" })).call("sparks_status");

		expect(bridge.calls.map(({ caller }) => caller)).toEqual([
			{ name: "Reader", access: "read", toolSets: ["wiki"], bounded: true },
		]);
		expect(new Set(onRequest.mock.calls.flat())).toEqual(new Set([reader]));
	});
});

describe("request bodies", () => {
	it("keeps a character whose bytes come in two chunks", async () => {
		const bridge = await runningBridge();
		const body = toolCall("sparks_write", { content: "a😀b" });
		const middle = body.indexOf("😀") + 2;

		const answer = await post(
			bridge.url,
			AUTHORIZED,
			body.subarray(0, middle),
			body.subarray(middle),
		);

		expect(bridge.calls[0].input).toEqual({ content: "a😀b" });
		expect(answer.text).toContain("a😀b");
	});

	it("takes the largest attachment, in base64", async () => {
		const base64 = "A".repeat(Math.ceil(LIMITS.attachmentBytes / 3) * 4);
		const call = async (_tool, input) => ({ length: input.base64.length });
		const agent = await (await runningBridge({ engine: { call } })).connect();

		expect(await agent.call("sparks_write", { base64 })).toEqual({ length: base64.length });
	});

	it("refuses one that is too large before it arrives, and checks the token first", async () => {
		const bridge = await runningBridge();
		const length = { "content-length": LARGEST_REQUEST_BYTES + 1 };

		expect((await post(bridge.url, length)).status).toBe(401);
		expect((await post(bridge.url, { ...length, ...AUTHORIZED })).status).toBe(413);
	});

	it("answers broken JSON with a parse error, and carries on", async () => {
		const bridge = await runningBridge();
		const answer = await post(bridge.url, AUTHORIZED, Buffer.from("{"));

		expect(JSON.parse(answer.text).error.code).toBe(-32_700);
		expect(await (await bridge.connect()).call("sparks_status")).toHaveProperty("input");
	});
});

describe("the port", () => {
	it("is on the loopback address, below those that the system hands out", async () => {
		const { url, port } = await runningBridge();

		expect(url).toBe(`http://127.0.0.1:${port}/mcp`);
		expect(port).toBeGreaterThan(27_205);
		expect(port).toBeLessThan(32_768);
	});

	it("is not one that a closed vault has, or that is in use", async () => {
		freshHome();

		const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
		const closed = await runningBridge();

		await closed.stop();
		const open = await runningBridge();

		freshHome();
		rememberVault(closed.vaultRoot, closed.port);
		const third = await runningBridge();

		random.mockRestore();
		expect(new Set([closed.port, open.port, third.port]).size).toBe(3);
	});

	it("is said to be taken, and by which vault if that is known", async () => {
		const port = await otherProgram();
		const other = await runningBridge();

		await expect(runningBridge({ port })).rejects.toMatchObject({
			name: "SparksError",
			message: expect.stringContaining(`Port ${port} is taken by another program`),
		});
		await expect(runningBridge({ port: other.port })).rejects.toThrow(
			other.vaultRoot.split("/").at(-1),
		);
	});

	it.each([0, 1.5, 70_000])("cannot be %d", async (port) => {
		await expect(runningBridge({ port })).rejects.toMatchObject({ code: "invalid_input" });
	});

	it("stays with its vault when two restart in the other order", async () => {
		const [one, two] = [await runningBridge(), await runningBridge()];
		const agents = [await one.connect(), await two.connect()];

		await Promise.all([one.stop(), two.stop()]);
		await runningBridge({ vaultRoot: two.vaultRoot });
		await runningBridge({ vaultRoot: one.vaultRoot });

		expect((await agents[0].call("sparks_status")).vaultRoot).toBe(one.vaultRoot);
		expect((await agents[1].call("sparks_status")).vaultRoot).toBe(two.vaultRoot);
	});
});

describe("stopping", () => {
	it.each(ERAS)("lets a %s client carry on after a reload that nobody waited for", async (era) => {
		const first = await runningBridge();
		const agent = await first.connect(WRITER.token, { era });

		await agent.call("sparks_status");
		void first.stop();
		const second = await runningBridge({ vaultRoot: first.vaultRoot, port: first.port });
		await agent.call("sparks_status");

		expect([first.calls.length, second.calls.length]).toEqual([1, 1]);
	});

	it("withdraws the address, closes every connection and frees the port", async () => {
		const bridge = await runningBridge();
		const idle = connectSocket(bridge.port, "127.0.0.1").on("error", () => undefined);
		const closed = new Promise((resolve) => idle.resume().on("close", resolve));

		await once(idle, "connect");
		expect(readBridgeAddress(bridge.vaultRoot)?.port).toBe(bridge.port);

		await bridge.stop();
		await closed;

		expect(readBridgeAddress(bridge.vaultRoot)).toBeUndefined();
		expect(await otherProgram(undefined, bridge.port)).toBe(bridge.port);
	});

	it("still delivers an answer that was about to come", async () => {
		const call = async () => {
			void bridge.stop();

			return { done: true };
		};

		const bridge = await runningBridge({ engine: { call } });

		expect(await (await bridge.connect()).call("sparks_log")).toEqual({ done: true });
	});
});
