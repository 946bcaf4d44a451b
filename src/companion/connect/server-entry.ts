import { SERVER_NAME, type AgentClient } from "../../mcp/agent-clients";
import { fieldsOf } from "../../memory/sessions/json-values";
import { LAUNCHER } from "../launcher-path";
import { movedHome, nodePath } from "./command-line";
import type { SettingsFile } from "./settings-file";
import type { Path } from "./settings-syntax";

/** What the arguments of `sparks serve` say. */
export interface Serving {
	readonly vault?: string;
	readonly name?: string;
	readonly readOnly: boolean;
	/** Joined by commas. Default: all. */
	readonly tools?: string;
	/** Those that the person added, such as `--allow`. */
	readonly others: readonly string[];
}

export interface OwnServer extends Serving {
	/** Node, and the launcher. */
	readonly programs: readonly string[];
}

const WITH_VALUE = /^--(vault|name|tools|client)(?:=(.*))?$/s;

function pathOf({ config }: AgentClient): Path {
	return [config.serversKey, SERVER_NAME];
}

/** `foreign` is an entry of our name that runs something else, such as the plugin's bridge. */
export function serverIn(
	file: SettingsFile,
	client: AgentClient,
): OwnServer | "foreign" | undefined {
	const entry = file.objectAt([client.config.serversKey])[SERVER_NAME];
	if (entry === undefined) return undefined;

	const { command, args } = fieldsOf(entry);
	const [launcher = "", subcommand, ...words] = Array.isArray(args) ? args.map(asWord) : [];
	if (!launcher.endsWith("sparks.js") || subcommand !== "serve") return "foreign";

	const values: Record<string, string | undefined> = {};
	const others: string[] = [];

	for (let word = words.shift(); word !== undefined; word = words.shift()) {
		const [, option, joined] = WITH_VALUE.exec(word) ?? [];

		if (option) values[option] = joined ?? words.shift();
		else others.push(word);
	}

	return {
		programs: [asWord(command), launcher],
		vault: values.vault,
		name: values.name,
		tools: values.tools,
		readOnly: others.includes("--read-only"),
		others: others.filter((word) => word !== "--read-only"),
	};
}

/** Empty for a list or an object, which no command line can hold. */
function asWord(value: unknown): string {
	return ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
}

/** Keys that the person has added to our entry stay. It gives the command that the entry runs. */
export function setServer(
	file: SettingsFile,
	client: AgentClient,
	{ vault, name, readOnly, tools, others }: Serving & { vault: string; name: string },
): string[] {
	const path = pathOf(client);
	const command = nodePath();
	const limits = [...(readOnly ? ["--read-only"] : []), ...(tools ? ["--tools", tools] : [])];
	const args = [
		LAUNCHER,
		"serve",
		"--vault",
		vault,
		"--client",
		client.id,
		"--name",
		name,
		...limits,
		...others,
	];
	const entry = client.stdioEntry({ command, args });
	const home = movedHome();
	const env = home && { SPARKS_HOME: home };

	if (typeof serverIn(file, client) === "object") {
		for (const [key, value] of Object.entries(entry)) file.set([...path, key], value);
		if (env) setVariables(file, [...path, "env"], env, client);
	} else file.set(path, env ? { ...entry, env } : entry);

	return [command, ...args];
}

function setVariables(
	file: SettingsFile,
	path: Path,
	variables: object,
	{ config }: AgentClient,
): void {
	// In TOML they may be an inline table, which can only be written whole.
	if (config.format === "toml") file.set(path, { ...file.objectAt(path), ...variables });
	else for (const [key, value] of Object.entries(variables)) file.set([...path, key], value);
}

export function removeServer(file: SettingsFile, client: AgentClient): void {
	file.set(pathOf(client), undefined);
	file.dropIfEmpty(client.config.serversKey);
}
