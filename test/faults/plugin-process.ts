// Runs the built main.js on the stand-in, in a process that can be killed.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IDBFactory } from "fake-indexeddb";
import { createStore, entries, setMany } from "idb-keyval";
import { sharedWindow } from "../stand-in/node/dom";
import { launch } from "../stand-in/node/launch";
import { bridgeUrl, deviceWithBridge, disable } from "../support/plugin";
import { installProbe } from "./probe";

export type Request = { type: string; into: string } | "quit";

export interface Started {
	readonly url: string;
	readonly tokens: readonly string[];
}

const CLIENTS = 8;
const LAG_MS = 20;
const CACHE_ID = "0123456789abcdef";

/** The stand-in's IndexedDB is in memory. Here it waits from one clean exit to the next start. */
const SAVED_CACHE = join(process.env.SPARKS_HOME!, "indexed-db", "cache");

sharedWindow();
installProbe();

const clients = Array.from({ length: CLIENTS }, (_, at) => ({ name: `agent-${at}` }));
const { device, tokens } = deviceWithBridge({ clients });

device.localStorage.set("sparks-cache", { version: 1, id: CACHE_ID });
globalThis.indexedDB = device.indexedDB = new IDBFactory();

const cache = createStore(`sparks-${CACHE_ID}`, "cache");

await loadCache();

const obsidian = await launch({ folder: process.env.FAULTS_VAULT, device, lag: LAG_MS });

process.on("disconnect", () => process.exit(1));
process.on("message", async (request: Request) => {
	if (request === "quit") return quit();

	await obsidian.type(request.into, request.type);
	process.send!("typed");
});

process.send!({ url: await bridgeUrl(obsidian), tokens } satisfies Started);

async function quit(): Promise<void> {
	// Obsidian would not wait for this, and then there might be no cache to damage.
	await disable(obsidian);
	await obsidian.stop();
	await saveCache();
	process.exit(0);
}

async function loadCache(): Promise<void> {
	mkdirSync(SAVED_CACHE, { recursive: true });

	const valueOf = (key: string) => new Uint8Array(readFileSync(join(SAVED_CACHE, key)));

	await setMany(
		readdirSync(SAVED_CACHE).map((key) => [key, valueOf(key)]),
		cache,
	);
}

async function saveCache(): Promise<void> {
	rmSync(SAVED_CACHE, { recursive: true });
	mkdirSync(SAVED_CACHE);

	for (const [key, value] of await entries<string, Uint8Array>(cache)) {
		writeFileSync(join(SAVED_CACHE, key), value);
	}
}
