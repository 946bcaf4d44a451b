import { rmSync } from "node:fs";
import { join } from "node:path";
import { AGENT_CLIENTS, type AgentId } from "../../mcp/agent-clients";
import { readRecord, sparksHome, writeRecord } from "../../node/home";
import { compareText } from "../../vault/paths";

/** What `sparks connect` keeps in the Sparks home. An agent's limits are in its own settings. */
export interface Connection {
	readonly vault: string;
	/** What the agent is called in the history, and by identities and signals. */
	readonly name: string;
	readonly save_sessions: boolean;
	/** Whether the facts that a saved session proposes are added unasked. */
	readonly add_facts: boolean;
	readonly time: string;
}

/** How saving a session ended. It runs detached, where it can tell nobody. */
export interface LastSave {
	readonly time: string;
	readonly path?: string;
	readonly proposed?: number;
	readonly error?: string;
	/** Whether a session start has shown it. */
	readonly told?: boolean;
}

/** Each has a file of its own, because different processes write them. */
const PARTS = ["connection", "first-call", "last-save"] as const;

function pathOf(client: AgentId, part: (typeof PARTS)[number]): string {
	return join(sparksHome(), "agents", client, `${part}.json`);
}

export function connectionOf(client: AgentId): Connection | undefined {
	const { vault, name, time, ...choices } = readRecord(pathOf(client, "connection")) ?? {};

	if (typeof vault !== "string" || typeof name !== "string") return undefined;

	return {
		vault,
		name,
		save_sessions: choices.save_sessions === true,
		add_facts: choices.add_facts === true,
		time: String(time),
	};
}

/** The latest first. */
export function connections(): Connection[] {
	return AGENT_CLIENTS.flatMap(({ id }) => connectionOf(id) ?? []).sort((a, b) =>
		compareText(b.time, a.time),
	);
}

export function recordConnection(client: AgentId, connection: Omit<Connection, "time">): void {
	if (connectionOf(client)?.vault !== connection.vault) forgetConnection(client);

	writeRecord(pathOf(client, "connection"), { ...connection, time: new Date().toISOString() });
}

export function forgetConnection(client: AgentId): void {
	for (const part of PARTS) rmSync(pathOf(client, part), { force: true });
}

export function firstCallOf(client: AgentId): string | undefined {
	return readRecord(pathOf(client, "first-call"))?.time as string | undefined;
}

/** Never fails: a call does not depend on being noted. */
export function noteFirstCall(client: AgentId): void {
	try {
		if (!firstCallOf(client))
			writeRecord(pathOf(client, "first-call"), { time: new Date().toISOString() });
	} catch {
		// The home is read-only.
	}
}

export function lastSaveOf(client: AgentId): LastSave | undefined {
	return readRecord(pathOf(client, "last-save")) as LastSave | undefined;
}

export function noteSave(client: AgentId, save: LastSave): void {
	try {
		writeRecord(pathOf(client, "last-save"), { ...save });
	} catch {
		// The home is read-only.
	}
}
