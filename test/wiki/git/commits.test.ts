import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../../node/scratch";
import { AGENT, page, PERSON } from "../../support/test-vault";
import { numbered } from "../ingest/vault";
import { engineOn, inRepository } from "./repository-vault";

const OF_AN_INGEST = ["inbox.md", "raw/inbox/2026-12-01.md", "wiki/log.md"];
const NOTHING = "nothing to commit (working tree clean)";

describe("git: ingest", () => {
	test("makes one commit of an ingest, which a retry names again", async () => {
		const { call, git, writePage } = await inRepository();

		await call("prepare_ingest");
		expect(await writePage("A")).not.toHaveProperty("commit_sha");

		const result = await call("finalize_ingest");

		expect(result.commit_sha).toBe(git.head());
		expect(git.committed()).toEqual([...OF_AN_INGEST, "wiki/A.md"].sort());
		expect(git.status()).toEqual([]);

		await writePage("Later");

		expect(await call("finalize_ingest", { ingest_id: 1 })).toEqual({
			...result,
			already_finalized: true,
		});
		expect(git.subjects()).toEqual(["ingest: 1 entries", "By hand"]);
	});

	test.each(["--amend", "# Tides", "$(date) `x` 'é' \"q\""])(
		"takes the message %s",
		async (message) => {
			const { git, ingest } = await inRepository();

			await ingest({ message });

			expect(git.subjects()).toEqual([message, "By hand"]);
		},
	);

	test("takes what was written straight to disk meanwhile, and the sources ingested", async () => {
		const { call, git, root, write } = await inRepository({ files: { "wiki/Gone.md": "Gone" } });

		write({ "raw/Read.md": "![[pic.png]]", "raw/pic.png": "\0", "raw/Ad.md": "Buy" });
		write({ "raw/Waiting.md": "Later", "wiki/Draft.md": "From before" });
		await call("prepare_ingest");

		write({ "wiki/New.md": page("New"), "wiki/index.md": "- [[New]]", "wiki/chart.svg": "<svg/>" });
		renameSync(join(root, "wiki/Old.md"), join(root, "wiki/Moved.md"));
		rmSync(join(root, "wiki/Gone.md"));

		const result = await call("finalize_ingest", { sources: ["raw/Read.md"], skip: ["Ad"] });

		expect(result.pages_changed).toEqual(
			["Gone", "Moved", "New", "Old"].map((n) => `wiki/${n}.md`),
		);
		expect(git.status()).toEqual(["?? raw/Ad.md", "?? raw/Waiting.md", "?? wiki/Draft.md"]);
	});

	test("names the sources when there was no entry", async () => {
		const { git, ingest } = await inRepository({ files: { "inbox.md": "", "raw/A.md": "A" } });

		await ingest({ sources: ["A"] });

		expect(git.subjects()[0]).toBe("ingest: 1 source");
	});

	test("commits each client's own changes, across restarts", async () => {
		const { close, git, root, writePage } = await inRepository();

		await writePage("Agent");
		await writePage("Person", PERSON);
		await close();

		expect((await (await engineOn(root)).log()).commit_sha).toBe(git.head());
		expect(git.subjects()[0]).toBe("note: Done");
		expect(git.committed()).toEqual(["wiki/Agent.md", "wiki/log.md"]);

		await (await engineOn(root)).log(PERSON);

		expect(git.committed()).toEqual(["wiki/Person.md", "wiki/log.md"]);
	});

	test("lets a person finalize an agent's work, which the agent then no longer claims", async () => {
		const { call, git, log, write, writePage } = await inRepository();

		await call("prepare_ingest");
		await writePage("A");
		await call("write", { path: "raw/Found.md", content: "A source" });
		await call("finalize_ingest", {}, PERSON);

		expect(git.status()).toEqual([]);

		write({ "wiki/A.md": "Edited by hand" });
		await log(AGENT);

		expect(git.status()).toEqual([" M wiki/A.md"]);
	});

	test("commits with the index and the collections, but not on a dry run", async () => {
		const { call, git, writePage } = await inRepository();

		await writePage("A");

		expect(await call("index", { dry_run: true })).not.toHaveProperty("commit_sha");
		expect(git.subjects()).toHaveLength(1);
		expect((await call("index")).commit_sha).toBe(git.head());
		expect(git.subjects()[0]).toBe("write, index: 2 files");
		expect((await call("index")).commit_skipped).toBe(NOTHING);

		await writePage("B");

		expect((await call("collections")).commit_sha).toBe(git.head());
		expect(git.status()).toEqual([]);
	});
});

