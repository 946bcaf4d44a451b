import { describe, expect, it, vi } from "vitest";
import { relayOr } from "../../src/mcp/relay";
import { PROOF_HEADER } from "../../src/mcp/relay-protocol";
import { publishBridgeAddress, readBridgeAddress } from "../../src/node/bridge-address";
import { SparksError } from "../../src/vault/errors";
import { scratchFolder } from "../node/scratch";
import { otherProgram, runningBridge } from "./running-bridge";

const AGENT = { name: "Agent", access: "write", toolSets: ["wiki"], bounded: true } as const;

function relayTo(vaultRoot: string) {
	const onFolder = vi.fn(async () => "from the folder");

	return { call: relayOr(vaultRoot, onFolder), onFolder };
}

/** A bridge that goes away while it is running the call. */
async function dyingBridge() {
	const call = vi.fn(() => {
		void bridge.stop();

		return new Promise(() => undefined);
	});

	const bridge = await runningBridge({ engine: { call } });

	return { ...bridge, call };
}

describe("the relay", () => {
	it("passes on the call with its caller's name and limits", async () => {
		const bridge = await runningBridge({ clients: () => [] });
		const caller = { ...AGENT, access: "read" } as const;
		const input = { path: "待整理 😀".repeat(50_000) };

		const result = await relayTo(bridge.vaultRoot).call("sparks_read", input, caller);

		expect(result).toEqual({ vaultRoot: bridge.vaultRoot, input });
		expect(bridge.calls).toEqual([{ tool: "sparks_read", input, caller }]);
	});

	it("brings back a failure whole, and does not try the folder", async () => {
		const failure = new SparksError("not_found", "No such page.", { candidates: ["A"] });
		const bridge = await runningBridge({ engine: { call: () => Promise.reject(failure) } });
		const { call, onFolder } = relayTo(bridge.vaultRoot);

		await expect(call("sparks_read", {}, AGENT)).rejects.toMatchObject({
			code: "not_found",
			message: "No such page.",
			details: { candidates: ["A"] },
		});
		expect(onFolder).not.toHaveBeenCalled();
	});

	it("chooses anew for each call", async () => {
		const vaultRoot = scratchFolder();
		const { call } = relayTo(vaultRoot);

		expect(await call("sparks_log", {}, AGENT)).toBe("from the folder");

		const bridge = await runningBridge({ vaultRoot });
		expect(await call("sparks_log", {}, AGENT)).toEqual({ vaultRoot, input: {} });

		await bridge.stop();
		expect(await call("sparks_log", {}, AGENT)).toBe("from the folder");
	});
});

describe("falling back to the folder", () => {
	it("happens when a crash left an address that nothing listens on", async () => {
		const bridge = await runningBridge();
		const address = readBridgeAddress(bridge.vaultRoot);

		await bridge.stop();
		publishBridgeAddress(bridge.vaultRoot, address);

		expect(await relayTo(bridge.vaultRoot).call("sparks_log", {}, AGENT)).toBe("from the folder");
	});

	it("happens when another vault's bridge has the port", async () => {
		const other = await runningBridge();
		const vaultRoot = scratchFolder();

		publishBridgeAddress(vaultRoot, { port: other.port, relayToken: "of a run that has ended" });

		expect(await relayTo(vaultRoot).call("sparks_log", {}, AGENT)).toBe("from the folder");
		expect(other.calls).toEqual([]);
	});

	it.each([
		["answers with a false proof", true],
		["never answers", false],
	])("gives nothing away to a program on the port that %s", async (_case, answers) => {
		const vaultRoot = scratchFolder();
		let heard = "";
		let hungUp = false;

		const port = await otherProgram((request, response) => {
			const echoed = request.headers.authorization.replace("Bearer ", "");

			heard += request.rawHeaders.join(" ");
			request.on("data", (chunk) => (heard += chunk));
			request.socket.on("close", () => (hungUp = true));
			if (answers) response.writeHead(200, { [PROOF_HEADER]: echoed }).flushHeaders();
		});

		publishBridgeAddress(vaultRoot, { port, relayToken: "private-token" });
		const result = await relayTo(vaultRoot).call("sparks_log", { text: "private words" }, AGENT);
		await vi.waitUntil(() => hungUp, 20_000);

		expect(result).toBe("from the folder");
		expect(heard).not.toMatch(/private|sparks_log/);
	});

	it.each([
		["a tool", "sparks_newer", AGENT],
		["a limit", "sparks_log", { ...AGENT, newerLimit: 1 }],
	])("happens when the plugin is too old to know %s", async (_case, tool, caller) => {
		const bridge = await runningBridge();

		expect(await relayTo(bridge.vaultRoot).call(tool, {}, caller)).toBe("from the folder");
		expect(bridge.calls).toEqual([]);
	});

	it.each(["sparks_read", "sparks_proposals"])(
		"happens when the answer to a read is lost: %s",
		async (tool) => {
			const bridge = await dyingBridge();

			expect(await relayTo(bridge.vaultRoot).call(tool, {}, AGENT)).toBe("from the folder");
			expect(bridge.call).toHaveBeenCalledOnce();
		},
	);

	it("does not happen when the answer to a write is lost, so an append is made once", async () => {
		const bridge = await dyingBridge();
		const { call, onFolder } = relayTo(bridge.vaultRoot);

		await expect(call("sparks_log", {}, AGENT)).rejects.toMatchObject({ code: "outcome_unknown" });
		expect(bridge.call).toHaveBeenCalledOnce();
		expect(onFolder).not.toHaveBeenCalled();
	});
});
