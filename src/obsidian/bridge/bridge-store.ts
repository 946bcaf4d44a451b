import type { App } from "obsidian";
import type { BridgeClient } from "../../mcp/clients";
import { randomHex } from "../../vault/bytes";
import { SparksError } from "../../vault/errors";

/** A client without its token, which is kept apart under `id`. */
export interface ClientRecord extends Omit<BridgeClient, "token"> {
	readonly id: string;
}

export interface BridgeSettings {
	readonly enabled: boolean;
	/** Unset until the bridge first starts. */
	readonly port: number | undefined;
	readonly clients: readonly ClientRecord[];
}

const STORAGE_KEY = "sparks-bridge";
const VERSION = 1;

/**
 * The bridge's settings, in local storage, and its tokens, in SecretStorage. None of it is in
 * `data.json`, which sync tools and git would carry to other devices.
 */
export class BridgeStore {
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
	}

	addClient(client: Omit<ClientRecord, "id">): ClientRecord {
		const { clients } = this.#settings;
		const record = { ...client, id: randomHex(16), name: client.name.trim() };

		if (record.name === "") throw invalid("Give the client a name.");
		if (record.toolSets.length === 0) throw invalid("Choose at least one set of tools.");
		if (clients.some(({ name }) => name.toLowerCase() === record.name.toLowerCase())) {
			throw invalid(`There is already a client named “${record.name}”. Choose another name.`);
		}

		this.#app.secretStorage.setSecret(secretId(record), `sparks_${randomHex(64)}`);
		this.change({ clients: [...clients, record] });

		return record;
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
	const { id, name, access, toolSets } = (value ?? {}) as Record<string, unknown>;

	return (
		typeof id === "string" &&
		/^[\da-z]+$/.test(id) &&
		typeof name === "string" &&
		(access === "read" || access === "write") &&
		Array.isArray(toolSets) &&
		toolSets.every((set) => set === "wiki" || set === "memory")
	);
}
