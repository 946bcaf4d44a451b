import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Gives a `.wasm` import as bytes, as the build does. */
const inlineWasm = {
	name: "inline-wasm",
	enforce: "pre",
	load(id) {
		if (!id.endsWith(".wasm")) return undefined;

		return `export default new Uint8Array(Buffer.from("${readFileSync(id, "base64")}", "base64"));`;
	},
};

// The corpus tests need other people's data, so only `npm run test:corpora` runs them.
const corpora = process.env.SPARKS_CORPORA !== undefined;

/** These replace a module, so each needs its own. The rest share one warm engine. */
const MOCKING = [
	"test/cli/runtime.test.ts",
	"test/node/{folder-watcher,replace-file}.test.ts",
	"test/vault/inference/upkeep.test.ts",
];

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
	plugins: [inlineWasm],
	resolve: {
		alias: { obsidian: fileURLToPath(new URL("test/stand-in/obsidian.ts", import.meta.url)) },
	},
	test: {
		projects: corpora
			? [project("corpora", { include: ["test/corpora/**/*.test.ts"] })]
			: [
					project("shared", {
						include: ["test/**/*.test.ts"],
						exclude: [...MOCKING, "test/corpora/**"],
						isolate: false,
					}),
					project("isolated", { include: MOCKING }),
				],
		setupFiles: ["test/support/temporary-home.ts"],
		server: { deps: { inline: [/\.wasm$/] } },
		// Much of a test is spent waiting for a process or a browser, and a spare worker fills that.
		maxWorkers: availableParallelism() + 1,
		testTimeout: corpora ? 240_000 : 60_000,
		hookTimeout: 120_000,
	},
});
