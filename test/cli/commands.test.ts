import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../node/scratch";
import { runSparks } from "../support/cli";
import { jsonOf, page, sampleWiki } from "./sample-wiki";

const read = (root: string, path: string) => readFileSync(join(root, path), "utf8");

describe("init", () => {
	it("makes a new folder into a wiki with no issues, and has nothing to do a second time", async () => {
		const cwd = scratchFolder();

		expect((await runSparks(["init", "new/wiki"], { cwd })).stdout).toContain("Sparks.md");
		expect((await runSparks(["init"], { cwd: join(cwd, "new/wiki") })).stdout).toMatch(/nothing/i);
		expect((await runSparks(["lint", "--vault", "new/wiki"], { cwd })).code).toBe(0);
	});

	it("does not start a wiki inside another unless that folder is named", async () => {
		const cwd = join(sampleWiki().root, "raw");
		const { code, stderr } = await runSparks(["init"], { cwd });

		expect(code).toBe(1);
		expect(stderr).toContain("sparks init .");
		expect(readdirSync(cwd)).toEqual(["notes.md"]);
	});

	it("says so when the path is a file", async () => {
		const cwd = scratchFolder({ "a.md": "" });

		expect((await runSparks(["init", "a.md"], { cwd })).stderr).toMatch(/a\.md is a file/);
	});
});

