import { type AgentClient, SERVER_NAME } from "../../mcp/agent-clients";
import { serverNameOf } from "../../mcp/agent-config";
import type { BridgeStore, ClientRecord, ClientTerms } from "../bridge/bridge-store";
import type { Connecting } from "./open-connect";

/** Any agent that is not in the table. */
export const OTHER_AGENT = { id: "other", name: "Another agent" } as const;

export type Choice = AgentClient | typeof OTHER_AGENT;

/** The name and limits that a token for this agent gets, unless the person changes them. */
export function proposedTerms(store: BridgeStore, choice: Choice): ClientTerms {
	const unused = unusedClient(store, choice);
	if (unused) return { name: unused.name, access: unused.access, toolSets: unused.toolSets };

	const taken = new Set(store.settings.clients.map(({ name }) => name.toLowerCase()));
	const stem = choice === OTHER_AGENT ? "My agent" : choice.name;
	let name = stem;

	for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`;

	return { name, access: "write", toolSets: ["wiki", "memory"] };
}

/** Gives the agent a token. A second try takes up the first one's, so that none is left lying. */
export async function grant(
	connecting: Connecting,
	choice: Choice,
	terms: ClientTerms,
): Promise<ClientRecord> {
	const { store } = connecting.bridge;
	const unused = unusedClient(store, choice);

	if (unused?.name === terms.name.trim()) return store.editClient(unused.id, terms);

	return store.addClient({ ...terms, agent: choice.id, server: await serverName(connecting) });
}

function unusedClient(store: BridgeStore, { id }: Choice): ClientRecord | undefined {
	return store.settings.clients.find(
		(client) => client.agent === id && client.lastUsed === undefined && store.tokenOf(client),
	);
}

/** An agent's configuration is common to all vaults, so only the first can have the plain name. */
async function serverName({ app, bridge, runtime }: Connecting): Promise<string> {
	const inUse = bridge.store.settings.clients.find(({ server }) => server)?.server;
	if (inUse) return inUse;

	const { root } = (await runtime.session()).host.vault;
	const { knownVaults } = await import("../../node/known-vaults");
	const hasRival = knownVaults().some((vault) => vault.port !== undefined && vault.root !== root);

	return hasRival ? serverNameOf(app.vault.getName()) : SERVER_NAME;
}
