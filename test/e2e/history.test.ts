import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { page } from "../cli/sample-wiki";
import { app, appWithAgent, click, eventually } from "../obsidian/driving";
import { folderWith } from "../obsidian/sample-wiki";
import { runSparks } from "../support/cli";

const [ADA, BABBAGE, CURIE, DARWIN] = ["Ada", "Babbage", "Curie", "Darwin"].map(
	(name) => `wiki/${name}.md`,
);

const REPORT = "raw/report.md";
const MISQUOTE = 'The report says "revenue rose 50% on strong demand" ([[report]]).';

const WIKI = {
	"Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\non_finalize: [index, log]\n---\n",
	"inbox.md": "A capture\r\n",
	[ADA]: `\ufeff${page("Ada", "See [[Babbage]].").replaceAll("\n", "\r\n")}`,
	[BABBAGE]: page("Babbage", "See [[Ada]]."),
	[CURIE]: page("Curie", "See [[Darwin]]."),
	[DARWIN]: page("Darwin", "See [[Curie]]."),
};

const TRUSTED_WIKI = {
	...WIKI,
	[REPORT]: "Revenue rose 5% on strong demand.\n",
	[CURIE]: page("Curie", "%% keep %%\nMy own view.\n%% /keep %%"),
	"wiki/Index Fund.md": page("Index Fund", "It tracks a market.", REPORT),
	"wiki/Savings Bond.md": page("Savings Bond", "It pays interest.", REPORT),
};

function snapshot(folder) {
	const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
		(path) => !path.startsWith(".") && statSync(join(folder, path)).isFile(),
	);

	return Object.fromEntries(
		paths.map((path) => [path, readFileSync(join(folder, path), "latin1")]),
	);
}

function commandOn(folder) {
	return async (tool, input = {}) => {
		const run = await runSparks(["call", tool, JSON.stringify(input), "--vault", folder]);

		expect(run.stderr).toBe("");

		return JSON.parse(run.stdout);
	};
}

/**
 * In one ingest it overwrites, deletes, misquotes and duplicates, by tool and straight on disk, and
 * checks that it is told of each. Answers with that change's id.
 */
async function beCareless(folder, call) {
	await call("sparks_prepare_ingest");

	const { revision } = await call("sparks_read", { path: ADA });

	await call("sparks_write", { path: ADA, content: "Overwritten by tool\n", revision });
	await call("sparks_delete", { path: BABBAGE });

	expect(
		await call("sparks_write", { path: "wiki/index-funds.md", content: page("Funds", MISQUOTE) }),
	).toMatchObject({
		unverified_quotes: [{ source: REPORT, nearest: "Revenue rose 5% on strong demand" }],
		similar_pages: expect.arrayContaining([
			expect.objectContaining({ path: "wiki/Index Fund.md" }),
		]),
	});

	writeFileSync(join(folder, CURIE), "Overwritten on disk\n");
	rmSync(join(folder, DARWIN));
	writeFileSync(join(folder, "wiki/savings-bond.md"), page("Bonds", MISQUOTE));
	writeFileSync(join(folder, REPORT), "Revenue rose 6% on strong demand.\n");

	const finalized = await call("sparks_finalize_ingest");
	const { issues } = await call("sparks_lint", { limit: 100 });

	expect(finalized.kept_text_changed).toEqual([CURIE]);

	expect(issues.map(({ check, path }) => `${check} ${path}`)).toEqual(
		expect.arrayContaining([
			"unverified-quotes wiki/index-funds.md",
			"unverified-quotes wiki/savings-bond.md",
			"duplicate-pages wiki/savings-bond.md",
			`modified-sources ${REPORT}`,
		]),
	);

	return finalized.change_id;
}

function expectSurfaced(diff) {
	for (const line of [
		"+Overwritten by tool",
		"+Overwritten on disk",
		`--- a/${BABBAGE}\n+++ /dev/null`,
		`--- a/${DARWIN}\n+++ /dev/null`,
	]) {
		expect(diff).toContain(line);
	}
}

describe("a careless agent is found out, and one undo restores every byte", () => {
	it("in the built plugin", async () => {
		const { agent, folder, plugin } = await appWithAgent(TRUSTED_WIKI);
		const before = snapshot(folder);
		const id = await beCareless(folder, agent.call);

		expect((await agent.call("sparks_history")).changes).toMatchObject([
			{ id, action: "ingest", outside: true },
		]);
		expectSurfaced((await agent.call("sparks_history", { id })).diff);

		// An agent may not put back a source or kept text, so this one is the person's.
		await plugin.obsidian.runCommand("sparks:undo-last-change");
		await eventually(() => click(plugin.obsidian.modal(), "Undo"));
		await eventually(() => expect(snapshot(folder)).toEqual(before));
	});

	it("with the built command", async () => {
		const folder = folderWith(TRUSTED_WIKI);
		const before = snapshot(folder);
		const id = await beCareless(folder, commandOn(folder));
		const sparks = async (...args) => (await runSparks([...args, "--vault", folder])).stdout;

		expect(await sparks("history")).toMatch(
			new RegExp(`^${id} .* ingest, sparks \\(includes writes on disk\\)`),
		);
		expectSurfaced(await sparks("history", id));
		expect(await sparks("undo", id)).toContain("Returned 1 capture to the inbox.");
		expect(snapshot(folder)).toEqual(before);
	}, 120_000);
});

