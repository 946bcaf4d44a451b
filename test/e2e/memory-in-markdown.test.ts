import { expect, it, onTestFinished } from "vitest";
import { AUTH, ORIGINAL } from "../companion/skills/original-layout";
import { GOTCHA, NAME, PATH, SHOP } from "../memory/learnings/samples";
import { appWithAgent } from "../obsidian/driving";
import { folderWith, sampleWiki } from "../obsidian/sample-wiki";
import { runSparks } from "../support/cli";
import { connectStdio } from "../support/mcp-client";
import { cloneOfShop, filesIn } from "./memory-files";

const said = (content) => [{ role: "user", content }];

const WRITES = [
	["learn", { ...GOTCHA, project: SHOP, approved: true }],
	[
		"learn",
		{ name: NAME, project: SHOP, mode: "append", title: "CI", content: "Same.", approved: true },
	],
	[
		"learn",
		{ category: "patterns", title: "Feed the starter", content: "Twice a day.", approved: true },
	],
	["memory", { action: "add", key: "user:starter", value: "Named Clint" }],
	["memory", { action: "add", key: "oven", value: "Runs hot" }],
	["memory", { action: "set_doc", doc: "MEMORY", value: "We bake." }],
	["memory", { action: "set_doc", doc: "identity", value: "The baker." }],
	["memory", { action: "set_doc", doc: "shared/plan", value: "Rye first." }],
	["memory", { action: "consolidate" }],
	["signals", { action: "send", content: "Out of flour." }],
	["graph", { action: "upsert_node", id: "ada", kind: "person", properties: { born: 1815 } }],
	["graph", { action: "upsert_node", id: "bob" }],
	["graph", { action: "upsert_edge", from: "ada", relation: "knows", to: "bob", weight: 2 }],
	["sessions", { action: "save", id: "run", messages: said("Remember that we bake on Fridays.") }],
];

/** Each read, and something that its answer must hold. */
const READS = [
	["find", { query: "blank page", project: SHOP }, "## CI"],
	["find", {}, "Feed the starter"],
	["memory", { action: "list" }, "Runs hot"],
	["memory", { action: "overview" }, "- user:starter: Named Clint"],
	["memory", { action: "get_doc", doc: "MEMORY" }, "We bake."],
	["memory", { action: "get_doc", doc: "identity" }, "The baker."],
	["memory", { action: "get_doc", doc: "shared/plan" }, "Rye first."],
	["signals", { action: "read", all: true }, "Out of flour."],
	["graph", { action: "export" }, '"weight":2'],
	["sessions", { action: "scroll", id: "run" }, "Fridays"],
	["sessions", { action: "search", query: "fridays" }, "Fridays"],
	["sessions", { action: "distill" }, "we bake on Fridays"],
];

const readAll = (agent) =>
	Promise.all(READS.map(([tool, input]) => agent.call(`sparks_${tool}`, input)));

it("memory is its Markdown: copied, recalled, fetched and edited by hand", async () => {
	const clients = [{}, { name: "wiki only", toolSets: ["wiki"] }];
	const { agent, plugin, folder } = await appWithAgent(sampleWiki(), { clients });

	for (const [tool, input] of WRITES) await agent.call(`sparks_${tool}`, input);

	const answers = await readAll(agent);

	READS.forEach(([, , held], at) => expect(JSON.stringify(answers[at])).toContain(held));

	// Another vault, with no index, history or state, gives the same answers through the other host.
	const notes = Object.entries(filesIn(folder)).filter(([path]) => /^[^.].*\.md$/.test(path));
	const elsewhere = await connectStdio(folderWith(Object.fromEntries(notes)), [], {
		name: "agent",
	});

	onTestFinished(elsewhere.close);
	expect(await readAll(elsewhere)).toEqual(
		answers.map((each) => ({ ...each, vault: each.vault && expect.any(String) })),
	);

	const { passages } = await agent.call("sparks_recall", { query: "starter" });

	expect(passages.map(({ path }) => path)).toEqual(
		expect.arrayContaining([
			"wiki/Starter.md",
			"memory/learnings/patterns-feed-the-starter.md",
			"memory/facts/Facts 1.md",
		]),
	);

	const get = (token, query = "", method = "GET") =>
		fetch(plugin.url.replace("/mcp", `/memory${query}`), {
			method,
			headers: { Authorization: `Bearer ${token}` },
		});

	expect(await (await get(plugin.token, "?limit=1")).json()).toMatchObject({
		documents: [
			{ doc: "MEMORY", limit: 2200, content: expect.stringContaining("We bake.") },
			{ doc: "USER", used: 27, limit: 1375 },
		],
		counts: { facts: 2, learnings: 2, sessions: 1, proposals: 1 },
		recent_facts: [{ key: "oven" }],
	});
	expect((await get("made-up")).status).toBe(401);
	expect((await get(plugin.tokens[1])).status).toBe(403);
	expect((await get(plugin.token, "?limit=some")).status).toBe(400);
	expect((await get(plugin.token, "", "POST")).status).toBe(405);

	// Obsidian saves the edits. Its cache and its watcher have yet to follow.
	const { vault } = plugin.obsidian.app;
	const edit = (path, from, to) =>
		vault.process(vault.getFileByPath(path), (text) => text.replace(from, to));

	await edit("memory/facts/Facts 1.md", "Runs hot", "Runs cold");
	await edit("memory/graph/@ada.md", "knows::", "taught::");
	await edit(PATH, "- blank page", "- white screen");

	expect((await agent.call("sparks_memory", { action: "get_doc", doc: "MEMORY" })).content).toBe(
		"We bake.\n\n- oven: Runs cold",
	);
	expect(
		(await agent.call("sparks_memory", { action: "recall", query: "oven" })).facts,
	).toMatchObject([{ value: "Runs cold" }]);
	expect(
		(await agent.call("sparks_graph", { action: "neighbors", id: "bob" })).neighbors,
	).toMatchObject([{ edge: { relation: "taught", weight: 2 } }]);
	expect((await agent.call("sparks_find", { query: "white screen", project: SHOP })).name).toBe(
		NAME,
	);
});

it("a project in the original layout is imported, and exported again with nothing lost", async () => {
	const vault = folderWith(sampleWiki());
	const [project, clone] = [cloneOfShop(ORIGINAL), cloneOfShop()];
	const skills = async (action, cwd) =>
		expect(await runSparks(["skills", action, "--vault", vault], { cwd })).toMatchObject({
			code: 0,
		});

	await skills("import", project);
	await skills("export", project);
	expect(filesIn(project)).toMatchObject(ORIGINAL);

	// The vault alone holds all that the learning said.
	await skills("export", clone);
	expect(filesIn(clone)[AUTH]).toContain(
		ORIGINAL[AUTH].slice(ORIGINAL[AUTH].indexOf("**Confidence")),
	);
	expect(filesIn(clone)[AUTH]).toContain("**Trigger**: auth, login, sso");
});
