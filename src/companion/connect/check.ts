import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { AgentClient, AgentId } from "../../mcp/agent-clients";
import { messageOf } from "../../vault/errors";
import { HOOK_EVENTS } from "../hooks/events";
import { AgentSettings } from "./agent-settings";
import { connectionOf, firstCallOf, lastSaveOf, type LastSave } from "./connections";
import { hooksIn } from "./hook-entries";
import { serverIn } from "./server-entry";

export interface Check {
	readonly client: AgentId;
	/** `waiting` is for the agent's first call. `other` is an entry that `connect` did not write. */
	readonly state: "connected" | "waiting" | "other" | "not_set_up" | "broken";
	readonly problem?: string;
	readonly vault?: string;
	readonly read_only?: boolean;
	readonly tools?: string;
	readonly hooks?: readonly string[];
	readonly save_sessions?: boolean;
	readonly first_call?: string;
	readonly last_save?: LastSave;
}

/** What an agent's settings say now, and whether it has called. It starts nothing. */
export function check(client: AgentClient): Check {
	try {
		return checked(client, new AgentSettings(client));
	} catch (error) {
		return { client: client.id, state: "broken", problem: messageOf(error) };
	}
}

function checked(client: AgentClient, { servers, hooks }: AgentSettings): Check {
	const { id } = client;
	const server = serverIn(servers, client);
	const events = hooks ? hooksIn(hooks.file, hooks.host) : [];

	const ofHooks = {
		hooks: events.flatMap((event) => hooks?.host.events[event] ?? []),
		save_sessions: connectionOf(id)?.save_sessions ?? false,
		last_save: lastSaveOf(id),
	};

	if (typeof server !== "object")
		return { client: id, state: server ? "other" : "not_set_up", ...ofHooks };

	const { vault, programs, readOnly, tools } = server;
	const gone = [...programs, vault].find((path) => path && isAbsolute(path) && !existsSync(path));
	const lacksHook = events.length > 0 && events.length < HOOK_EVENTS.length;
	const fault = gone ? `${gone} is no longer there` : lacksHook && "A hook is missing";
	const first_call = firstCallOf(id);
	const state = first_call ? "connected" : "waiting";

	return {
		client: id,
		state: fault ? "broken" : state,
		problem: fault ? `${fault}. Run "sparks connect ${id}" again.` : undefined,
		vault,
		read_only: readOnly,
		tools,
		first_call,
		...ofHooks,
	};
}
