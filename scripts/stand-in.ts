// Runs the built plugin on the stand-in over a folder, with the bridge on, until it is stopped.
import { existsSync } from "node:fs";
import { connectHttp } from "../test/support/mcp-client";
import { startPlugin } from "../test/support/plugin";
import { fail, vaultArgument } from "./arguments";

/** About how long Obsidian takes to notice a file and read it. */
const LAG_MS = 50;

async function main() {
	const vault = vaultArgument() ?? fail("Usage: npm run -s stand-in -- VAULT");

	if (!existsSync(new URL("../main.js", import.meta.url))) fail("Run `npm run build` first.");

	const plugin = await startPlugin(vault, { lag: LAG_MS });
	const stop = () => plugin.stop().then(() => process.exit(0), fail);

	process.once("SIGTERM", stop).once("SIGINT", stop);

	// A call is answered only once the vault is indexed.
	const agent = await connectHttp(plugin.url, plugin.token);
	await agent.call("sparks_status");
	await agent.close();

	console.log(JSON.stringify({ url: plugin.url, token: plugin.token }));
}

main().catch(fail);
