import { createServer, request, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readAll } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { startBridge, type BridgeOptions } from "../../src/mcp/bridge";
import type { BridgeClient } from "../../src/mcp/clients";
import { scratchFolder } from "../node/scratch";
import { connectHttp, type ConnectOptions } from "../support/mcp-client";

export const WRITER: BridgeClient = {
	name: "Writer",
	token: "writer-token",
	access: "write",
	toolSets: ["wiki", "memory"],
};

/** A bridge that stops with the test. Unless it is given an engine, each call answers with itself. */
export async function runningBridge(options: Partial<BridgeOptions> = {}) {
	const vaultRoot = options.vaultRoot ?? scratchFolder();
	const calls = [];

	const echo = async (tool, input, caller) => {
		calls.push({ tool, input, caller });

		return { vaultRoot, input };
	};

	const defaults = { engine: { call: echo }, version: "1.2.3", clients: () => [WRITER] };
	const bridge = await startBridge({ ...defaults, vaultRoot, port: undefined, ...options });

	onTestFinished(() => bridge.stop());

	async function connect(token = WRITER.token, how: ConnectOptions = {}) {
		const connection = await connectHttp(bridge.url, token, how);

		onTestFinished(() => connection.close());

		return connection;
	}

	return { ...bridge, vaultRoot, calls, connect };
}

/** Some other program that listens on this machine. It gives its port. */
export async function otherProgram(listener?: RequestListener, port = 0): Promise<number> {
	const server = createServer(listener);

	await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
	onTestFinished(() => void server.close().closeAllConnections());

	return (server.address() as AddressInfo).port;
}

export function toolCall(name: string, input: object = {}): Buffer {
	const params = { name, arguments: input };

	return Buffer.from(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));
}

/** A POST with full control of its headers and chunks, which `fetch` does not give. */
export function post(url: string, headers: object, ...chunks: Buffer[]) {
	const usual = {
		"content-type": "application/json",
		accept: "application/json, text/event-stream",
	};

	return new Promise<{ status: number; headers: object; text: string }>((resolve, reject) => {
		const outgoing = request(url, { method: "POST", headers: { ...usual, ...headers } });

		const sendNext = () => {
			if (chunks.length === 0) outgoing.end();
			else outgoing.write(chunks.shift(), () => setTimeout(sendNext, 10));
		};

		outgoing.on("error", reject).on("response", (response) => {
			const { statusCode: status, headers } = response;

			readAll(response).then((text) => resolve({ status, headers, text }), reject);
		});

		sendNext();
	});
}
