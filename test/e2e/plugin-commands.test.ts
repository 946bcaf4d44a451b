import { describe, expect, it } from "vitest";
import { app, appWithAgent, click, eventually, fill, noticed } from "../obsidian/driving";
import { INBOX, page, sampleWiki } from "../obsidian/sample-wiki";

describe("the palette", () => {
	it("says what to do in a vault with no wiki, and creates one only when asked", async () => {
		const obsidian = await app({ files: { "Diary.md": "Mine." }, platform: "mobile" });

		await obsidian.runCommand("sparks:prepare-ingest");
		await noticed(obsidian, /no wiki yet.*Create wiki/);

		await obsidian.runCommand("sparks:create-wiki");
		const promised = obsidian
			.modal()
			.findAll("code")
			.map(({ textContent }) => textContent);
		expect(obsidian.app.vault.getFiles()).toHaveLength(1);

		click(obsidian.modal(), "Create wiki");
		await noticed(obsidian, /^Created .*inbox\.md/);

		const made = obsidian.app.vault.getRoot().children.map(({ path }) => path);
		expect(made.sort()).toEqual(
			["Diary.md", ...promised.map((path) => path.replace("/", ""))].sort(),
		);
	});

	it("shows the status and the contract, and scans", async () => {
		const obsidian = await app({ files: sampleWiki() });

		await obsidian.runCommand("sparks:show-status");
		expect(obsidian.modal().textContent).toMatch(/2 concept.*2 entries in inbox\.md/);

		await obsidian.runCommand("sparks:show-contract");
		expect(obsidian.modal().textContent).toContain("sparks_finalize_ingest");

		// The first scan also counts what the first indexing read.
		await obsidian.runCommand("sparks:scan");
		await noticed(obsidian, /6 new or changed, 0 gone/);

		obsidian.outside.write("wiki/Rye.md", page("Rye"));
		await obsidian.runCommand("sparks:scan");
		await noticed(obsidian, /1 new or changed, 0 gone/);

		obsidian.disablePlugin();
		expect(obsidian.modal()).toBeNull();
	});

	it("adds a log entry, and keeps what was typed when that fails", async () => {
		const obsidian = await app({ files: sampleWiki() });

		await obsidian.runCommand("sparks:add-log-entry");
		fill(obsidian.modal(), "Title", "Tidied up");
		fill(obsidian.modal(), "Details", "Merged two pages.");

		obsidian.faults.onWrite = (path) => (path === "wiki/log.md" ? "fail" : undefined);
		obsidian.press("Enter");
		await eventually(() => expect(obsidian.modal().find("[role=alert]").textContent).not.toBe(""));

		obsidian.faults.onWrite = undefined;
		obsidian.press("Enter");
		await noticed(obsidian, /Added to wiki\/log\.md/);

		expect(obsidian.outside.read("wiki/log.md")).toMatch(
			/\] note \| Tidied up\s+Merged two pages\./,
		);
	});
});

describe("the ingest modal", () => {
	it("says when there is nothing to ingest, and finalize and abort open nothing", async () => {
		const obsidian = await app({ files: sampleWiki({ "inbox.md": "" }) });

		await obsidian.runCommand("sparks:finalize-ingest");
		await obsidian.runCommand("sparks:abort-ingest");
		expect(obsidian.notices().filter((text) => /No ingest is open/.test(text))).toHaveLength(2);

		await obsidian.runCommand("sparks:prepare-ingest");
		expect(obsidian.modal().textContent).toContain("Nothing to ingest");

		click(obsidian.modal(), "Capture");
		await eventually(() => expect(obsidian.modal().find("textarea")).not.toBeNull());
	});

	it("finalizes an agent's ingest: what is undecided stays, and the sources that it named are done", async () => {
		const { plugin, agent, read } = await appWithAgent(sampleWiki({ "raw/web/a.md": "A." }));
		const { obsidian } = plugin;

		await agent.call("sparks_prepare_ingest", { sources: ["raw/web/a.md"] });
		await obsidian.runCommand("sparks:finalize-ingest");
		expect(obsidian.modal().textContent).toContain("agent opened this");

		click(obsidian.modal(), "Finalize");

		await noticed(obsidian, /finalized: 1 source ingested, 2 entries left in the inbox/);
		expect(read("inbox.md")).toBe(INBOX);
		expect(await agent.call("sparks_status")).toMatchObject({ sources_pending: 0 });
	});

	it.each(["Finalize", "Abort"])(
		"cannot %s an ingest other than the one that it shows",
		async (button) => {
			const { plugin, agent, read } = await appWithAgent();
			const { obsidian } = plugin;

			await obsidian.runCommand("sparks:prepare-ingest");
			await agent.call("sparks_abort_ingest");
			const { ingest_id } = await agent.call("sparks_prepare_ingest");

			click(obsidian.modal(), button);
			await eventually(() => expect(obsidian.modal().textContent).toMatch(/ingest has.* ended/));

			expect(read("inbox.md")).toBe(INBOX);
			expect(await agent.call("sparks_status")).toMatchObject({ open_ingest: { ingest_id } });
		},
	);

	it("has its progress in the pane while an agent is at work, and then leads to the review", async () => {
		const { plugin, agent } = await appWithAgent();
		const { obsidian } = plugin;
		const pane = () => obsidian.rootEl.find(".sparks-pane");
		const shows = (pattern) => eventually(() => expect(pane().textContent).toMatch(pattern));

		await obsidian.runCommand("sparks:show-inbox");
		await shows(/Rye ferments faster/);

		const { entries } = await agent.call("sparks_prepare_ingest");

		await shows(/agent is ingesting0 of 2 entries cited/);
		await agent.call("sparks_edit", { path: "Starter", add_source: entries[0].source });
		await shows(/1 of 2 entries cited, 1 page written.*Pages written.*Cited by Starter/);
		await agent.call("sparks_finalize_ingest");
		await shows(/agent finalized an ingest.*Nothing waits/);

		click(pane().find(".sparks-ingest-card"), "Review");
		await eventually(() => expect(obsidian.modal()?.textContent).toContain("wiki/Starter.md"));
	});

	it("is aborted from the palette after a question that names the agent", async () => {
		const { plugin, agent } = await appWithAgent();

		await agent.call("sparks_prepare_ingest");
		await plugin.obsidian.runCommand("sparks:abort-ingest");
		expect(plugin.obsidian.modal().textContent).toContain("agent may be working on it");

		click(plugin.obsidian.modal(), "Abort");
		await noticed(plugin.obsidian, /Ingest aborted/);
		expect((await agent.call("sparks_status")).open_ingest).toBeUndefined();
	});
});
