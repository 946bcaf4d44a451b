// In the page: as much of Node as Electron's window needs to run a small server. There is no disk:
// the vault's folder exists, and the rest is empty and read-only.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { notInStandIn } from "../../core/unimplemented";
import { http } from "./http";

function failing(code: string): () => never {
	return () => {
		throw Object.assign(new Error(code), { code });
	};
}

function hexable(bytes: Uint8Array): Uint8Array {
	return Object.assign(bytes, { toString: () => bytesToHex(bytes) });
}

function createHash(algorithm: string) {
	if (algorithm !== "sha256") notInStandIn(`The hash ${algorithm}`);

	const state = sha256.create();
	const hash = {
		update: (text: string) => (state.update(utf8ToBytes(text)), hash),
		digest: (encoding?: "hex") => (encoding ? bytesToHex(state.digest()) : state.digest()),
	};

	return hash;
}

export function nodeModules(vaultFolder: string): Record<string, unknown> {
	const missing = failing("ENOENT");
	const readOnly = failing("EROFS");
	const existing = (path: string) => (path === vaultFolder ? path : missing());

	return {
		"node:http": http,
		"node:http2": {},
		"node:stream": {},
		"node:os": { homedir: () => "/home" },
		"node:timers": {
			setTimeout: setTimeout.bind(window),
			clearTimeout: clearTimeout.bind(window),
		},
		"node:path": {
			join: (...parts: string[]) => parts.join("/"),
			dirname: (path: string) => path.replace(/\/[^/]*$/, ""),
		},
		"node:crypto": {
			createHash,
			randomBytes: (size: number) => hexable(crypto.getRandomValues(new Uint8Array(size))),
			timingSafeEqual: (a: Uint8Array, b: Uint8Array) => bytesToHex(a) === bytesToHex(b),
		},
		"node:fs": {
			realpathSync: { native: existing },
			statSync: (path: string) => existing(path) && { isDirectory: () => true },
			readFileSync: missing,
			readdirSync: missing,
			mkdirSync: readOnly,
		},
	};
}

export function installNodeGlobals(): void {
	Object.assign(window, { global: window, process: { platform: "linux", env: {} } });
}
