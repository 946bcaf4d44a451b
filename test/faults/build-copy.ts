import { chmodSync, cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

export type BuildCopy = Awaited<ReturnType<typeof copyBuild>>;

/** The built product, where any user may read it and a later build cannot change it under a run. */
export async function copyBuild() {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "sparks-build-")));
	const preload = join(folder, "preload.cjs");
	// The stand-in looks for main.js three folders above itself.
	const plugin = join(folder, "test/stand-in/node/plugin-process.mjs");

	chmodSync(folder, 0o755);
	symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"));

	for (const name of ["dist", "main.js", "manifest.json"]) {
		cpSync(join(CHECKOUT, name), join(folder, name), {
			recursive: true,
			filter: (path) => !path.endsWith(".cache"),
		});
	}

	await bundle("command-preload.ts", preload, "cjs");
	await bundle("plugin-process.ts", plugin, "esm");

	return {
		command: join(folder, "dist/sparks.js"),
		preload,
		plugin,
		remove: () => rmSync(folder, { recursive: true }),
	};
}

/** A thousand starts should not each pay for compiling TypeScript. */
function bundle(entry: string, outfile: string, format: "cjs" | "esm") {
	return build({
		entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
		bundle: true,
		platform: "node",
		packages: "external",
		format,
		outfile,
	});
}
