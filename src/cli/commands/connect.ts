import { Option, type Command } from "commander";
import type { Choices } from "../../companion/connect/connect";
import { AGENT_CLIENTS, type AgentClient } from "../../mcp/agent-clients";
import { SparksError } from "../../vault/errors";
import { agentName, ALL_SETS, CLIENT_IDS, knownClient, toolSets } from "../agent-options";
import { findRoot } from "../open-vault";
import { optionsOf, type SharedOptions } from "../options";
import { present } from "../output";
import { checkLines, connectedLines, removedLines } from "./connect-text";

interface ConnectOptions extends Choices, SharedOptions {
	readonly check?: boolean;
	readonly remove?: boolean;
}

const SETTING_UP = ["name", "readOnly", "tools", "hooks", "saveSessions", "addFacts"] as const;

export function addConnect(program: Command): void {
	const instead = (flag: string, description: string, others: string[] = []): Option =>
		new Option(flag, description).conflicts([...SETTING_UP, ...others]);

	program
		.command("connect")
		.description("set up an agent to use the vault, or see which are connected")
		.argument("[client]", CLIENT_IDS, knownClient)
		.option("--name <name>", "what to call the agent in the history", agentName)
		.option("--read-only", "offer only what changes nothing")
		.option("--no-read-only", "let it write again")
		.option("--tools <sets>", `the tool sets to offer (default: ${ALL_SETS.join(",")})`, toolSets)
		.option("--hooks", "hand it memory through its hooks (the default, where it has them)")
		.option("--no-hooks", "set up the server alone")
		.option("--save-sessions", "save each session's transcript in the vault, and propose facts")
		.option("--no-save-sessions", "stop that (the default)")
		.option("--add-facts", "save sessions, and add their facts without asking")
		.option("--no-add-facts", "only propose them (the default)")
		.option("--force", 'replace or remove a server called "sparks" that was set up another way')
		.option("--dry-run", "say what would change, and write nothing")
		.addOption(instead("--remove", "take the server and the hooks out of the agent's settings"))
		.addOption(instead("--check", "say whether it is set up, and has called", ["remove"]))
		.action((client: AgentClient | undefined, _options, command: Command) =>
			run(client, optionsOf<ConnectOptions>(command)),
		);
}

async function run(client: AgentClient | undefined, options: ConnectOptions): Promise<void> {
	if (!client && (options.remove || SETTING_UP.some((key) => options[key] !== undefined)))
		throw new SparksError("invalid_input", `Name a client: ${CLIENT_IDS}.`);

	if (!client || options.check) return show(client, options);

	const { connect, disconnect } = await import("../../companion/connect/connect");

	if (options.remove) return present(await disconnect(client, options), options.json, removedLines);

	const root = await findRoot(options, client.id);

	present(await connect(client, root, options), options.json, connectedLines);
}

async function show(client: AgentClient | undefined, { json }: ConnectOptions): Promise<void> {
	const { check } = await import("../../companion/connect/check");
	const clients = (client ? [client] : AGENT_CLIENTS).map(check);

	present({ clients }, json, () => clients.flatMap(checkLines));

	if (client && clients.some(({ state }) => state === "broken" || state === "not_set_up"))
		process.exitCode = 1;
}
