import { PassThrough, pipeline, type Readable } from "node:stream";
import { InvalidArgumentError, type Command } from "commander";
import { version } from "../../../manifest.json";
import type { Caller, ToolSet } from "../../operations/operation";
import { clip } from "../../vault/wording";
import { allowOption, type AllowOptions } from "../allow-option";
import { AT_THE_TERMINAL, openVault } from "../open-vault";
import { commaSeparated, optionsOf, type SharedOptions } from "../options";
import { warn } from "../output";
import { answeringRepo } from "../repo-call";
import { closingAfter } from "../run-tool";
import type { VaultSession } from "../vault-session";

interface ServeOptions extends SharedOptions, AllowOptions {
	readonly readOnly?: boolean;
	readonly tools?: readonly ToolSet[];
}

const ALL_SETS = AT_THE_TERMINAL.toolSets;
const LONGEST_CLIENT_NAME = 60;

export function addServe(program: Command): void {
	program
		.command("serve")
		.description("serve the vault to an agent over MCP, on standard input and output")
		.option("--read-only", "offer only what changes nothing")
		.option("--tools <sets>", `the tool sets to offer (default: ${ALL_SETS.join(",")})`, toolSets)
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

	const close = async (): Promise<void> => (await opening?.catch(() => undefined))?.close();

	if (process.stdin.isTTY) warn("waiting for an MCP client on standard input; Ctrl+C stops");

	await closingAfter({ close }, () =>
		serveOverStdio({
			version,
			input: withFinalLineFeed(process.stdin),
			ownTools: [repoTool],
			call: answeringRepo(options, async (...call) => (await vault()).call(...call)),
			caller: (name) => callerNamed(name, options),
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
	const name = declared?.replace(/[\s\p{Cc}]+/gu, " ").trim();

	return {
		name: name ? clip(name, LONGEST_CLIENT_NAME) : "MCP client",
		access: options.readOnly ? "read" : "write",
		toolSets: options.tools ?? ALL_SETS,
		bounded: true,
	};
}

function toolSets(text: string): ToolSet[] {
	const names = new Set(commaSeparated(text));
	const sets = ALL_SETS.filter((set) => names.has(set));

	if (sets.length === 0 || sets.length < names.size) {
		throw new InvalidArgumentError(`The sets are ${ALL_SETS.join(" and ")}.`);
	}

	return sets;
}
