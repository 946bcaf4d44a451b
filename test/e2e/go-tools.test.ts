// The twelve tools of yogirk/sparks, on a vault of that program, by each way that an agent can come.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { writeFiles } from "../node/scratch";
import { connectHttp, connectStdio } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";
import {
	ARCHIVE,
	AUTOLYSE,
	DATED_CAPTURE,
	GO_FILES,
	goVault,
	LOAF,
	STARTER,
	TASKS,
	UNDATED_CAPTURE,
} from "./go-vault";

const NUMBER = expect.any(Number);
const TIMESTAMP = expect.stringMatching(
	/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/,
);

const STARTER_ROW = {
	Path: STARTER,
	Title: "Starter",
	Type: "entity",
	Maturity: "stable",
	Aliases: ["Levain"],
	Sources: [ARCHIVE],
	Created: "2025-04-10",
	Updated: "2025-04-12",
};

async function agentBy(way: "companion" | "plugin" | "relay") {
	const vault = goVault();
	const plugin = way === "companion" ? undefined : await startPlugin(vault.root);
	const agent = await (way === "plugin"
		? connectHttp(plugin.url, plugin.token)
		: connectStdio(vault.root));

	onTestFinished(async () => {
		await agent.close();
		await plugin?.stop();
	});

	return { ...vault, ...agent };
}

