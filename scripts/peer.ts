import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PEERS = fileURLToPath(new URL("../node_modules/.cache/sparks-peers", import.meta.url));

/**
 * The script of another project's command, to run with Node. It is fetched on first use into a
 * folder of its own, so that it is no dependency of the plugin.
 */
export function peerScript(name: string, version: string): string {
	const folder = join(PEERS, `${name.replace("/", "+")}@${version}`);
	const installed = join(folder, "node_modules", name);

	if (!existsSync(join(folder, "package-lock.json"))) {
		mkdirSync(folder, { recursive: true });
		writeFileSync(join(folder, "package.json"), "{}\n");

		execFileSync("npm", ["install", "--silent", "--ignore-scripts", `${name}@${version}`], {
			cwd: folder,
			stdio: ["ignore", "ignore", "inherit"],
			shell: process.platform === "win32",
		});
	}

	const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));

	return join(installed, typeof bin === "string" ? bin : Object.values<string>(bin)[0]);
}
