// The first thing that a newcomer runs: it puts the built plugin into a vault and shows it at work.
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runSparks } from "../test/support/cli";
import { connectHttp } from "../test/support/mcp-client";
import { startPlugin } from "../test/support/plugin";
import { EXAMPLE_VAULT, fail, vaultArgument } from "./arguments";
import { ingestExample } from "./start/example-ingest";
import { heading, say, showHealth, showIssues, showSteps } from "./start/report";

const ENABLE = "Under Settings → Community plugins, turn on community plugins, and then Sparks.";
const RELOAD = "Under Settings → Community plugins, turn Sparks off and on to load this build.";
const CONNECT = "To connect your agent, run the command Sparks: Connect an agent.";

/** Runs the built command, and gives its result. */
async function sparks(command: string, vault: string) {
	const { code, stdout, stderr } = await runSparks([command, "--vault", vault, "--json"]);

	if (code !== 0) throw new Error(stderr.trim());
	process.stderr.write(stderr);

	return JSON.parse(stdout);
}

/** Adds the plugin's files, and changes no note. */
async function setUp(vault: string): Promise<void> {
	const { version, plugin_folder, enabled } = await sparks("install", vault);

	say(`Installed Sparks ${version} in ${plugin_folder}`);
	say("Indexing…");

	const status = await sparks("status", vault);

	// Before anything is shown: while Sparks.md is broken, this fails and says where.
	const lint = status.has_wiki ? await sparks("lint", vault) : undefined;

	heading("Health");

	if (lint) {
		showHealth(status);
		showIssues(lint);
	} else {
		say("  This vault has no wiki yet.");
	}

	showSteps([
		`Open ${vault} as a vault in Obsidian.`,
		enabled ? RELOAD : ENABLE,
		`From the command palette, run “Sparks: ${status.has_wiki ? "Open lint" : "Create wiki"}”.`,
		CONNECT,
	]);
}

/** The copy is kept, to be opened in Obsidian. */
async function tour(): Promise<void> {
	const scratch = realpathSync(mkdtempSync(join(tmpdir(), "sparks-")));
	const vault = join(scratch, "Balcony garden");
	const home = join(scratch, "home");

	// A trial must not leave a known vault, a port or a cache in the person's own Sparks home.
	process.env.SPARKS_HOME = home;
	cpSync(EXAMPLE_VAULT, vault, { recursive: true });

	try {
		const { version } = await sparks("install", vault);

		say(`Installed Sparks ${version} in a fresh copy of the example vault.`);
		say("The plugin now runs there on a stand-in for Obsidian, and a script plays your agent.");
		await playAgent(vault);
	} finally {
		rmSync(home, { recursive: true, force: true, maxRetries: 3 });
	}

	showSteps([
		`Open ${vault} as a vault in Obsidian.`,
		ENABLE,
		"From the command palette, run “Sparks: Open lint” or “Sparks: Prepare ingest”.",
	]);

	say("\nTo look around in a browser instead:  npm run preview");
	say("To install into a vault of your own:  npm start -- path/to/vault");
}

async function playAgent(vault: string): Promise<void> {
	const plugin = await startPlugin(vault, { clients: [{ name: "Example agent" }] });

	try {
		const agent = await connectHttp(plugin.url, plugin.token);

		const showWiki = async (title: string) => {
			heading(title);
			showHealth(await agent.call("sparks_status"));
			showIssues(await agent.call("sparks_lint"));
		};

		await showWiki("Before");
		heading("One ingest, over MCP");
		await ingestExample(agent);
		await showWiki("After");
		await agent.close();
	} finally {
		await plugin.stop();
	}
}

async function main(): Promise<void> {
	const vault = vaultArgument();

	if (vault === undefined) await tour();
	else await setUp(vault);
}

main().catch(fail);
