// Runs the tests that need recordings of the real app and real wikis, which are kept elsewhere.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const [folder, ...filters] = process.argv.slice(2);

if (!folder || !existsSync(folder)) {
	console.error(
		"Usage: npm run test:corpora -- DIR, where DIR holds obsidian-recordings/ and wikis/",
	);
	process.exit(1);
}

const { status } = spawnSync(
	process.execPath,
	["node_modules/vitest/vitest.mjs", "run", ...filters],
	{ stdio: "inherit", env: { ...process.env, SPARKS_CORPORA: resolve(folder) } },
);

process.exit(status ?? 1);
