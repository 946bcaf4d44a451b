import { PassThrough, pipeline, type Readable } from "node:stream";
import type { Command } from "commander";
import { version } from "../../../manifest.json";
import { noteFirstCall } from "../../companion/connect/connections";
import type { AgentClient } from "../../mcp/agent-clients";
import type { CallTool } from "../../mcp/tool-call";
import type { Caller, ToolSet } from "../../operations/operation";
import { clip } from "../../vault/wording";
import {
	agentName,
	ALL_SETS,
	clientOption,
	LONGEST_CLIENT_NAME,
	onOneLine,
	toolSets,
} from "../agent-options";
import { allowOption, type AllowOptions } from "../allow-option";
import { openVault } from "../open-vault";
import { optionsOf, type SharedOptions } from "../options";
import { warn } from "../output";
import { answeringRepo } from "../repo-call";
import { closingAfter } from "../run-tool";
import type { VaultSession } from "../vault-session";

interface ServeOptions extends SharedOptions, AllowOptions {
	readonly client?: AgentClient;
	readonly name?: string;
	readonly readOnly?: boolean;
	readonly tools?: readonly ToolSet[];
}

export function addServe(program: Command): void {
	program
		.command("serve")
		.description("serve the vault to an agent over MCP, on standard input and output")
		.option("--read-only", "offer only what changes nothing")
		.option("--tools <sets>", `the tool sets to offer (default: ${ALL_SETS.join(",")})`, toolSets)
		.option("--name <name>", "what to call the agent (default: what it calls itself)", agentName)
		.addOption(clientOption("the agent that sparks connect set up, whose first call is then noted"))
		.addOption(allowOption())
		.action((_options, command: Command) => serve(optionsOf<ServeOptions>(command)));
}

async function serve(options: ServeOptions): Promise<void> {
	const { serveOverStdio } = await import("../../mcp/stdio");
	const { repoTool } = await import("../../companion/repo/repo-tool");
	let opening: Promise<VaultSession> | undefined;

	// The vault is looked for until it is found, so `sparks init` needs no restart of the agent.
	const vault = (): Promise<VaultSession> =>
		(opening ??= openVault({ ...options, watch: true }).catch((error: unknown) => {
			opening = undefined;

			throw error;
		}));

	const answer = answeringRepo(options, async (...call) => (await vault()).call(...call));

	const call: CallTool = (...request) => {
		if (options.client) noteFirstCall(options.client.id);

		return answer(...request);
	};

	const close = async (): Promise<void> => (await opening?.catch(() => undefined))?.close();

	if (process.stdin.isTTY) warn("waiting for an MCP client on standard input; Ctrl+C stops");

	await closingAfter({ close }, () =>
		serveOverStdio({
			version,
			input: withFinalLineFeed(process.stdin),
			ownTools: [repoTool],
			call,
			caller: (name) => callerNamed(options.name ?? name, options),
			onError: (error) => warn(error.message),
		}),
	);

	// The transport also ends when the output breaks, and open input would keep the process alive.
	process.stdin.destroy();
}

/** A script's last request often has none, and the SDK would drop it without a word. */
function withFinalLineFeed(input: Readable): Readable {
	const ended = new PassThrough({ flush: (done) => done(null, "\n") });

	// A failure of the input reaches the reader as an error of `ended`.
	return pipeline(input, ended, () => undefined);
}

function callerNamed(declared: string | undefined, options: ServeOptions): Caller {
	const name = onOneLine(declared ?? "");

	return {
		name: name ? clip(name, LONGEST_CLIENT_NAME) : "MCP client",
		access: options.readOnly ? "read" : "write",
		toolSets: options.tools ?? ALL_SETS,
		bounded: true,
	};
}
