// The commands of yogirk/sparks as a script runs them: the built command, in a vault of that program.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runSparks, SPARKS } from "../support/cli";
import { ARCHIVE, AUTOLYSE, GO_FILES, goVault, LOAF, STARTER, TASKS } from "./go-vault";

const ALL_COLLECTIONS = "Bookmarks,Books,Ideas,Media,Projects,Quotes,ReadingList";

function scriptIn(others = {}) {
	const vault = goVault(others);
	const sparks = (...args: string[]) => runSparks(args, { cwd: join(vault.root, "wiki") });

	/** What a command that must exit with 0, and say nothing on standard error, prints. */
	async function text(...args: string[]) {
		const { stdout, ...rest } = await sparks(...args);

		expect(rest, args.join(" ")).toEqual({ code: 0, stderr: "" });

		return stdout;
	}

	return { ...vault, sparks, text, json: async (...args) => JSON.parse(await text(...args)) };
}

it("runs scan, status, describe, query and brief", async () => {
	const { root, text, json } = scriptIn();

	expect(await text("scan")).toBe(
		`Scanned ${root}\n  walked: 20  hashed: 20  skipped: 0  deleted: 0\n`,
	);

	expect((await text("status")).split("\n").slice(0, 5)).toEqual([
		`vault: Bakery (${root})`,
		expect.stringMatching(/^schema: v\d+$/),
		"pages: 10 (7 collection, 2 entity, 1 concept)",
		"inbox: 2 entries pending",
		"manifest: 20 files tracked, 20 changed since last ingest, 0 deleted",
	]);

	expect(await text("describe")).toMatch(/^# /);
	expect(await text("query", "--type=entity", "--stale=false")).toBe(`${LOAF}\n${STARTER}\n`);

	expect(await json("query", "--maturity", "seed", "--json")).toEqual([
		{
			Path: AUTOLYSE,
			Title: "Autolyse",
			Type: "concept",
			Maturity: "seed",
			Aliases: [],
			Sources: [ARCHIVE],
			Created: "2025-04-10",
			Updated: "2025-04-12",
		},
	]);

	expect(await json("brief", "--days", "0", "--json")).toMatchObject({
		window: { days: 7 },
		log_entries: [],
		tasks: { open: 2 },
	});
});

it("runs lint and fmt, and mends the links that Obsidian cannot follow", async () => {
	const draft = GO_FILES[AUTOLYSE].replace("maturity: seed\n", "");
	const { read, sparks, text, json } = scriptIn({ "wiki/concepts/Draft.md": draft });

	expect((await json("lint", "--json")).counts["broken-links"]).toBe(3);
	expect((await sparks("lint")).code).toBe(1);
	expect(await text("fmt", "wiki/entities/*.md", "--check")).toBe("Frontmatter OK.\n");

	expect(await sparks("fmt")).toMatchObject({
		code: 1,
		stdout: expect.stringMatching(
			/^wiki\/concepts\/Draft\.md:\n {2}- missing required field: maturity.*\n\n1 frontmatter issue across 1 file\.\n$/,
		),
	});

	expect(await text("lint", "--fix", "--check", "broken-links")).toContain(
		"Fixed 3 issues in 3 files.",
	);
	expect(read(LOAF)).toBe(GO_FILES[LOAF].replace("[[Levain]]", "[[Starter|Levain]]"));
});

it("runs affected, collections regen and index", async () => {
	const { root, read, text, json } = scriptIn();

	expect(await text("affected")).toBe(`${ALL_COLLECTIONS}\n`);

	expect(
		await json("collections", "regen", "ReadingList", "Recipes", "--dry-run", "--json"),
	).toMatchObject([
		{
			name: "ReadingList",
			output_path: join(root, "wiki/collections/Reading List.md"),
			bytes: expect.any(Number),
		},
		{ name: "Recipes", error: expect.stringContaining("unknown collection") },
	]);

	expect(await text("index", "--dry-run")).toMatch(/^Dry run/);
	for (const [path, before] of Object.entries(GO_FILES)) expect(read(path)).toBe(before);

	expect((await text("collections", "regen", "--all")).match(/^\[ ok ]/gm)).toHaveLength(7);
	expect(await text("affected")).toBe("none\n");
	expect(await text("index")).toMatch(/^Wrote wiki\/index\.md[^]*\nDescriptions preserved: 2,/);
});

it("runs tasks add and done", async () => {
	const { read, sparks, text } = scriptIn();

	expect(await text("tasks", "add", "--section", "Home", "--text", "Fix the tap")).toBe(
		'Created section "Home".\nAdded: Fix the tap (line 13 under Home)\n',
	);

	expect(await sparks("done", "buy")).toMatchObject({
		code: 1,
		stderr: expect.stringMatching(
			/^sparks: tasks: multiple matches.*\n.*Buy rye flour \(line 7\)\n/,
		),
	});

	expect(await text("done", "the", "tap")).toBe("Done: Fix the tap (line 13)\n");
	expect(read(TASKS)).toBe(`${GO_FILES[TASKS]}\n## Home\n\n- [x] Fix the tap\n`);
});

it("runs init and an ingest, and commits it", async () => {
	const { root, read, text, json } = scriptIn();
	const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" }).trim();

	git("init", "--quiet");
	git("config", "user.name", "Test");
	git("config", "user.email", "test@example.com");

	await text("init", root, "--agent", "gemini", "--force");

	expect(read("GEMINI.md")).toContain("sparks_prepare_ingest");
	expect(existsSync(join(root, "raw/archive"))).toBe(true);
	expect(await text("ingest", "--prepare", "--json=false")).toMatch(
		/\n1\. 2025-04-10, .*\n {2}Cold proofing/,
	);
	expect(await text("ingest", "--abort")).toMatch(/^Aborted ingest 1\b/);
	expect(await json("ingest", "--prepare")).toMatchObject({
		ingest_id: 2,
		entries: [{ Index: 1 }, { Index: 2 }],
	});

	const finalized = await text("ingest", "--finalize", "-m", "Cold proofing");

	expect(finalized).toMatch(/^Finalized ingest 2: 2 entries archived/);
	expect(finalized).toContain(`\nCommitted ${git("log", "-1", "--format=%h")}.\n`);
	expect(git("log", "-1", "--format=%s")).toContain("Cold proofing");
	expect(git("ls-files")).not.toContain("sparks.db");
	expect(read("sparks.toml")).toBe(GO_FILES["sparks.toml"]);
});

it("runs view", async () => {
	const args = [SPARKS, "view", "--addr", "127.0.0.1:0"];
	const viewer = spawn(process.execPath, args, { cwd: goVault().root });

	onTestFinished(() => void viewer.kill("SIGKILL"));

	const [url] = /http:\S+/.exec(String(await once(viewer.stdout, "data")));

	expect(await (await fetch(url)).text()).toContain("Country Loaf");
});
