import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { workADay } from "../saved-forms/day";
import { HARMLESS, savedWith } from "../saved-forms/forms";
import { connectHttp, connectStdio } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";

async function throughPlugin(folder: string) {
	const plugin = await startPlugin(folder);

	onTestFinished(() => plugin.stop());

	return connectHttp(plugin.url, plugin.token);
}

async function dayOn(connect: typeof throughPlugin, form: string) {
	const folder = mkdtempSync(join(homedir(), "vault-"));

	for (const [path, content] of Object.entries(savedWith(HARMLESS[form]))) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), content);
	}

	const { call, close } = await connect(folder);
	const answers = await workADay((tool, input) => call(`sparks_${tool}`, input)).finally(close);
	const edited = ["inbox.md", "wiki/index.md", "wiki/Café.md", "wiki/collections/Tasks.md"];

	return { answers, texts: edited.map((path) => readFileSync(join(folder, path), "utf8")) };
}

test.each(["as Notepad does", "with lone carriage returns"])(
	"the plugin and the command do the same with a wiki saved %s",
	async (form) => {
		expect(await dayOn(throughPlugin, form)).toEqual(await dayOn(connectStdio, form));
	},
);