describe.each(["companion", "plugin"] as const)("a Go vault, through the built %s", (way) => {
	it("answers the tools that read, and writes nothing", async () => {
		const { root, read, call } = await agentBy(way);
		const tracked = Object.keys(GO_FILES).length - ["sparks.db", "sparks.db-wal"].length;

		expect(await call("sparks_describe")).toContain("sparks_prepare_ingest");

		expect(await call("sparks_scan")).toEqual({
			vault_root: root,
			walked: tracked,
			hashed: tracked,
			skipped: 0,
			deleted: 0,
			duration_ns: NUMBER,
		});

		expect(await call("sparks_status")).toMatchObject({
			vault_root: root,
			vault_name: "Bakery",
			schema_version: NUMBER,
			pages_by_type: { entity: 2, concept: 1, collection: 7 },
			files: { total: tracked, changed: tracked, deleted: 0 },
			inbox_pending: 2,
		});

		expect(await call("sparks_query", { alias: "levain", stale: false })).toEqual([STARTER_ROW]);
		expect(await call("sparks_query", { tag: "project" })).toMatchObject([
			{ Path: LOAF, Aliases: [] },
		]);
		expect(await call("sparks_query", { links_to: "Country Loaf", type: "entity" })).toEqual([
			STARTER_ROW,
		]);
		expect(await call("sparks_query", { title: "Nothing" })).toEqual([]);

		const { issues, counts } = await call("sparks_lint");

		expect(issues.filter(({ check }) => check === "broken-links")).toMatchObject([
			{
				path: TASKS,
				fixable: true,
				message: expect.stringContaining("[[Country-Loaf|Country Loaf]]"),
			},
			{
				path: LOAF,
				fixable: true,
				message: expect.stringMatching(/^wikilink target not found: \[\[Levain]]/),
			},
			{ path: STARTER, fixable: true, target: "Country Loaf" },
		]);

		expect(counts).toMatchObject({
			orphans: NUMBER,
			"broken-links": 3,
			"missing-frontmatter": 0,
			"invalid-frontmatter": 0,
			"thin-pages": 1,
			"stale-pages": 0,
			"dead-sources": 0,
			"duplicate-aliases": 0,
		});

		const brief = await call("sparks_brief", { days: "36500" });

		expect(brief).toMatchObject({
			vault_root: root,
			window: { days: 36_500, since: TIMESTAMP, now: TIMESTAMP },
			log_entries: [
				{ date: "2025-04-12", text: "## [2025-04-12] ingest | First bakes\n\nThree pages." },
			],
			new_raw: Array(4).fill({ path: expect.not.stringContaining("raw/inbox/"), mtime: TIMESTAMP }),
			revisit: { stale: [], seed_orphans: [], thin: [AUTOLYSE] },
			tasks: { open: 2, first: ["Buy rye flour", "Buy a banneton"] },
		});

		expect(brief.updated_wiki[0]).toEqual({
			path: AUTOLYSE,
			title: "Autolyse",
			type: "concept",
			maturity: "seed",
			updated: "2025-04-12",
		});

		const { affected, reason } = await call("sparks_affected");

		expect(affected).toEqual([
			"Bookmarks",
			"Books",
			"Ideas",
			"Media",
			"Projects",
			"Quotes",
			"ReadingList",
		]);
		expect(reason).toEqual(
			Object.fromEntries(
				affected.map((name) => [name, expect.arrayContaining([expect.any(String)])]),
			),
		);

		for (const [path, text] of Object.entries(GO_FILES)) expect(read(path)).toBe(text);
	});

	it("keeps its tasks and its index, and goes through an ingest", async () => {
		const { root, read, call, fail } = await agentBy(way);
		const candidates = ["Buy rye flour", "Buy a banneton"];

		expect(await fail("sparks_done", { query: "buy" })).toMatchObject({
			error: "tasks: multiple matches, refine the query",
			code: "ambiguous",
			partial: { matched: "", line: 0, ambiguous: true, candidates },
		});

		expect((await fail("sparks_done", { query: "Sweep" })).error).toBe(
			"tasks: no matching open task",
		);
		expect(await call("sparks_done", { query: "RYE" })).toEqual({
			matched: "Buy rye flour",
			line: 7,
		});

		expect(
			await call("sparks_tasks_add", { section: "[[Country Loaf]]", text: "Score it" }),
		).toEqual({
			section: "[[Country Loaf]]",
			section_created: false,
			text: "Score it",
			line: 10,
		});

		expect(read(TASKS)).toBe(
			`${GO_FILES[TASKS].replace("[ ] Buy rye", "[x] Buy rye")}- [ ] Score it\n`,
		);

		expect(await call("sparks_index")).toMatchObject({
			output_path: join(root, "wiki/index.md"),
			bytes: Buffer.byteLength(read("wiki/index.md")),
			pages_by_type: { entity: 2, concept: 1 },
			descriptions_kept: 2,
			descriptions_blank: NUMBER,
		});

		expect(read("wiki/index.md")).toContain(
			"- [[entities/Country-Loaf]] — the weekly bake (1 source)\n",
		);
		expect(read("wiki/index.md")).toMatch(/^## Concepts\n\n- \[\[concepts\/Autolyse]]/m);

		const prepared = await call("sparks_prepare_ingest");

		expect(prepared).toMatchObject({
			ingest_id: 1,
			total: 2,
			entries: [{ Index: 1 }, { Index: 2, Content: UNDATED_CAPTURE, Hints: { has_book: true } }],
			affected_collections: expect.arrayContaining(["Bookmarks", "Books", "Tasks"]),
		});

		expect(prepared.entries[0]).toEqual({
			Index: 1,
			CaptureDate: "2025-04-10",
			Content: DATED_CAPTURE,
			Hash: createHash("sha256").update(DATED_CAPTURE).digest("hex"),
			Hints: {
				tasks: ["Try it"],
				bookmarks: ["https://example.com/cold"],
				has_quote: false,
				has_book: false,
				has_to_read: false,
			},
			source: expect.stringMatching(/^raw\/inbox\/2025-04-10\.md#./),
			related: expect.any(Array),
		});

		expect(await call("sparks_prepare_ingest")).toMatchObject({
			ingest_id: 1,
			already_in_progress: true,
		});

		expect(await call("sparks_finalize_ingest", { message: "Cold proofing" })).toMatchObject({
			ingest_id: 1,
			entry_count: 2,
			archived_files: 2,
			inbox_bytes_kept: NUMBER,
			bytes_removed: NUMBER,
			commit_skipped: expect.stringContaining("not a git repository"),
		});

		expect(read(ARCHIVE).startsWith(GO_FILES[ARCHIVE])).toBe(true);
		expect(read(ARCHIVE)).toContain(DATED_CAPTURE);
		expect(read("inbox.md").trimEnd()).toBe("# Inbox\n\nCaptures go below the line.\n\n---");
		expect(read("wiki/collections/Books.md")).toMatch(/Bread Notes[^]*The Rye Year/);
		expect(read("wiki/collections/Reading List.md")).toContain("On Gluten");
		expect(read("wiki/collections/Ideas.md")).toContain("A brick oven");
		expect(read("sparks.toml")).toBe(GO_FILES["sparks.toml"]);
		expect(await call("sparks_affected")).toEqual({ affected: [], reason: {} });
	});
});

it.each(["companion", "plugin", "relay"] as const)(
	"gives a query's cursor in a second block, and follows sparks.toml, through the %s",
	async (way) => {
		const { root, client, call } = await agentBy(way);
		const filter = { type: "entity", limit: 1 };

		const blocksOf = async (input) => {
			const { content } = await client.callTool({ name: "sparks_query", arguments: input });

			return content.map(({ text }) => JSON.parse(text));
		};

		const [rows, position] = await blocksOf(filter);

		expect(rows).toMatchObject([{ Path: LOAF }]);
		expect(position).toEqual({ total: 2, next_cursor: expect.any(String) });
		expect(await blocksOf({ ...filter, cursor: position.next_cursor })).toEqual([[STARTER_ROW]]);

		writeFiles(root, { "sparks.toml": '[vault]\nname = "Mill"\n' });

		expect(await call("sparks_status")).toMatchObject({
			vault_name: "Mill",
			host: way === "companion" ? "folder" : "obsidian",
		});
	},
);
