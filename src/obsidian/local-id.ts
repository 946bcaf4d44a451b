import type { App } from "obsidian";
import { randomHex } from "../vault/bytes";

/** A random id for this vault on this device, made on first use and kept in local storage. */
export function localId(app: App, key: string): string {
	const stored = app.loadLocalStorage(key) as { version?: unknown; id?: unknown } | null;

	// The id ends up in folder names, so anything but our own form is replaced.
	if (stored?.version === 1 && typeof stored.id === "string" && /^[\da-f]+$/.test(stored.id)) {
		return stored.id;
	}

	const id = randomHex(16);
	app.saveLocalStorage(key, { version: 1, id });

	return id;
}
