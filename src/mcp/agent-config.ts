import { type ConfigFile, SERVER_NAME, type ServerEntry, type System } from "./agent-clients";

export interface Account {
	readonly system: System;
	readonly home: string;
	readonly env: Readonly<Record<string, string | undefined>>;
}

/** Cursor allows 60 characters for a server's name and a tool's together. */
const LONGEST_SLUG = 20;

/** A name for the server of a further vault, which would otherwise replace the first one's entry. */
export function serverNameOf(vaultName: string): string {
	const plain = vaultName.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

	// Agents take only ASCII, so a letter of another script is given by its number.
	const ascii = plain.replace(/(?![a-z])\p{L}/gu, (letter) => letter.charCodeAt(0).toString(36));
	const words = ascii.slice(0, LONGEST_SLUG).match(/[a-z\d]+/g) ?? ["vault"];

	return [SERVER_NAME, ...words].join("-");
}

/** Where the file is for this account. */
export function configPath(config: ConfigFile, account: Account): string {
	const { movedBy, base, path } = config;
	const moved = movedBy && account.env[movedBy.variable];
	const folder = moved || (base === "home" ? account.home : settingsFolder(account));
	const joined = `${folder.replace(/[\\/]$/, "")}/${moved ? movedBy.path : path}`;

	return account.system === "win32" ? joined.replaceAll("/", "\\") : joined;
}

/** Where the file usually is, as a person would type it. */
export function usualConfigPath(config: ConfigFile, system: System): string {
	return system === "win32"
		? configPath(config, { system, home: "%USERPROFILE%", env: { APPDATA: "%APPDATA%" } })
		: configPath(config, { system, home: "~", env: {} });
}

/** A whole file that holds this one server. In TOML it can also be appended to a file. */
export function configText(config: ConfigFile, name: string, entry: ServerEntry): string {
	if (config.format !== "toml") {
		return JSON.stringify({ [config.serversKey]: { [name]: entry } }, undefined, 2);
	}

	return [`[${config.serversKey}.${tomlKey(name)}]`, ...tomlPairs(entry)].join("\n");
}

function settingsFolder({ system, home, env }: Account): string {
	if (system === "darwin") return `${home}/Library/Application Support`;
	if (system === "win32") return env.APPDATA || `${home}/AppData/Roaming`;

	return env.XDG_CONFIG_HOME || `${home}/.config`;
}

/** Inner tables are inline, which smol-toml cannot write, so that a server is one block to paste. */
function tomlPairs(table: object): string[] {
	return Object.entries(table).map(([key, value]) => `${tomlKey(key)} = ${tomlValue(value)}`);
}

function tomlValue(value: unknown): string {
	if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
	if (typeof value === "object" && value !== null) return `{ ${tomlPairs(value).join(", ")} }`;

	return JSON.stringify(value);
}

function tomlKey(key: string): string {
	return /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
}
