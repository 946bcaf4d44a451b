import {
	CLIENT_INFO_META_KEY,
	McpServer,
	ProtocolError,
	ProtocolErrorCode,
	type ServerContext,
} from "@modelcontextprotocol/server";
import { OPERATIONS } from "../operations/catalogue";
import { isOffered, type Caller, type Operation } from "../operations/operation";
import { clip } from "../vault/wording";
import { getPrompt, listPrompts } from "./prompts/serve-prompts";
import type { CallTool } from "./tool-call";
import { toolOf } from "./tool-list";
import { failureResult, successResult } from "./tool-result";

export interface ServerOptions {
	readonly version: string;
	readonly call: CallTool;
	/** Those that `call` answers besides the catalogue's. */
	readonly ownTools?: readonly Operation[];
	/** Given the name that the client declares, which nothing vouches for. */
	caller(declaredName: string | undefined): Caller;
}

const INSTRUCTIONS =
	"Sparks keeps an LLM wiki in a Markdown vault: you write the pages, and it does the bookkeeping. " +
	"Call sparks_describe before anything else. It gives this vault's layout, its rules and the steps of an ingest.";

/**
 * One instance serves one HTTP request or one stdio connection, in either protocol era.
 *
 * The handlers are set directly, because `registerTool` would have the SDK check arguments, and
 * answer bad ones in plain text where the engine gives a failure with a code.
 */
export function createServer(options: ServerOptions): McpServer {
	const info = { name: "sparks", title: "Sparks", version: options.version };
	const mcp = new McpServer(info, { instructions: INSTRUCTIONS });
	const tools = [...OPERATIONS, ...(options.ownTools ?? [])];
	const callerOf = (context: ServerContext): Caller => options.caller(declaredName(mcp, context));

	mcp.server.registerCapabilities({ tools: {}, prompts: {} });

	mcp.server.setRequestHandler("tools/list", (_request, context) => {
		const caller = callerOf(context);

		return { tools: tools.filter((operation) => isOffered(operation, caller)).map(toolOf) };
	});

	mcp.server.setRequestHandler("tools/call", async ({ params }, context) => {
		if (!tools.some(({ name }) => name === params.name)) {
			const message = `There is no tool named ${clip(params.name)}.`;

			throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
		}

		return options
			.call(params.name, params.arguments ?? {}, callerOf(context))
			.then(successResult, failureResult);
	});

	mcp.server.setRequestHandler("prompts/list", (_request, context) => ({
		prompts: listPrompts(callerOf(context)),
	}));

	mcp.server.setRequestHandler("prompts/get", ({ params }, context) =>
		getPrompt(params.name, params.arguments ?? {}, callerOf(context), options.call),
	);

	return mcp;
}

/** A 2026 client names itself in each request, and a 2025 client once, when it connects. */
function declaredName(mcp: McpServer, context: ServerContext): string | undefined {
	const envelope: Record<string, unknown> = context.mcpReq.envelope ?? {};
	const connection: { getClientVersion(): unknown } = mcp.server;
	const client = envelope[CLIENT_INFO_META_KEY] ?? connection.getClientVersion();

	return (client as { name: string } | undefined)?.name;
}
