import { InvalidArgumentError, Option } from "commander";
import { AGENT_CLIENTS, type AgentClient } from "../mcp/agent-clients";
import type { ToolSet } from "../operations/operation";
import { AT_THE_TERMINAL } from "./open-vault";
import { commaSeparated } from "./options";

export const ALL_SETS = AT_THE_TERMINAL.toolSets;
export const CLIENT_IDS = AGENT_CLIENTS.map(({ id }) => id).join(", ");
export const LONGEST_CLIENT_NAME = 60;

/** By its id or its name, so `gemini-cli` and `"VS Code"` will do. */
export function knownClient(text: string): AgentClient {
	const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
	const client = AGENT_CLIENTS.find(({ id, name }) => [id, name].map(bare).includes(bare(text)));

	if (!client) throw new InvalidArgumentError(`The clients are ${CLIENT_IDS}.`);

	return client;
}

export function clientOption(description: string): Option {
	return new Option("--client <client>", description).argParser(knownClient);
}

export function onOneLine(name: string): string {
	return name.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function agentName(text: string): string {
	const name = onOneLine(text);
	if (name !== "" && name.length <= LONGEST_CLIENT_NAME) return name;

	throw new InvalidArgumentError(`It must have 1 to ${LONGEST_CLIENT_NAME} characters.`);
}

export function toolSets(text: string): ToolSet[] {
	const names = new Set(commaSeparated(text));
	const sets = ALL_SETS.filter((set) => names.has(set));

	if (sets.length === 0 || sets.length < names.size) {
		throw new InvalidArgumentError(`The sets are ${ALL_SETS.join(" and ")}.`);
	}

	return sets;
}
