import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { publishBridgeAddress } from "../node/bridge-address";
import { realRoot } from "../node/disk-paths";
import { rememberVault } from "../node/known-vaults";
import { listenOnLoopback, LOOPBACK, type HttpHandler } from "../node/loopback-server";
import { randomBytesInHex } from "../node/secrets";
import type { Engine } from "../operations/engine";
import type { Caller } from "../operations/operation";
import type { ClientRoute } from "./client-route";
import { callerOf, type BridgeClient } from "./clients";
import { admitLocal, clientOf, refuse } from "./guards";
import { MEMORY_PATH, memoryRoute } from "./memory-route";
import { claimPort } from "./ports";
import { RELAY_PATH } from "./relay-protocol";
import { relayRoute } from "./relay-route";
import { createServer } from "./server";
import { LARGEST_REQUEST_BYTES, type CallTool } from "./tool-call";

export interface BridgeOptions {
	readonly engine: Pick<Engine, "call">;
	readonly vaultRoot: string;
	readonly version: string;
	/** Undefined picks a free one. Keep the port that comes back: clients are set up with it. */
	readonly port: number | undefined;
	/** Asked on every request, so that a new or revoked token counts at once. */
	readonly clients: () => readonly BridgeClient[];
	/** Told of each request that has a client's token, the greeting included. */
	readonly onRequest?: (client: BridgeClient) => void;
	/** Told of each call that the `sparks` command hands on. */
	readonly onRelayedCall?: (caller: Caller) => void;
}

export interface Bridge {
	readonly url: string;
	readonly port: number;
	/** Frees the port before it returns, and resolves when every connection is closed. */
	stop(): Promise<void>;
}

const MCP_PATH = "/mcp";

/** Serves MCP on the loopback address. It keeps no sessions, so clients outlive a restart. */
export async function startBridge(options: BridgeOptions): Promise<Bridge> {
	const root = realRoot(options.vaultRoot);
	const relayToken = randomBytesInHex(32);

	const callRelayed: CallTool = (tool, input, caller) => {
		options.onRelayedCall?.(caller);

		return options.engine.call(tool, input, caller);
	};

	const routes = new Map([
		[MCP_PATH, forClients(options, mcpRoute(options.version))],
		[MEMORY_PATH, forClients(options, memoryRoute)],
		[RELAY_PATH, relayRoute(relayToken, callRelayed)],
	]);

	const { port, server } = await claimPort(options.port, root, (candidate) =>
		listenOnLoopback(candidate, router(routes)),
	);

	rememberVault(root, port);
	const withdrawAddress = publishBridgeAddress(root, { port, relayToken });

	return {
		url: `http://${LOOPBACK}:${port}${MCP_PATH}`,
		port,
		stop() {
			withdrawAddress();

			return server.stop();
		},
	};
}

function router(routes: ReadonlyMap<string, HttpHandler>): HttpHandler {
	return async (request, response) => {
		if (!admitLocal(request, response)) return;

		const route = routes.get((request.url ?? "").replace(/\/?(\?.*)?$/, ""));
		if (!route) return refuse(response, 404, `Nothing is here. Sparks serves MCP at ${MCP_PATH}.`);

		await route(request, response);
	};
}

/** Puts a route behind the clients' tokens. */
function forClients(
	{ engine, clients, onRequest }: BridgeOptions,
	route: ClientRoute,
): HttpHandler {
	return async (request, response) => {
		const client = clientOf(request, clients());

		if (!client) {
			const advice = "Copy one from Sparks' settings in this vault, and send it as a bearer token.";

			return refuse(
				response,
				401,
				`The token is missing, or is not one of this vault's. ${advice}`,
			);
		}

		onRequest?.(client);

		const call: CallTool = (...toolCall) => engine.call(...toolCall);

		await route(request, response, { call, caller: callerOf(client) });
	};
}

function mcpRoute(version: string): ClientRoute {
	return async (request, response, { call, caller }) => {
		const limit = { maxRequestBodySize: LARGEST_REQUEST_BYTES };
		const serving = { version, call, caller: () => caller };
		const handler = createMcpHandler(() => createServer(serving), limit);

		await toNodeHandler(handler, limit)(request, response);
	};
}