describe("status, scan and describe", () => {
	it("counts pages and waiting entries", async () => {
		const { stdout } = await sampleWiki({ "inbox.md": "---\n\nA thought\n" }).sparks("status");

		expect(stdout).toMatch(/^pages: 2 \(2 concept\)$/m);
		expect(stdout).toMatch(/^inbox: 1 entry pending$/m);
	});

	it("reads on a second run only what has changed", async () => {
		const { json, sparks } = sampleWiki();

		expect(await json("scan")).toMatchObject({ walked: 5, hashed: 5 });
		expect((await sparks("scan")).stdout).toContain("walked: 5  hashed: 0  skipped: 5");
	});

	it("prints the contract as Markdown, or wrapped in JSON", async () => {
		const { json, sparks } = sampleWiki();
		const { stdout } = await sparks("describe");

		expect(stdout).toMatch(/^# /);
		expect((await json("describe")).markdown.trim()).toBe(stdout.trim());
		expect((await json("call", "describe")).markdown.trim()).toBe(stdout.trim());
	});
});

describe("lint", () => {
	const BROKEN = { "wiki/concepts/Lone.md": page("Lone", "See [[Nowhere]].") };

	it("groups issues by check, with path and line, and exits with 1", async () => {
		const { code, stdout, stderr } = await sampleWiki(BROKEN).sparks("lint");

		expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
		expect(stdout).toMatch(
			/^broken-links \(1\)\n {2}wiki\/concepts\/Lone\.md:10: error: .*Nowhere/m,
		);
		expect(stdout).toMatch(/^orphans \(1\)$/m);
		expect(stdout).toMatch(/\n2 issues in 1 file\.\n$/);
	});

	it("exits with 0 when asked for JSON, or when no issue passes the filter", async () => {
		const { json, sparks } = sampleWiki(BROKEN);

		expect((await json("lint", "--check", "orphans")).issues).toMatchObject([{ check: "orphans" }]);
		expect((await sparks("lint", "--path", "wiki/concepts/Ada.md")).code).toBe(0);
	});

	it("lists every issue, however many", async () => {
		const links = Array.from({ length: 500 }, (_, i) => `[[Missing ${i}]]`).join("\n");
		const { json } = sampleWiki({ "wiki/concepts/Lone.md": page("Lone", links) });

		expect((await json("lint", "--check", "broken-links")).issues).toHaveLength(500);
	});
});

describe("ingest", () => {
	const INBOX = { "inbox.md": "---\n\nFirst\n\n---\n\nSecond\n\n---\n\nThird\n" };

	it("prepares as JSON, finalizes some entries in a later run, and repeats safely", async () => {
		const { root, sparks, json } = sampleWiki(INBOX);
		const prepared = JSON.parse((await sparks("ingest", "--prepare", "--limit", "2")).stdout);
		const finalize = ["ingest", "--finalize", "--ingest-id", String(prepared.ingest_id)];

		expect(prepared.entries.map(({ content }) => content)).toEqual(["First", "Second"]);

		const { stdout } = await sparks(...finalize, "--entries", "2", "-m", "-very short");

		expect(stdout).toMatch(/^Finalized ingest 1: 1 entry archived.*\n2 entries left/);
		expect(read(root, "inbox.md")).toMatch(/First[-\s]+Third/);
		expect(await json(...finalize)).toMatchObject({ already_finalized: true, remaining: 2 });
	});

	it("ingests and skips source files, whose names may hold commas", async () => {
		const { json } = sampleWiki({ "raw/a, b.md": "A", "raw/c.md": "C", "raw/d.md": "D" });

		expect((await json("ingest", "--prepare", "--sources", "raw/a, b.md")).sources).toEqual([
			"raw/a, b.md",
		]);
		expect(await json("ingest", "--finalize", "--skip", "raw/c.md", "raw/d.md")).toMatchObject({
			sources_ingested: 1,
			sources_skipped: 2,
		});
	});

	it("prepares as text, and aborts leaving the inbox as it was", async () => {
		const { root, sparks } = sampleWiki(INBOX);

		expect((await sparks("ingest", "--prepare", "--json=false")).stdout).toMatch(
			/is open, with 3 entries[^]*\n2\. .*raw\/inbox\/.*\n {2}Second\n/,
		);
		expect((await sparks("ingest", "--abort")).stdout).toContain("Aborted ingest 1.");
		expect((await sparks("ingest", "--finalize")).code).toBe(1);
		expect(read(root, "inbox.md")).toBe(INBOX["inbox.md"]);
	});

	it.each([
		[[], "one of --prepare"],
		[["--prepare", "--abort"], "cannot be used with"],
		[["--prepare", "--entries", "1"], "cannot be used with"],
		[["--prepare", "--limit", "ten"], "whole number"],
	])("refuses %j", async (flags, message) => {
		const { root, sparks } = sampleWiki(INBOX);

		expect(await sparks("ingest", ...flags)).toMatchObject({
			code: 1,
			stderr: expect.stringContaining(message),
		});
		expect(existsSync(join(root, ".sparks"))).toBe(false);
	});
});

describe("call", () => {
	it("takes its arguments from standard input", async () => {
		const { root } = sampleWiki();
		const note = { path: "wiki/concepts/待整理.md", content: page("待整理") };

		await jsonOf(["call", "sparks_write", "-"], { cwd: root, input: JSON.stringify(note) });

		expect(read(root, note.path)).toBe(note.content);
	});

	it.each([
		[["read", "{path"], "must be a JSON object"],
		[["read", "[]"], "must be a JSON object"],
		[["nothing"], "sparks_nothing"],
	])("refuses %j", async (args, message) => {
		expect(await sampleWiki().sparks("call", ...args)).toMatchObject({
			code: 1,
			stderr: expect.stringContaining(message),
		});
	});

	it("lands each of 8 appends from 8 processes once", async () => {
		const { root, json } = sampleWiki();
		const titles = Array.from({ length: 8 }, (_, i) => `Entry ${i}`);

		await Promise.all(
			titles.map((title) => json("call", "log", JSON.stringify({ action: "note", title }))),
		);

		expect(
			read(root, "wiki/log.md")
				.match(/Entry \d/g)
				.sort(),
		).toEqual(titles);
	});
});

describe("install", () => {
	const PLUGIN = ".obsidian/plugins/sparks";

	it("copies the plugin into a vault, and says how to turn it on", async () => {
		const root = scratchFolder();
		const { stdout } = await runSparks(["install", root]);

		expect(stdout).toContain("turn on community plugins");
		expect(readdirSync(join(root, PLUGIN)).sort()).toEqual([
			"main.js",
			"manifest.json",
			"styles.css",
		]);
	});

	it("uses another configuration folder", async () => {
		const { root, json } = sampleWiki();

		await json("install", "--config-dir", ".mobile/");

		expect(existsSync(join(root, ".mobile/plugins/sparks/main.js"))).toBe(true);
	});

	it.each(["", "..", "../out", "config"])("refuses the configuration folder %j", async (name) => {
		const parent = scratchFolder({ "vault/Sparks.md": "" });
		const run = await runSparks(["install", "vault", "--config-dir", name], { cwd: parent });

		expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining("starts with a dot") });
		expect(readdirSync(parent, { recursive: true })).toEqual(["vault", join("vault", "Sparks.md")]);
	});

	it("updates it, keeping its settings", async () => {
		const { root, json } = sampleWiki({
			".obsidian/community-plugins.json": '["sparks"]',
			[`${PLUGIN}/data.json`]: '{"kept":true}',
			[`${PLUGIN}/manifest.json`]: "old",
		});

		expect(await json("install")).toMatchObject({ enabled: true });
		expect(read(root, `${PLUGIN}/data.json`)).toBe('{"kept":true}');
		expect(JSON.parse(read(root, `${PLUGIN}/manifest.json`)).id).toBe("sparks");
	});
});
