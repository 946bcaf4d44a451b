// What Sparks needs of the device, beside the vault.
import { FileSystemAdapter, Platform } from "obsidian";
import { Database } from "../../../manifest/database";
import { encodeText } from "../../../markdown/text";
import { sameBytes, sha256 } from "../../../vault/bytes";
import { windowClock } from "../../host/clock";
import { IndexedDbCache } from "../../host/indexed-db-cache";
import { type Assumption, insist } from "../trial";

/** The same at every run, since SecretStorage cannot delete. */
const KEY = "sparks-self-check-value";

const DIGEST_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

export const indexedDb: Assumption = {
	id: "indexeddb",
	title: "IndexedDB keeps the manifest",

	async test({ app, scratch }) {
		const cache = new IndexedDbCache(app);
		const bytes = encodeText(scratch.token.repeat(10_000));

		try {
			await cache.put(new Map([[KEY, bytes]]));

			const [kept] = await cache.get([KEY]).finally(() => cache.delete([KEY]));

			insist(sameBytes(kept, bytes), "Other bytes came back.");
			insist(!(await cache.keys()).includes(KEY), "A deleted entry is still there.");
		} finally {
			await cache.close();
		}
	},
};

export const vaultStorage: Assumption = {
	id: "local-storage",
	title: "Local storage keeps this device's settings",

	test({ app, scratch: { token } }) {
		app.saveLocalStorage(KEY, { token });

		const kept = JSON.stringify(app.loadLocalStorage(KEY));

		app.saveLocalStorage(KEY, null);
		insist(kept === JSON.stringify({ token }), "An object did not come back as it went in.");
	},
};

export const secretStorage: Assumption = {
	id: "secret-storage",
	title: "Secret storage keeps a token, and can blank it",

	test({ app: { secretStorage: secrets }, scratch: { token } }) {
		secrets.setSecret(KEY, token);

		const kept = secrets.getSecret(KEY);

		secrets.setSecret(KEY, "");
		insist(kept === token, "A secret did not come back.");
		insist(!secrets.getSecret(KEY), "A blanked secret can still be read.");
	},
};

export const webAssembly: Assumption = {
	id: "webassembly",
	title: "SQLite runs as WebAssembly",

	async test() {
		const db = await Database.open();

		try {
			const [sum] = db.values<number>("SELECT sum(value) FROM json_each(?)", "[1, 2, 3]");

			insist(sum === 6, "A query gave a wrong answer.");
		} finally {
			db.close();
		}
	},
};

export const webPlatform: Assumption = {
	id: "web-platform",
	title: "Hashing works, and long work can pause",
	limitMs: 10_000,

	async test() {
		insist((await sha256("abc")) === DIGEST_OF_ABC, "SHA-256 gave a wrong digest.");

		await windowClock.pause();
	},
};

export const nodeFiles: Assumption = {
	id: "node",
	title: "Node sees the same files as Obsidian",

	skip: ({ vault }) =>
		Platform.isDesktop && vault.adapter instanceof FileSystemAdapter
			? undefined
			: "This device has no Node, and so no bridge or git.",

	async test({ app: { vault }, scratch }) {
		const { realRoot } = await import("../../../node/disk-paths");
		const { openVaultDisk } = await import("../../../node/vault-disk");
		const { path } = await scratch.create("nöde @.md", scratch.token);

		insist(vault.adapter instanceof FileSystemAdapter, "The vault is not a folder.");

		const bytes = await openVaultDisk(realRoot(vault.adapter.getBasePath())).read(path);

		insist(sameBytes(bytes, encodeText(scratch.token)), "A note is not where the adapter says.");
	},
};
