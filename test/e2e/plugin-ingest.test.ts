import { describe, expect, it } from "vitest";
import { appWithAgent, eventually } from "../obsidian/driving";
import { INBOX, page, sampleWiki } from "../obsidian/sample-wiki";
import { ERAS } from "../support/mcp-client";

const ARCHIVES = ["raw/inbox/2026-12-01.md", "raw/inbox/2026-12-02.md"];

const brokenLinks = async (agent) =>
	(await agent.call("sparks_lint", { check: "broken-links" })).issues.map(({ target }) => target);

describe("an agent's ingest through the built plugin", () => {
	it.each(ERAS)("runs from prepare to clean lint, in the %s protocol", async (era) => {
		const files = sampleWiki({ "raw/web/rye.md": "Rye has little gluten.\n" });
		const { agent, plugin, read } = await appWithAgent(files, { era });

		expect(await agent.call("sparks_describe")).toContain("sparks_prepare_ingest");
		expect(await agent.call("sparks_status")).toMatchObject({ host: "obsidian", inbox_pending: 2 });

		const prepared = await agent.call("sparks_prepare_ingest", { sources: ["raw/web/rye.md"] });
		const sources = [...prepared.entries.map(({ source }) => source), "raw/web/rye.md"];
		const content = page("Rye", "See [[Starter]].", `sources: ${JSON.stringify(sources)}`);
		const written = await agent.call("sparks_write", { path: "wiki/Rye.md", content });
		expect(written.dead_wikilinks).toEqual([]);

		const starter = await agent.call("sparks_read", { path: "wiki/Starter.md" });
		await agent.call("sparks_write", {
			path: "wiki/Starter.md",
			content: `${starter.content}\nIt likes [[Rye]].\n`,
			revision: starter.revision,
		});

		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({
			entry_count: 2,
			sources_ingested: 1,
			remaining: 0,
			pages_changed: ["wiki/Rye.md", "wiki/Starter.md"],
		});
		expect(read("inbox.md")).not.toMatch(/Rye|Salt/);
		expect(read(ARCHIVES[0])).toContain("Rye ferments faster.");
		expect(read("wiki/ingested.md")).toContain("rye");
		expect((await agent.call("sparks_lint")).issues).toEqual([]);

		await plugin.obsidian.settle();
		expect((await agent.call("sparks_lint")).issues).toEqual([]);
	});

	it("offers a capture that is still unsaved in the editor", async () => {
		const { agent, plugin } = await appWithAgent();

		await plugin.obsidian.type("inbox.md", "\n---\nJust typed.\n");

		const { entries } = await agent.call("sparks_prepare_ingest");
		expect(entries.at(-1).content).toBe("Just typed.");
	});

	it("keeps a capture that sits unsaved in the editor at finalize", async () => {
		const { agent, plugin, read } = await appWithAgent();

		await agent.call("sparks_prepare_ingest");
		const editor = await plugin.obsidian.type("inbox.md", "\n---\nJust typed.\n");

		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({ remaining: 1 });
		expect(read("inbox.md")).toContain("Just typed.");
		expect(read("inbox.md")).not.toContain("Rye");
		await eventually(() => expect(editor.getViewData()).toBe(read("inbox.md")));
	});

	it("keeps a capture that is typed in the middle of finalize", async () => {
		const { agent, plugin, read } = await appWithAgent();
		const view = await plugin.obsidian.openEditor("inbox.md");

		await agent.call("sparks_prepare_ingest");
		plugin.obsidian.faults.onWrite = (path) => {
			if (path !== ARCHIVES[1]) return;

			plugin.obsidian.faults.onWrite = undefined;
			view.editor.setCursor(view.editor.lineCount());
			view.editor.replaceSelection("\n---\nJust typed.\n");
		};

		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({ entry_count: 2 });
		await view.save();

		expect(read("inbox.md")).toContain("Just typed.");
		expect(read("inbox.md")).not.toContain("Rye");
		expect(read(ARCHIVES[0]).match(/Rye ferments/g)).toHaveLength(1);
	});

	it("keeps the BOM and CRLF of an inbox that is open in an editor", async () => {
		const inbox = `\uFEFF${INBOX.replaceAll("\n", "\r\n")}`;
		const { agent, plugin, read } = await appWithAgent(sampleWiki({ "inbox.md": inbox }));

		await plugin.obsidian.openEditor("inbox.md");
		await agent.call("sparks_prepare_ingest");
		await agent.call("sparks_finalize_ingest", { entries: [1] });

		expect(read("inbox.md")).toMatch(/^\uFEFF# Inbox\r\n.*Salt slows it\.\r\n$/s);
		expect(read("inbox.md").replaceAll("\r\n", "")).not.toMatch(/\n|Rye/);
	});

	it.each(["fail", "tear"])("loses nothing when a write to the inbox must %s", async (fault) => {
		const { agent, plugin, read } = await appWithAgent();

		await agent.call("sparks_prepare_ingest");
		plugin.obsidian.faults.onWrite = (path) => {
			if (path !== "inbox.md") return undefined;

			plugin.obsidian.faults.onWrite = undefined;

			return fault;
		};

		expect(await agent.fail("sparks_finalize_ingest")).toMatchObject({ code: "io_error" });
		expect(read("inbox.md")).toBe(INBOX);

		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({ entry_count: 2 });
		expect(read(ARCHIVES[0]).match(/Rye ferments/g)).toHaveLength(1);
	});

	it.each(["restart", "crash"])("finds its open ingest after a %s", async (ending) => {
		const { agent, plugin } = await appWithAgent();
		const prepared = await agent.call("sparks_prepare_ingest");

		if (ending === "crash") plugin.obsidian.crash();
		await plugin.restart();

		expect(await agent.call("sparks_prepare_ingest")).toMatchObject({
			ingest_id: prepared.ingest_id,
			entries: prepared.entries,
			already_in_progress: true,
		});
		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({ entry_count: 2 });
	});
});

describe("answers while Obsidian lags", () => {
	it("see a write at once, with the cache held back", async () => {
		const { agent } = await appWithAgent();
		const { revision } = await agent.call("sparks_read", { path: "wiki/Levain.md" });
		const content = page("Levain", "See [[Starter]] and [[Nowhere]].");

		await agent.call("sparks_write", { path: "wiki/Levain.md", content, revision });

		expect(await brokenLinks(agent)).toEqual(["Nowhere"]);
	});

	it("see, read and replace a page that Obsidian has not noticed", async () => {
		const { agent, plugin, read } = await appWithAgent();
		const path = "wiki/new/Poolish.md";

		await agent.call("sparks_status");
		plugin.obsidian.outside.write(path, page("Poolish", "[[Nowhere]]"));
		expect(await brokenLinks(agent)).toEqual(["Nowhere"]);

		const { revision } = await agent.call("sparks_read", { path });
		expect(plugin.obsidian.app.vault.getFiles().map((file) => file.path)).not.toContain(path);

		await agent.call("sparks_write", { path, content: page("Poolish"), revision });

		expect(read(path)).toBe(page("Poolish"));
	});

	it.each(["fail", "tear"])(
		"are an error, with the old text back, if a write must %s",
		async (fault) => {
			const { agent, plugin, read } = await appWithAgent();
			const path = "wiki/Levain.md";
			const { content, revision } = await agent.call("sparks_read", { path });
			const faults = [fault];

			plugin.obsidian.faults.onWrite = (written) => (written === path ? faults.pop() : undefined);
			const failure = await agent.fail("sparks_write", { path, content: page("New"), revision });

			expect(failure.code).toBe("io_error");
			expect(read(path)).toBe(content);
		},
	);

	it("follow the rename of a folder", async () => {
		const { agent, plugin } = await appWithAgent(
			sampleWiki({
				"wiki/old/Rye.md": page("Rye"),
				"wiki/Spelt.md": page("Spelt", "[[old/Rye]] or [[new/Rye]]"),
			}),
		);
		const { vault } = plugin.obsidian.app;

		expect(await brokenLinks(agent)).toEqual(["new/Rye"]);
		await vault.rename(vault.getFolderByPath("wiki/old"), "wiki/new");

		// A read follows the watcher, where lint would sweep.
		expect(await agent.call("sparks_read", { path: "Rye" })).toMatchObject({
			path: "wiki/new/Rye.md",
		});
		expect(await brokenLinks(agent)).toEqual(["old/Rye"]);
	});
});
