// Runs the official MCP conformance suite, and the Inspector's CLI, against the built plugin's bridge.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPlugin } from "../test/support/plugin";
import { EXAMPLE_VAULT, fail } from "./arguments";
import { runInspector } from "./conformance/inspector";
import { NODE_22, type Outcome } from "./conformance/outcome";
import { runSuite } from "./conformance/suite";
import { startTokenProxy } from "./conformance/token-proxy";

async function main() {
	if (parseInt(execFileSync(NODE_22, ["-p", "process.versions.node"]).toString()) < 22) {
		fail("The suite needs Node 22 or later. Run this with one, or set NODE_22 to its path.");
	}

	const scratch = mkdtempSync(join(tmpdir(), "sparks-conformance-"));
	const vault = join(scratch, "vault");

	process.env.SPARKS_HOME = join(scratch, "home");
	cpSync(EXAMPLE_VAULT, vault, { recursive: true });

	const plugin = await startPlugin(vault, { lag: 50 });
	const proxy = await startTokenProxy(new URL(plugin.url), plugin.token);

	try {
		for await (const outcome of runSuite(proxy.url, scratch)) report(outcome);
		for await (const outcome of runInspector(plugin, scratch)) report(outcome);
	} finally {
		proxy.close();
		await plugin.stop();
		rmSync(scratch, { recursive: true });
	}
}

function report({ name, passed, failures }: Outcome): void {
	console.log(`${name}: ${passed} passed, ${failures.length} failed`);
	for (const failure of failures) console.log(`  ${failure}`);

	if (failures.length > 0 || passed === 0) process.exitCode = 1;
}

main().catch(fail);
