import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { page, sampleWiki } from "../cli/sample-wiki";
import { connectStdio, ERAS } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";

const INBOX = "# Inbox\n\n---\n\n2026-03-01\nCaches go stale.\n\n---\n\n2026-03-01\nQueues fill.\n";

/** Where each of prepare, write, log, finalize and the closing lint is to be served. */
const WEATHER = {
	down: ["folder", "folder", "folder", "folder", "folder"],
	up: ["obsidian", "obsidian", "obsidian", "obsidian", "obsidian"],
	"opening after prepare, and going down and up": [
		"folder",
		"obsidian",
		"folder",
		"obsidian",
		"folder",
	],
	"closing after prepare, and going up and down": [
		"obsidian",
		"folder",
		"obsidian",
		"folder",
		"obsidian",
	],
};

async function agentOnWiki(era: (typeof ERAS)[number] = "2025") {
	const { root, json } = sampleWiki({ "inbox.md": INBOX });
	const agent = await connectStdio(root, [], { era });
	let plugin;

	onTestFinished(async () => {
		await agent.close();
		await plugin?.stop();
	});

	/** Opens or quits Obsidian as need be, and checks that calls then go to that host. */
	async function moveTo(host: string) {
		if (host === "obsidian") plugin ??= await startPlugin(root);
		else plugin = void (await plugin?.stop());

		expect((await agent.call("sparks_status")).host).toBe(host);

		return plugin;
	}

	return { root, json, agent, moveTo, read: (path) => readFileSync(join(root, path), "utf8") };
}

describe.each(ERAS)("a %s client on sparks serve", (era) => {
	it.each(Object.entries(WEATHER))("does a whole ingest with the plugin %s", async (_, hosts) => {
		const { root, agent, moveTo, read } = await agentOnWiki(era);

		await moveTo(hosts[0]);
		expect(await agent.call("sparks_describe")).toContain("sparks_prepare_ingest");
		const { ingest_id, entries } = await agent.call("sparks_prepare_ingest");
		expect(entries.map(({ content }) => content)).toEqual(["Caches go stale.", "Queues fill."]);

		await moveTo(hosts[1]);
		const ada = await agent.call("sparks_read", { path: "Ada" });
		const written = await agent.call("sparks_write", {
			path: "wiki/concepts/Caching.md",
			content: page("Caching", "See [[Ada]].", entries[0].source),
		});
		await agent.call("sparks_write", { ...ada, content: `${ada.content}See [[Caching]].\n` });
		expect(written.dead_wikilinks).toEqual([]);

		await moveTo(hosts[2]);
		await agent.call("sparks_log", { action: "ingest", title: "Caching" });
		appendFileSync(join(root, "inbox.md"), "\n---\n\nA late capture.\n");

		await moveTo(hosts[3]);
		const finalized = await agent.call("sparks_finalize_ingest", { ingest_id });
		expect(finalized).toMatchObject({ ingest_id, entry_count: 2, remaining: 1 });
		expect(finalized.pages_changed).toContain("wiki/concepts/Caching.md");

		await moveTo(hosts[4]);
		expect((await agent.call("sparks_lint")).issues).toEqual([]);
		expect(await agent.call("sparks_finalize_ingest", { ingest_id })).toMatchObject({
			already_finalized: true,
		});

		const archived = read("raw/inbox/2026-03-01.md").match(/Caches go stale|Queues fill/g);

		expect(archived).toEqual(["Caches go stale", "Queues fill"]);
		expect(read("inbox.md")).toContain("A late capture.");
		expect(read("inbox.md")).not.toMatch(/Caches|Queues/);
		expect(read("wiki/log.md").match(/\] ingest \|/g)).toHaveLength(1);
	});
});

describe("with the plugin up", () => {
	it("carries on after the plugin reloads, as does a one-shot command", async () => {
		const { json, agent, moveTo } = await agentOnWiki();

		await (await moveTo("obsidian")).reload();

		expect((await agent.call("sparks_status")).host).toBe("obsidian");
		expect((await json("status")).host).toBe("obsidian");
	});

	it("sees a capture that is still unsaved in the editor", async () => {
		const { agent, moveTo } = await agentOnWiki();
		const { obsidian } = await moveTo("obsidian");

		await obsidian.openEditor("inbox.md");
		await obsidian.type("inbox.md", "\n---\n\nStill being typed.\n");

		const { entries } = await agent.call("sparks_prepare_ingest");

		expect(entries.at(-1).content).toBe("Still being typed.");
	});

	it("appends once when the plugin reloads in the middle of the call", async () => {
		const { agent, moveTo, read } = await agentOnWiki();
		const plugin = await moveTo("obsidian");
		let reloaded;

		plugin.obsidian.faults.onWrite = (path) => {
			if (path === "wiki/log.md") reloaded ??= plugin.reload();
		};

		const outcome = await agent.call("sparks_log", { action: "note", title: "Only once" }).then(
			() => "done",
			(error) => error.message,
		);

		expect(reloaded).toBeDefined();
		await reloaded;

		expect(outcome).toMatch(/^done$|outcome_unknown/);
		expect(read("wiki/log.md").match(/Only once/g)).toHaveLength(1);
	});
});
