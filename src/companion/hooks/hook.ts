import { agentClient } from "../../mcp/agent-clients";
import { ALL_PROJECTS } from "../../memory/learnings/project-name";
import { connectionOf, type Connection } from "../connect/connections";
import { projectOf } from "../project";
import type { HookEvent } from "./events";
import type { HookHost } from "./hosts";
import type { HookInput } from "./input";

/** One run of a hook. */
export interface Hook {
	readonly host: HookHost;
	readonly input: HookInput;
	/** The vault's real path. */
	readonly root: string;
	/** Where the agent is working. */
	readonly folder: string;
}

export interface Reply {
	/** For the person. */
	readonly message?: string;
	/** For the agent. */
	readonly context?: string;
}

export function projectAt({ folder, root }: Hook): string {
	return projectOf(folder, root)?.name ?? ALL_PROJECTS;
}

/** What the person chose for one vault does not hold for another. */
export function choicesFor({ host, root }: Pick<Hook, "host" | "root">): Connection | undefined {
	const connection = connectionOf(host.id);

	return connection?.vault === root ? connection : undefined;
}

export function agentOf(hook: Pick<Hook, "host" | "root">): string {
	return choicesFor(hook)?.name ?? agentClient(hook.host.id)?.name ?? hook.host.id;
}

/** Only the keys that all three hosts know, since Codex refuses any other. */
export function outputFor(host: HookHost, event: HookEvent, { message, context }: Reply): string {
	if (!message && !context) return "";

	const hookSpecificOutput = context
		? { hookEventName: host.events[event], additionalContext: context }
		: undefined;

	return `${JSON.stringify({ systemMessage: message, hookSpecificOutput })}\n`;
}