describe("git: write", () => {
	test("commits each change, and says nothing of a call that made none", async () => {
		const { call, git, writePage } = await inRepository({ mode: "write" });

		expect((await writePage("A")).commit_sha).toBe(git.head());
		expect(Object.keys(await call("prepare_ingest")).join()).not.toContain("commit");
		expect((await call("finalize_ingest")).commit_sha).toBe(git.head());
		expect(git.subjects()).toEqual(["ingest: 1 entries", "write: wiki/A.md", "By hand"]);
	});

	test("gives each of many parallel calls, in two engines, a commit that holds its file", async () => {
		const first = await inRepository({ mode: "write" });
		const engines = [first, await engineOn(first.root)];
		const names = numbered(8, "Page");
		const results = await Promise.all(names.map((name, at) => engines[at % 2].writePage(name)));

		for (const { commit_sha, path } of results) {
			expect(first.git("ls-tree", "--name-only", commit_sha, path)).toBe(path);
		}

		expect(first.git.status()).toEqual([]);
	});
});

describe("git: off", () => {
	test("commits nothing, and only finalize says so", async () => {
		const { git, ingest, log } = await inRepository({ mode: "off" });

		expect((await ingest()).commit_skipped).toContain("git is off");
		expect(Object.keys(await log())).toEqual(["path", "heading"]);
		expect(git.subjects()).toHaveLength(1);
	});

	test("in sparks.toml is reported in the Go program's words", async () => {
		const { ingest, root } = await inRepository({ files: { "sparks.toml": "" } });

		rmSync(join(root, "Sparks.md"));

		expect((await ingest()).commit_skipped).toBe("auto_commit = false in sparks.toml");
	});
});

describe("a commit holds only its own paths", () => {
	test.each(["", "notes/my [vault]*"])("with the vault in %j of the repository", async (folder) => {
		const { git, ingest, top, write } = await inRepository({ folder });

		writeFiles(top, { "staged.txt": "One", "untracked.txt": "" });
		git("add", "staged.txt");
		writeFiles(top, { "staged.txt": "Two" });
		write({ "Private.md": "Edited", "wiki/Old.md": "Edited before the ingest" });

		const before = git.status();

		await ingest();

		expect(git.committed()).toEqual(OF_AN_INGEST.map((path) => join(folder, path)));
		expect(git.status()).toEqual(before);
		expect(git("show", ":staged.txt")).toBe("One");
	});

	test("whatever their names", async () => {
		const files = { "Sparks.md": "---\ngit: ingest\npage_folders: [.]\nignore: [other.md]\n---\n" };
		const { call, git, write } = await inRepository({ files });
		const names = [
			"-A.md",
			":!x.md",
			":(top)y.md",
			"*.md",
			"[o]ther.md",
			'a "b".md',
			"Cafe\u0301.md",
		];

		await call("prepare_ingest");
		write({ ...Object.fromEntries(names.map((name) => [name, "Text"])), "other.md": "Not ours" });
		await call("finalize_ingest");

		expect(git.committed()).toEqual(expect.arrayContaining(names));
		expect(git.status()).toEqual(["?? other.md"]);
	});

	test("leaving out what is ignored, or came and went", async () => {
		const { git, log, root, writePage } = await inRepository({
			files: { ".gitignore": "Secret.md" },
		});

		await writePage("Secret");
		await writePage("Brief");
		rmSync(join(root, "wiki/Brief.md"));
		await log();

		expect(git.committed()).toEqual(["wiki/log.md"]);
	});

	test("leaving out a file that the person is taking out of git", async () => {
		const { git, log, write, writePage } = await inRepository();

		git("rm", "--cached", "wiki/log.md");
		write({ ".git/info/exclude": "log.md" });
		await writePage("A");
		await log();

		expect(git.committed()).toEqual(["wiki/A.md"]);
		expect(git.status()).toEqual(["D  wiki/log.md"]);
	});

	test("and is not made when all of them are ignored", async () => {
		const files = { ".gitignore": "Secret.md" };
		const { writePage } = await inRepository({ mode: "write", files });

		expect((await writePage("Secret")).commit_skipped).toBe(NOTHING);
	});
});
