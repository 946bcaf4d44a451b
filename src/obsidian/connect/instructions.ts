import {
	AGENT_CLIENTS,
	type AgentClient,
	agentClient,
	type HttpServer,
	SERVER_NAME,
	type System,
} from "../../mcp/agent-clients";
import { configText, usualConfigPath } from "../../mcp/agent-config";
import type { ClientRecord } from "../bridge/bridge-store";

/** How a person gives an agent its token. */
export interface Instructions {
	/** What to do with the text. */
	readonly place: string;
	readonly caveat: string;
	/** What makes the agent call. */
	readonly start: string;
	text(server: HttpServer): string;
}

export function instructionsFor(client: ClientRecord, system: System): Instructions {
	const name = client.server ?? SERVER_NAME;
	const agent = agentOf(client);
	if (!agent?.httpEntry) return FOR_ANY_AGENT;

	const { config, httpEntry, httpCommand } = agent;
	const path = usualConfigPath(config, system);

	if (httpCommand) {
		return {
			place: "Run this in a terminal",
			caveat: `It saves the token in ${path}. Never share or commit it.`,
			start: `Start ${agent.name}, or restart it`,
			text: (server) => httpCommand(name, server),
		};
	}

	const merging =
		config.format === "toml"
			? "Put it at the end of the file."
			: `If the file has “${config.serversKey}” already, add only the “${name}” entry to it.`;

	// VS Code has a file for each profile, and starts a server only when asked.
	const isVsCode = agent.id === "vscode";

	return {
		place: isVsCode
			? "In VS Code, run “MCP: Open User Configuration” and add this"
			: `Add this to ${path}`,
		caveat: `${merging} It holds a token: never share or commit it.`,
		start: isVsCode
			? `Run “MCP: List Servers”, and start “${name}”`
			: `Start ${agent.name}, or restart it`,
		text: (server) => configText(config, name, httpEntry(server)),
	};
}

const FOR_ANY_AGENT: Instructions = {
	place: "Add a Streamable HTTP server with this address and header",
	caveat: "Use the agent’s own settings, not a project’s. Never share or commit the token.",
	start: "Start the agent, or restart it",
	text: ({ url, token }) => `${url}\nAuthorization: Bearer ${token}`,
};

/** A token with no agent on record is usually named after one. */
function agentOf({ agent, name }: ClientRecord): AgentClient | undefined {
	if (agent !== undefined) return agentClient(agent);

	return AGENT_CLIENTS.find((each) => name.toLowerCase().includes(each.name.toLowerCase()));
}
