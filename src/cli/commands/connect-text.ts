import type { Check } from "../../companion/connect/check";
import type { Changed, Connected } from "../../companion/connect/connect";
import { agentClient, SERVER_NAME, type AgentId } from "../../mcp/agent-clients";
import { section } from "../output";

const KEPT_OTHER = `The server called "${SERVER_NAME}" was set up another way, and was left as it is.`;

export function connectedLines(result: Connected): string[] {
	const { client, dry_run, vault, server, hooks } = result;
	const trust = client === "codex" && hooks.length > 0 ? ", and trust the hooks under /hooks" : "";
	const next = `Restart ${nameOf(client)}${trust}. "sparks connect ${client} --check" shows when it has called.`;

	return [
		`${dry_run ? "Would set up" : "Set up"} ${nameOf(client)} for ${vault}`,
		...(server
			? [`  server: ${server.command.map(quoted).join(" ")}`, `  access: ${accessOf(server)}`]
			: [`  ${KEPT_OTHER} --force replaces it.`]),
		`  hooks: ${hooks.join(", ") || "none"}`,
		...(hooks.length > 0 ? [`  sessions: ${savingOf(result)}`] : []),
		...fileLines(result),
		...(dry_run ? [] : ["", next]),
	];
}

export function removedLines(result: Changed): string[] {
	const { client, dry_run, files, kept_other_server } = result;
	const other = kept_other_server
		? [
				"",
				`${KEPT_OTHER} --force removes it. If it has a token, revoke that in the plugin's settings.`,
			]
		: [];

	if (files.every(({ change }) => change === "unchanged"))
		return [`There is nothing to remove from ${nameOf(client)}.`, ...other];

	return [
		`${dry_run ? "Would remove" : "Removed"} Sparks from ${nameOf(client)}`,
		...fileLines(result),
		...other,
		...(dry_run
			? []
			: ["", `Restart ${nameOf(client)}: until then it keeps the server that it has started.`]),
	];
}

export function checkLines(check: Check): string[] {
	const { client, state, vault, hooks = [], first_call, last_save } = check;
	const saved = last_save?.error ? `failed: ${last_save.error}` : last_save?.path;

	const states = {
		connected: `connected, since its first call at ${timeOf(first_call)}`,
		waiting: "set up, and waiting for its first call",
		other: `has a server called "${SERVER_NAME}" that was set up another way`,
		not_set_up: `not set up. Run "sparks connect ${client}"`,
		broken: check.problem,
	};

	return [
		`${nameOf(client)}: ${states[state]}`,
		...(vault ? [`  vault: ${vault}`, `  access: ${accessOf(check)}`] : []),
		...(hooks.length > 0
			? [
					`  hooks: ${hooks.join(", ")}`,
					`  sessions: ${check.save_sessions ? "saved" : "not saved"}`,
				]
			: []),
		...(saved ? [`  last saved, at ${timeOf(last_save?.time)}: ${saved}`] : []),
	];
}

function fileLines({ files, dry_run }: Changed): string[] {
	const lines = files.map(({ change, path }) => `${change}: ${path}`);

	return section(dry_run ? "Files, had this not been a dry run:" : "Files:", lines);
}

function accessOf({ read_only, tools }: Pick<Check, "read_only" | "tools">): string {
	return `${read_only ? "read only" : "read and write"}, with the ${(tools ?? "wiki,memory").replace(",", " and ")} tools`;
}

function savingOf({ save_sessions, add_facts }: Connected): string {
	if (!save_sessions) return "not saved (--save-sessions turns that on)";

	return `saved in the vault, and their facts ${add_facts ? "added" : "proposed"}`;
}

function nameOf(client: AgentId): string {
	return agentClient(client)?.name ?? client;
}

function quoted(word: string): string {
	return /\s/.test(word) ? `"${word}"` : word;
}

function timeOf(time = ""): string {
	return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
