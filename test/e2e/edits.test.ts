import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { page, sampleWiki } from "../cli/sample-wiki";
import { scratchFolder } from "../node/scratch";
import { appWithAgent } from "../obsidian/driving";
import { runSparks } from "../support/cli";
import { connectStdio } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";

const WIKI = {
	"Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\n---\n",
	"raw/notes.md": "About [[Ada]].\n",
	"wiki/Ada.md": page("Ada", "See [[Babbage]]."),
	"wiki/Babbage.md": page("Babbage", "See [[Ada#Life|her]] and [her](Ada.md)."),
};

const BYTES = Buffer.from(Array.from({ length: 70_000 }, (_, at) => at % 256));

describe("in the built plugin", () => {
	it("an edit is seen at once by search, query and lint, with Obsidian's cache held back", async () => {
		const { agent } = await appWithAgent(WIKI);
		const edit = { path: "Ada", append: "Zeppelins and [[Gone]].", properties: "tags: [air]" };

		await agent.call("sparks_edit", edit);

		const ada = [{ path: "wiki/Ada.md" }];

		expect((await agent.call("sparks_search", { query: "zeppelins" })).results).toMatchObject(ada);
		expect((await agent.call("sparks_query", { tag: "air" })).pages).toMatchObject(ada);
		expect((await agent.call("sparks_lint", { check: "broken-links" })).issues).toMatchObject(ada);
	});

	it("a move opens no dialog, and keeps what was typed and not yet saved", async () => {
		const { agent, plugin, read } = await appWithAgent(WIKI);
		const { obsidian } = plugin;

		await obsidian.type("wiki/Ada.md", "Still typing.");
		await obsidian.type("wiki/Babbage.md", "Also [[Ada]].");

		expect(await agent.call("sparks_move", { from: "Ada", to: "wiki/people/Lovelace" })).toEqual({
			from: "wiki/Ada.md",
			to: "wiki/people/Lovelace.md",
			updated: ["wiki/Babbage.md"],
			inbound_wikilinks: ["raw/notes.md"],
		});
		await obsidian.settle();

		expect(obsidian.modal()).toBeNull();
		expect(obsidian.outside.read("wiki/Ada.md")).toBeNull();
		expect(read("wiki/people/Lovelace.md")).toContain("Still typing.");
		expect(read("wiki/Babbage.md")).toContain(
			"[[Lovelace#Life|her]] and [her](people/Lovelace.md).\nAlso [[Lovelace]].",
		);
	});

	it("a page is deleted, and a file is attached from base64 but not from the disk", async () => {
		const { agent, folder } = await appWithAgent(WIKI);
		const path = "raw/scan.png";

		await agent.call("sparks_delete", { path: "Ada" });
		await agent.call("sparks_attach", { path, base64: BYTES.toString("base64") });

		expect(readdirSync(join(folder, "wiki"))).toEqual(["Babbage.md"]);
		expect(readFileSync(join(folder, path)).equals(BYTES)).toBe(true);
		expect(
			await agent.fail("sparks_attach", { path: "raw/copy.png", file: join(folder, path) }),
		).toMatchObject({ code: "forbidden", error: expect.stringContaining("sparks serve") });
	});
});

describe("through the command", () => {
	async function agentBeside(args: string[] = []) {
		const { root } = sampleWiki();
		const agent = await connectStdio(root, args);
		const plugin = await startPlugin(root);

		onTestFinished(async () => {
			await agent.close();
			await plugin.stop();
		});
		expect((await agent.call("sparks_status")).host).toBe("obsidian");

		return { root, agent, plugin };
	}

	it("a file from an allowed folder is attached, though the call is relayed", async () => {
		const downloads = scratchFolder();
		const { root, agent } = await agentBeside(["--allow", downloads]);

		writeFileSync(join(downloads, "scan.png"), BYTES);
		await agent.call("sparks_attach", { path: "raw/media/", file: join(downloads, "scan.png") });

		expect(readFileSync(join(root, "raw/media/scan.png")).equals(BYTES)).toBe(true);
	});

	it("a relayed append is made once when the plugin reloads before it answers", async () => {
		const { root, agent, plugin } = await agentBeside();
		const path = "wiki/concepts/Ada.md";
		let reloaded;

		plugin.obsidian.faults.onWrite = (each) =>
			void (each === path && (reloaded ??= plugin.reload()));

		const outcome = await agent.call("sparks_edit", { path, append: "Only once" }).then(
			() => "done",
			(error) => error.message,
		);

		await reloaded;

		expect(outcome).toMatch(/^done$|outcome_unknown/);
		expect(readFileSync(join(root, path), "utf8").match(/Only once/g)).toHaveLength(1);
	});

	it("eight appends from two processes each appear once", async () => {
		const { root } = sampleWiki({ "wiki/List.md": "" });
		const agents = await Promise.all([connectStdio(root), connectStdio(root)]);
		const items = Array.from({ length: 8 }, (_, n) => `- item ${n}`);

		for (const agent of agents) onTestFinished(agent.close);

		await Promise.all(
			items.map((append, n) => agents[n % 2].call("sparks_edit", { path: "List", append })),
		);

		const text = readFileSync(join(root, "wiki/List.md"), "utf8");

		expect(text.trim().split("\n").sort()).toEqual(items);
	});

	it("call takes --allow, and says so when that is no folder", async () => {
		const { root } = sampleWiki();
		const downloads = scratchFolder({ "talk.txt": "Talk" });
		const input = JSON.stringify({ path: "raw/talk.txt", file: join(downloads, "talk.txt") });
		const attach = (folder: string) =>
			runSparks(["call", "attach", input, "--allow", folder], { cwd: root });

		expect((await attach(join(downloads, "gone"))).stderr).toContain("There is no folder");
		expect(JSON.parse((await attach(downloads)).stdout)).toMatchObject({ created: true });
	});

	it("nothing is read or written through a symbolic link that leads out", async () => {
		const outside = scratchFolder({ "Out.md": "Outside" });
		const { root } = sampleWiki();

		for (const folder of ["wiki", "raw"]) symlinkSync(outside, join(root, folder, "out"));

		const agent = await connectStdio(root);

		onTestFinished(agent.close);

		for (const [tool, input] of [
			["edit", { path: "wiki/out/Out.md", append: "x" }],
			["edit", { path: "Out", append: "x" }],
			["move", { from: "wiki/out/Out.md", to: "wiki/In.md" }],
			["move", { from: "Ada", to: "wiki/out/" }],
			["delete", { path: "wiki/out/Out.md" }],
			["attach", { path: "raw/out/p.pdf", base64: "AAAA" }],
		] as const) {
			expect((await agent.fail(`sparks_${tool}`, input)).code, tool).toBe("forbidden");
		}

		expect(readdirSync(outside)).toEqual(["Out.md"]);
		expect(readFileSync(join(outside, "Out.md"), "utf8")).toBe("Outside");
	});
});
