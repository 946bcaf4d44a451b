import { describe, expect, it, vi } from "vitest";
import { freshHome, scratchFolder } from "../node/scratch";
import { commandOn } from "./in-process";

function newVault(git = "off") {
	freshHome();

	return commandOn(scratchFolder({ "Sparks.md": `---\npage_folders: [wiki]\ngit: ${git}\n---\n` }));
}

describe("sparks memory", () => {
	it("lists, shows, approves and dismisses proposals", async () => {
		const { sparks, text, json } = newVault();
		const propose = async (title) =>
			(
				await json(
					"learn",
					title,
					"--category",
					"ux",
					"--content",
					`On ${title}.`,
					"--project",
					"all",
				)
			).proposal;
		const [kept, dropped] = [await propose("Tabs"), await propose("Menus")];

		await text("memory", "dismiss", dropped);
		expect(await text("memory", "proposals")).toBe(`${kept}  create, by sparks: Tabs\n`);
		expect(await text("memory", "approve", kept)).toMatch(/On Tabs\..*Nothing was saved/s);
		expect(await text("memory", "approve", kept, "--yes")).toBe(
			"Saved in memory/learnings/ux-tabs.md.\n",
		);
		expect((await sparks("memory", "approve", kept)).stderr).toContain("No proposal");
	});

	it("says when a learning was not committed, as for a fact", async () => {
		const { text } = newVault("write");
		const lesson = ["Tabs", "--category", "ux", "--content", "On tabs.", "--project", "all"];

		expect(await text("memory", "add", "editor", "Vim")).toContain("Commit skipped");
		expect(await text("learn", ...lesson, "--yes")).toContain("Commit skipped");
	});

	it("keeps facts and documents", async () => {
		const { sparks, text, json } = newVault();
		const { id } = await json("memory", "add", "user:editor", "Vim");

		await text("memory", "replace", id, "user:editor", "Zed", "for", "now");
		expect(await text("memory", "recall", "zed", "--limit", "1")).toBe(
			`${id}  user:editor: Zed for now\n`,
		);
		expect(await sparks("memory", "add", "user:editor", "ed")).toMatchObject({
			code: 1,
			stderr: expect.stringContaining("already holds"),
		});

		await text("memory", "consolidate");
		await text("memory", "set-doc", "shared/plan", "Ship.");
		expect(await text("memory", "docs")).toBe(
			"MEMORY (0 of 2200 characters)\nUSER (26 of 1375 characters)\n  - user:editor: Zed for now\nshared/plan (5 characters)\n",
		);

		await text("memory", "forget", id);
		expect(await text("memory", "list")).toBe("There are no facts.\n");
	});

	it("sends, reads and acknowledges a signal", async () => {
		const { text, json } = newVault();
		const { id } = await json("memory", "signals", "send", "Rest", "--to", "sparks");

		await text("memory", "signals", "ack", id);

		expect(await text("memory", "signals", "read", "--all")).toBe(
			`${id}  from sparks to sparks, acknowledged by sparks\n  Rest\n`,
		);
	});

	it("keeps the graph", async () => {
		const { sparks, text } = newVault();
		const graph = (...args) => text("memory", "graph", ...args);

		await graph("upsert-node", "ada", "Ada", "--kind", "person");
		await graph("upsert-node", "engine");
		await graph("upsert-edge", "ada", "wrote about", "engine", "--weight", "2.5");

		expect(await graph("neighbors", "engine", "--direction", "in")).toBe(
			"1  ada: Ada (person)  by ada -[wrote about]-> engine, weight 2.5\n",
		);
		expect(JSON.parse(await graph("export")).total).toBe(3);
		expect(await graph("delete-node", "engine")).toBe("Deleted engine and 1 edge.\n");
		expect(await graph("export", "--format", "cypher")).toMatch(/^MERGE .*;\n$/);

		vi.stubEnv("NEO4J_URL", "");
		expect((await sparks("memory", "graph", "sync-neo4j")).stderr).toContain(
			"No Neo4j is configured",
		);
	});
});
