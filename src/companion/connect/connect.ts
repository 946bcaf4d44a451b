import { SERVER_NAME, type AgentClient, type AgentId } from "../../mcp/agent-clients";
import { SparksError } from "../../vault/errors";
import { AgentSettings, type FileOutcome } from "./agent-settings";
import { connectionOf, forgetConnection, recordConnection, type Connection } from "./connections";
import { hooksIn, removeHooks, setHooks } from "./hook-entries";
import { removeServer, serverIn, setServer } from "./server-entry";

/** What is left out stays as it was, so that changing one choice never lifts a limit. */
export interface Choices {
	readonly name?: string;
	readonly readOnly?: boolean;
	readonly tools?: readonly string[];
	readonly hooks?: boolean;
	readonly saveSessions?: boolean;
	readonly addFacts?: boolean;
	/** Also replace or remove an entry of our name that runs something else. */
	readonly force?: boolean;
	readonly dryRun?: boolean;
}

export interface Changed {
	readonly client: AgentId;
	readonly dry_run: boolean;
	readonly files: readonly FileOutcome[];
	/** Whether an entry of our name that runs something else was left alone. */
	readonly kept_other_server: boolean;
}

export interface Connected extends Changed, Omit<Connection, "time"> {
	/** Absent when another entry was kept. */
	readonly server?: {
		readonly command: string[];
		readonly read_only: boolean;
		readonly tools?: string;
	};
	/** The host's names for the events. */
	readonly hooks: readonly string[];
}

export async function connect(
	client: AgentClient,
	vault: string,
	choices: Choices,
): Promise<Connected> {
	const settings = new AgentSettings(client);
	const found = serverIn(settings.servers, client);
	const own = found === "foreign" ? undefined : found;
	const keepsOther = found === "foreign" && !choices.force;
	const earlier = connectionOf(client.id);
	const name = choices.name ?? own?.name ?? earlier?.name ?? client.name;
	const readOnly = choices.readOnly ?? own?.readOnly ?? false;
	const tools = choices.tools?.join(",") ?? own?.tools;

	if (keepsOther && (readOnly || tools || !settings.hooks)) throw takenName(settings);

	const command = keepsOther
		? undefined
		: setServer(settings.servers, client, {
				vault,
				name,
				readOnly,
				tools,
				others: own?.others ?? [],
			});
	const hooks = planHooks(settings, vault, choices, {
		tools,
		earlier: earlier && own?.tools,
		isNew: !earlier,
	});

	// Agreeing to keep transcripts in one vault is not agreeing to keep them in another.
	const agreed = earlier?.vault === vault && hooks.length > 0 ? earlier : undefined;
	const saves = choices.saveSessions ?? (choices.addFacts || agreed?.save_sessions) ?? false;
	const adds = saves && (choices.addFacts ?? agreed?.add_facts ?? false);
	const connection = { vault, name, save_sessions: saves, add_facts: adds };

	if (saves && hooks.length === 0) throw needsHooks(client, settings);
	if (!choices.dryRun) await settings.save(() => recordConnection(client.id, connection));

	return {
		...changed(client, settings, choices, keepsOther),
		...connection,
		server: command && { command, read_only: readOnly, tools },
		hooks,
	};
}

/** It needs no vault, which may be gone. */
export async function disconnect(client: AgentClient, choices: Choices): Promise<Changed> {
	const settings = new AgentSettings(client);
	const found = serverIn(settings.servers, client);
	const keepsOther = found === "foreign" && !choices.force;

	if (settings.hooks) removeHooks(settings.hooks.file, settings.hooks.host);
	if (found && !keepsOther) removeServer(settings.servers, client);
	if (!choices.dryRun) await settings.save(() => forgetConnection(client.id));

	return changed(client, settings, choices, keepsOther);
}

/** Hooks hand over memory, so an agent that may not use the memory tools gets none. */
function planHooks(
	{ hooks }: AgentSettings,
	vault: string,
	choices: Choices,
	{ tools, earlier, isNew }: { tools?: string; earlier?: string; isNew: boolean },
): string[] {
	if (!hooks) return [];

	const hasMemory = (sets?: string): boolean => sets?.includes("memory") ?? true;
	const wereDeclined = !isNew && hasMemory(earlier) && hooksIn(hooks.file, hooks.host).length === 0;

	if (choices.hooks && !hasMemory(tools))
		throw new SparksError(
			"invalid_input",
			"Hooks hand over memory. Add memory to --tools, or leave out --hooks.",
		);

	if (choices.hooks ?? (hasMemory(tools) && !wereDeclined)) setHooks(hooks.file, hooks.host, vault);
	else removeHooks(hooks.file, hooks.host);

	return hooksIn(hooks.file, hooks.host).map((event) => hooks.host.events[event]);
}

function changed(
	{ id }: AgentClient,
	settings: AgentSettings,
	{ dryRun = false }: Choices,
	keptOther: boolean,
): Changed {
	return { client: id, dry_run: dryRun, files: settings.outcomes, kept_other_server: keptOther };
}

function takenName({ servers }: AgentSettings): SparksError {
	return new SparksError(
		"conflict",
		`${servers.path} already has a server called "${SERVER_NAME}" that sparks connect did not set up. Nothing was changed. To replace it, add --force.`,
	);
}

function needsHooks({ name }: AgentClient, { hooks }: AgentSettings): SparksError {
	const remedy = hooks ? "Add --hooks, with memory among --tools." : `Sparks has none for ${name}.`;

	return new SparksError("invalid_input", `Sessions are saved by a hook. ${remedy}`);
}
