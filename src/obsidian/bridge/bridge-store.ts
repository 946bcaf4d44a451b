import type { App } from "obsidian";
import type { BridgeClient } from "../../mcp/clients";
import { randomHex } from "../../vault/bytes";
import { SparksError } from "../../vault/errors";
import { Listeners } from "../listeners";

/** What the person decides about a client. */
export type ClientTerms = Omit<BridgeClient, "token">;

/** A client without its token, which is kept apart under `id`. */
export interface ClientRecord extends ClientTerms {
	readonly id: string;
	/** The id of the agent that it was made for. */
	readonly agent?: string;
	/** What that agent's configuration calls this vault's server. */
	readonly server?: string;
	/** In milliseconds, and true to the minute. */
	readonly lastUsed?: number;
}

export interface BridgeSettings {
	readonly enabled: boolean;
	/** Unset until the bridge first starts. */
	readonly port: number | undefined;
	readonly clients: readonly ClientRecord[];
}

const STORAGE_KEY = "sparks-bridge";
const VERSION = 1;
const MINUTE_MS = 60_000;

/**
 * The bridge's settings, in local storage, and its tokens, in SecretStorage. None of it is in
 * `data.json`, which sync tools and git would carry to other devices.
 */
export class BridgeStore {
	readonly changes = new Listeners();
	/** Hears of each request that has a client's token. */
	readonly uses = new Listeners<[clientId: string]>();
	readonly #app: App;
	#settings: BridgeSettings;

	constructor(app: App) {
		this.#app = app;
		this.#settings = parseSettings(app.loadLocalStorage(STORAGE_KEY));
	}

	get settings(): BridgeSettings {
		return this.#settings;
	}

	change(changes: Partial<BridgeSettings>): void {
		this.#settings = { ...this.#settings, ...changes };
		this.#app.saveLocalStorage(STORAGE_KEY, { version: VERSION, ...this.#settings });
		this.changes.notify();
	}

	client(id: string): ClientRecord | undefined {
		return this.#settings.clients.find((client) => client.id === id);
	}

	addClient(client: Omit<ClientRecord, "id">): ClientRecord {
		const record = this.#checked({ ...client, id: randomHex(16) });

		this.#app.secretStorage.setSecret(secretId(record), `sparks_${randomHex(64)}`);
		this.change({ clients: [...this.#settings.clients, record] });

		return record;
	}

	/** The token stays, and is held to the new terms from its next request. */
	editClient(id: string, terms: ClientTerms): ClientRecord {
		const client = this.client(id);
		if (!client) throw new SparksError("not_found", "This token was revoked. Connect again.");

		const record = this.#checked({ ...client, ...terms });

		this.#replace(record);

		return record;
	}

	/** An agent at work makes many requests, so the time is saved only once a minute. */
	noteUse({ name }: BridgeClient): void {
		const client = this.#settings.clients.find((each) => each.name === name);
		if (!client) return;

		const now = Date.now();

		if (Math.abs(now - (client.lastUsed ?? 0)) >= MINUTE_MS) {
			this.#replace({ ...client, lastUsed: now });
		}

		this.uses.notify(client.id);
	}

	revoke(client: ClientRecord): void {
		this.change({ clients: this.#settings.clients.filter(({ id }) => id !== client.id) });

		// SecretStorage cannot delete.
		this.#app.secretStorage.setSecret(secretId(client), "");
	}

	/** Undefined if the secret was removed behind our back. */
	tokenOf(client: ClientRecord): string | undefined {
		return this.#app.secretStorage.getSecret(secretId(client)) || undefined;
	}

	/** Those who may call now. */
	clients(): BridgeClient[] {
		return this.#settings.clients.flatMap((client) => {
			const { name, access, toolSets } = client;
			const token = this.tokenOf(client);

			return token ? [{ name, token, access, toolSets }] : [];
		});
	}

	#checked(client: ClientRecord): ClientRecord {
		const name = client.name.trim();
		const isNamesake = (other: ClientRecord): boolean =>
			other.id !== client.id && other.name.toLowerCase() === name.toLowerCase();

		if (name === "") throw invalid("Give the agent a name.");
		if (client.toolSets.length === 0) throw invalid("Choose at least one set of tools.");
		if (this.#settings.clients.some(isNamesake)) {
			throw invalid(`There is already an agent named “${name}”. Choose another name.`);
		}

		return { ...client, name };
	}

	#replace(record: ClientRecord): void {
		const { clients } = this.#settings;

		this.change({ clients: clients.map((client) => (client.id === record.id ? record : client)) });
	}
}

export function isUsablePort(port: unknown): port is number {
	return typeof port === "number" && Number.isInteger(port) && port >= 1024 && port <= 65_535;
}

function secretId({ id }: ClientRecord): string {
	return `sparks-client-${id}`;
}

function invalid(message: string): SparksError {
	return new SparksError("invalid_input", message);
}

/** Whatever cannot be understood, such as a later version's settings, lets nobody in. */
function parseSettings(stored: unknown): BridgeSettings {
	const { version, enabled, port, clients } = (stored ?? {}) as Record<string, unknown>;

	if (version !== VERSION) return { enabled: false, port: undefined, clients: [] };

	return {
		enabled: enabled === true,
		port: isUsablePort(port) ? port : undefined,
		clients: Array.isArray(clients) ? clients.filter(isClientRecord) : [],
	};
}

function isClientRecord(value: unknown): value is ClientRecord {
	const { id, name, access, toolSets, server, lastUsed } = (value ?? {}) as Record<string, unknown>;

	return (
		typeof id === "string" &&
		/^[\da-z]+$/.test(id) &&
		typeof name === "string" &&
		(server === undefined || typeof server === "string") &&
		(lastUsed === undefined || Number.isFinite(lastUsed)) &&
		(access === "read" || access === "write") &&
		Array.isArray(toolSets) &&
		toolSets.every((set) => set === "wiki" || set === "memory")
	);
}
