import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { page } from "../cli/sample-wiki";
import { app, appWithAgent, eventually } from "../obsidian/driving";
import { folderWith } from "../obsidian/sample-wiki";
import { runSparks } from "../support/cli";

const [ADA, BABBAGE, CURIE, DARWIN] = ["Ada", "Babbage", "Curie", "Darwin"].map(
	(name) => `wiki/${name}.md`,
);

const WIKI = {
	"Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\non_finalize: [index, log]\n---\n",
	"inbox.md": "A capture\r\n",
	[ADA]: `\ufeff${page("Ada", "See [[Babbage]].").replaceAll("\n", "\r\n")}`,
	[BABBAGE]: page("Babbage", "See [[Ada]]."),
	[CURIE]: page("Curie", "See [[Darwin]]."),
	[DARWIN]: page("Darwin", "See [[Curie]]."),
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

/** Overwrites and deletes, both ways, in one ingest. Answers with that change's id. */
async function beCareless(folder, call) {
	await call("sparks_prepare_ingest");

	const { revision } = await call("sparks_read", { path: ADA });

	await call("sparks_write", { path: ADA, content: "Overwritten by tool\n", revision });
	await call("sparks_delete", { path: BABBAGE });
	writeFileSync(join(folder, CURIE), "Overwritten on disk\n");
	rmSync(join(folder, DARWIN));

	return (await call("sparks_finalize_ingest")).change_id;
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
		const { agent, folder } = await appWithAgent(WIKI);
		const before = snapshot(folder);
		const id = await beCareless(folder, agent.call);

		expect((await agent.call("sparks_history")).changes).toMatchObject([
			{ id, action: "ingest", outside: true },
		]);
		expectSurfaced((await agent.call("sparks_history", { id })).diff);

		await agent.call("sparks_undo", { id });
		expect(snapshot(folder)).toEqual(before);
	});

	it("with the built command", async () => {
		const folder = folderWith(WIKI);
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