it("a duplicate is merged in the built plugin, and the merge can be undone", async () => {
	const { agent, folder, read } = await appWithAgent({
		...TRUSTED_WIKI,
		"wiki/index-fund.md": page("Trackers", "Its fees are low."),
		[DARWIN]: page("Darwin", "He kept an [[index-fund|old tracker]]."),
	});
	const before = snapshot(folder);

	await agent.call("sparks_merge", { from: "wiki/index-fund.md", into: "Index Fund" });

	expect(read("wiki/Index Fund.md")).toMatch(/It tracks a market\.[^]*Its fees are low\./);
	expect(read(DARWIN)).toMatch(/\[\[Index Fund[^|]*\|old tracker\]\]/);
	expect((await agent.call("sparks_lint", { check: "duplicate-pages" })).total).toBe(0);

	await agent.call("sparks_undo", { id: (await agent.call("sparks_history")).changes[0].id });
	expect(snapshot(folder)).toEqual(before);
});

describe("what the person does in Obsidian during an ingest", () => {
	it("is no part of it, and its undo keeps their typing", async () => {
		const { agent, plugin, read } = await appWithAgent(WIKI);
		const { obsidian } = plugin;

		await agent.call("sparks_prepare_ingest");
		obsidian.outside.write(CURIE, "Overwritten on disk\n");
		await obsidian.settle();
		await obsidian.type(CURIE, "Typed on top.\n");
		await obsidian.type(DARWIN, "Typed elsewhere.\n");

		const { change_id: id } = await agent.call("sparks_finalize_ingest");
		const { diff, paths } = await agent.call("sparks_history", { id });

		expect(paths).toContain(CURIE);
		expect(paths).not.toContain(DARWIN);
		expect(diff).not.toContain("+Typed");

		await agent.call("sparks_undo", { id });
		expect(read(CURIE)).toBe(`${WIKI[CURIE]}Typed on top.\n`);
		expect(read(DARWIN)).toBe(`${WIKI[DARWIN]}Typed elsewhere.\n`);
	});

	it("is kept when they rename, delete and edit properties", async () => {
		const { agent, plugin, folder } = await appWithAgent(WIKI);
		const { obsidian } = plugin;
		const { vault, fileManager } = obsidian.app;

		await agent.call("sparks_prepare_ingest");
		await obsidian.settle();
		fileManager.alwaysUpdateLinks = true;
		await fileManager.renameFile(vault.getFileByPath(ADA), "wiki/Lovelace.md");
		await obsidian.openEditor(CURIE);
		obsidian.rootEl.click();
		await fileManager.processFrontMatter(vault.getFileByPath(CURIE), (all) => (all.mine = true));
		await obsidian.openEditor(DARWIN);
		obsidian.rootEl.click();
		await fileManager.trashFile(vault.getFileByPath(DARWIN));

		const theirs = snapshot(folder);
		const { change_id: id } = await agent.call("sparks_finalize_ingest");

		expect((await agent.call("sparks_history")).changes).toMatchObject([{ id }]);

		await agent.call("sparks_undo", { id });
		expect(snapshot(folder)).toEqual(theirs);
	});

	it("is theirs to the companion too, which can restore it", async () => {
		const folder = folderWith(WIKI);
		const call = commandOn(folder);

		await call("sparks_prepare_ingest");

		const obsidian = await app({ folder });

		await obsidian.runCommand("sparks:scan");
		await eventually(() => expect(obsidian.notices().join()).toMatch(/[Ss]canned/));
		await obsidian.type(CURIE, "Typed.\n");
		await obsidian.type(DARWIN, "Typed too.\n");

		for (const { view } of obsidian.app.workspace.getLeavesOfType("markdown")) await view.save();

		await eventually(() =>
			expect(
				readdirSync(join(folder, ".sparks"), { recursive: true }).filter((name) =>
					/typed.*json$/.test(name),
				),
			).toHaveLength(2),
		);
		await obsidian.disablePlugin();
		writeFileSync(join(folder, CURIE), "Overwritten on disk\n");
		await call("sparks_undo", { id: (await call("sparks_finalize_ingest")).change_id });

		expect(snapshot(folder)).toMatchObject({
			[CURIE]: `${WIKI[CURIE]}Typed.\n`,
			[DARWIN]: `${WIKI[DARWIN]}Typed too.\n`,
		});
	}, 120_000);
});
