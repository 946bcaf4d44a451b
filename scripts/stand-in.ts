// Runs the built plugin on the stand-in over a folder, with the bridge on, until it is stopped.
import { existsSync, readFileSync } from "node:fs";
import { connectHttp } from "../test/support/mcp-client";
import { type RunningPlugin, startPlugin } from "../test/support/plugin";
import { fail, vaultArgument } from "./arguments";

/** About how long Obsidian takes to notice a file and read it. */
const LAG_MS = 50;
const SHELL_CHECK_MS = 100;

async function main() {
	const vault = vaultArgument() ?? fail("Usage: npm run -s stand-in -- VAULT");

	if (!existsSync(new URL("../main.js", import.meta.url))) fail("Run `npm run build` first.");

	const starting = startPlugin(vault, { lag: LAG_MS });
	let stopping: Promise<never> | undefined;

	const stop = () => {
		stopping ??= starting.then((plugin) => plugin.stop()).then(() => process.exit(0), fail);
	};

	process.on("SIGTERM", stop).on("SIGINT", stop);
	whenShellEnds(stop);

	const plugin = await starting;

	// Stopping cuts the wait short, which is no failure.
	await indexed(plugin).catch((error) => stopping ?? fail(error));
	console.log(JSON.stringify({ url: plugin.url, token: plugin.token }));
}

/** A call is answered once the vault is indexed, or with `busy` if that takes very long. */
async function indexed({ url, token }: RunningPlugin): Promise<void> {
	const agent = await connectHttp(url, token);

	for (;;) {
		try {
			await agent.call("sparks_status");

			return await agent.close();
		} catch (error) {
			if (!String(error).includes('"code":"busy"')) throw error;
		}
	}
}

/**
 * npm passes SIGTERM to the shell that runs a script. Debian's shell dies without passing it on, so
 * the only sign is that tsx, which stands between the shell and this process, has a new parent.
 */
function whenShellEnds(callback: () => void): void {
	if (process.platform !== "linux" || process.env.npm_lifecycle_event !== "stand-in") return;

	const shell = parentOf(process.ppid);

	setInterval(() => parentOf(process.ppid) !== shell && callback(), SHELL_CHECK_MS).unref();
}

function parentOf(pid: number): string | undefined {
	try {
		return /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
	} catch {
		return undefined;
	}
}

main().catch(fail);
