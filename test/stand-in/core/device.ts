import { Events } from "./events";

export interface SavedPane {
	side: "main" | "left" | "right";
	type: string;
	state?: Record<string, unknown>;
	title: string;
	icon: string;
}

/** What one device remembers of one vault, outside the vault's files. */
export class Device {
	readonly localStorage: Map<string, unknown>;
	readonly secrets: Map<string, string>;
	/** Node's harness fills this in. A browser has its own. */
	indexedDB?: IDBFactory;
	panes: SavedPane[] = [];

	constructor(
		preset: { localStorage?: Record<string, unknown>; secrets?: Record<string, string> } = {},
	) {
		this.localStorage = new Map(Object.entries(preset.localStorage ?? {}));
		this.secrets = new Map(Object.entries(preset.secrets ?? {}));
	}
}

export class SecretStorage extends Events {
	readonly #secrets: Map<string, string>;

	constructor(device: Device) {
		super();
		this.#secrets = device.secrets;
	}

	setSecret(id: string, secret: string): void {
		if (!/^[a-z0-9-]+$/.test(id)) {
			throw new Error(
				`Secret ID "${id}" is invalid. Use only lowercase letters, digits and dashes.`,
			);
		}

		this.#secrets.set(id, secret);
	}

	getSecret(id: string): string | null {
		return this.#secrets.get(id) ?? null;
	}

	listSecrets(): string[] {
		return [...this.#secrets.keys()];
	}
}
