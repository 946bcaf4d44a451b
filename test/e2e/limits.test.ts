import { mkdtempSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, test } from "vitest";
import { Subject, TRIALS } from "../limits/trials";
import { connectHttp, connectStdio, type Connection } from "../support/mcp-client";
import { startPlugin, type RunningPlugin } from "../support/plugin";

describe.each(["plugin", "command"])("the built %s", (host) => {
	let plugin: RunningPlugin | undefined;
	let agent: Connection;
	let subject: Subject;

	beforeAll(async () => {
		const folder = mkdtempSync(join(homedir(), "vault-"));

		plugin = host === "plugin" ? await startPlugin(folder) : undefined;
		agent = await (plugin
			? connectHttp(plugin.url, plugin.token)
			: connectStdio(folder, ["--vault", folder]));
		subject = new Subject(folder, agent.client);

		await subject.call("init");
	});

	afterAll(async () => {
		await agent.close();
		await plugin?.stop();
	});

	test.each(TRIALS.filter(({ isQuick }) => isQuick))("$name, and no more", async (trial) => {
		await trial.within(subject);
		await trial.past(subject);
	});
});
