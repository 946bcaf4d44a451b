// Uses the built plugin in a small vault, and keeps all that it stored, for later releases to open.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../package.json";
import * as kept from "../test/releases/kept-release";
import { connectHttp, type Connection } from "../test/support/mcp-client";
import { type RunningPlugin, startPlugin } from "../test/support/plugin";
import { fail } from "./arguments";

const FOLDER = join(kept.RELEASES, version);
const FIRST_PATH = "wiki/concepts/Rye.md";

const PAGE = `---
title: Rye
type: concept
maturity: seed
sources: ["SOURCE"]
created: 2026-12-01
updated: 2026-12-01
---
My note says "rye ferments faster than wheat".

%% keep %%
I like it dark.
%% /keep %%
`;

const LEARNING = {
	category: "gotchas",
	title: "Wet your hands",
	triggers: ["sticky dough"],
	description: "Use when shaping rye.",
	content: "Flour makes it worse.",
};

const MEMORIES: [tool: string, input: object][] = [
	["sparks_learn", { ...LEARNING, approved: true }],
	["sparks_learn", { ...LEARNING, title: kept.PROPOSAL, triggers: ["hydration"] }],
	["sparks_memory", { action: "add", key: "oven", value: "It runs ten degrees hot." }],
	["sparks_memory", { action: "set_doc", doc: "USER", value: "Bakes on Sundays." }],
	["sparks_graph", { action: "upsert_node", id: "rye", label: "Rye flour", kind: "flour" }],
	["sparks_graph", { action: "upsert_node", id: "mill", label: "The mill", kind: "shop" }],
	["sparks_graph", { action: "upsert_edge", from: "mill", relation: "sells", to: "rye" }],
	["sparks_signals", { action: "send", content: "The starter is fed." }],
	[
		"sparks_sessions",
		{ action: "save", id: "baking-day", messages: '[{"role":"user","content":"Why so flat?"}]' },
	],
];

/** Leaves one ingest finished, and one open. */
async function workAsAgent(agent: Connection, vault: string): Promise<void> {
	await agent.call("sparks_init");
	writeFileSync(
		join(vault, "inbox.md"),
		"Rye ferments faster than wheat.\n---\nhttps://example.com\n",
	);
	writeFileSync(join(vault, "raw/Flours.md"), "Rye has little gluten.\n");

	const { entries } = await agent.call("sparks_prepare_ingest", { sources: ["raw/Flours.md"] });
	const content = PAGE.replace("SOURCE", entries[0].source);

	await agent.call("sparks_write", { path: FIRST_PATH, content });
	await agent.call("sparks_finalize_ingest");
	await agent.call("sparks_tasks_add", { section: "Baking", text: "Buy a banneton" });

	for (const [tool, input] of MEMORIES) await agent.call(tool, input);

	writeFileSync(join(vault, "inbox.md"), `${kept.OPEN_ENTRY}\n`);
	await agent.call("sparks_prepare_ingest");
}

async function workAsPerson({ obsidian }: RunningPlugin): Promise<void> {
	await obsidian.settle();
	await obsidian.runCommand("sparks:show-changes");
	await obsidian.runCommand("sparks:toggle-marks");
	await obsidian.runCommand("sparks:capture");

	const field = obsidian.modal()!.querySelector("textarea")!;

	field.value = kept.DRAFT;
	field.dispatchEvent(new field.win.Event("input", { bubbles: true }));
	obsidian.press("Escape");
	obsidian.device.panes = obsidian.app.workspace.saveLayout();
}

/** Crashes in the middle of a move, so that a journal is left. */
async function crashInAChange({ obsidian }: RunningPlugin, agent: Connection): Promise<void> {
	const crashed = new Promise<void>((resolve) => {
		obsidian.faults.onWrite = (path) => {
			if (path !== "wiki/index.md") return;

			obsidian.crash();
			resolve();
		};
	});

	agent.call("sparks_move", { from: FIRST_PATH, to: kept.MOVED_PAGE }).catch(() => undefined);
	await crashed;
	await sleep(200);
}

function keepRecord(name: string, record: object): void {
	writeFileSync(join(FOLDER, name), `${JSON.stringify(record, null, "\t")}\n`);
}

function keepStored({ obsidian: { device } }: RunningPlugin, vault: string, home: string): void {
	// A copy of the lock would look fresh, and be waited for.
	rmSync(join(vault, ".sparks/lock"), { force: true });
	cpSync(vault, join(FOLDER, "vault"), { recursive: true });

	keepRecord("device.json", {
		home: JSON.parse(readFileSync(join(home, "device.json"), "utf8")),
		localStorage: Object.fromEntries(device.localStorage),
		secrets: Object.fromEntries(device.secrets),
		panes: device.panes,
	});
}

/** What this release itself says when it opens the vault again. */
async function keepAnswers(plugin: RunningPlugin): Promise<void> {
	await plugin.restart();

	const agent = await connectHttp(plugin.url, plugin.token);

	keepRecord("answers.json", {
		time: new Date().toISOString(),
		answers: await kept.answersOf(agent),
		names: await kept.namesOf(agent, plugin.obsidian.commands()),
	});

	await agent.close();
}

async function main(): Promise<void> {
	if (existsSync(FOLDER)) throw new Error(`What ${version} stored is kept already, in ${FOLDER}.`);

	const [vault, home] = ["vault", "home"].map((name) => mkdtempSync(join(tmpdir(), name)));

	process.env.SPARKS_HOME = home;
	process.env.TZ = kept.TIME_ZONE;

	const plugin = await startPlugin(vault, { clients: [{ name: kept.CLIENT }] });
	const agent = await connectHttp(plugin.url, plugin.token);

	await workAsAgent(agent, vault);
	await workAsPerson(plugin);
	await crashInAChange(plugin, agent);
	await agent.close();

	keepStored(plugin, vault, home);
	await keepAnswers(plugin);
	await plugin.stop();

	for (const scratch of [vault, home]) rmSync(scratch, { recursive: true });

	console.log(`Now run: git add --force ${FOLDER}`);
}

main().catch(fail);
