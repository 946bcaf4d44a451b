import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Gives a `.wasm` import as base64 text, as the build does. */
const inlineWasm = {
	name: "inline-wasm",
	enforce: "pre",
	load: (id) =>
		id.endsWith(".wasm")
			? `/** These change no global, so they share one warm engine instead of loading it for each file. */
const ENGINE = "test/{changes,manifest,markdown,memory,operations,search,vault,wiki}/**/*.test.ts";

const MOCKING = "test/vault/inference/upkeep.test.ts";

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default "${readFileSync(id).toString("base64")}";`
			: undefined,
};

// The corpus tests need other people's data, so only `npm run test:corpora` runs them.
const corpora = process.env.SPARKS_CORPORA !== undefined;

/** These change no global, so they share one warm engine instead of loading it for each file. */
const ENGINE = "test/{changes,manifest,markdown,memory,operations,search,vault,wiki}/**/*.test.ts";

const MOCKING = "test/vault/inference/upkeep.test.ts";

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
					project("engine", { include: [ENGINE], exclude: [MOCKING], isolate: false }),
					project("hosts", {
						include: ["test/**/*.test.ts"],
						exclude: [ENGINE, "test/corpora/**"],
					}),
					project("mocking", { include: [MOCKING] }),
				],
		setupFiles: ["test/support/temporary-home.ts"],
		server: { deps: { inline: [/\.wasm$/] } },
		// Much of a test is spent waiting for a process or a browser, so no core is kept free.
		maxWorkers: "100%",
		testTimeout: corpora ? 240_000 : 60_000,
		hookTimeout: 120_000,
	},
});
