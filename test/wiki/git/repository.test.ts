import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { SystemGit } from "../../../src/node/git/system-git";
import { scratchFolder, writeFiles } from "../../node/scratch";
import { gitIn } from "../../support/git";
import { openVault } from "../../support/test-vault";
import { numbered } from "../ingest/vault";
import { engineOn, inRepository } from "./repository-vault";

afterEach(() => void vi.unstubAllEnvs());

function giveIdentity() {
	const folder = scratchFolder({ config: "[user]\nname = Test\nemail = test@example.com\n" });

	vi.stubEnv("GIT_CONFIG_GLOBAL", join(folder, "config"));
}

test("init offers a repository, and when asked makes one that holds the wiki alone", async () => {
	const root = scratchFolder({ "wiki/A.md": "A", "raw/S.md": "S", "Diary.md": "Mine" });
	const { call } = await engineOn(root);
	const git = gitIn(root);

	giveIdentity();

	expect((await call("init", { agent: "claude" })).repository).toBe("possible");
	expect(existsSync(join(root, ".git"))).toBe(false);

	const result = await call("init", { git: true });

	expect(result).toMatchObject({ repository: "created", commit_sha: git.head() });
	expect(git.status()).toEqual(["?? Diary.md"]);
	expect((await call("init", { git: true })).repository).toBe("exists");
	expect(git.subjects()).toEqual(["init: set up the wiki"]);
});

test("a first commit that lacked an identity is made by the next init", async () => {
	const root = scratchFolder();
	const { call } = await engineOn(root);

	expect(await call("init", { git: true })).toMatchObject({
		repository: "created",
		commit_skipped: expect.stringContaining("no identity"),
	});
	expect(gitIn(root)("ls-files")).toBe("");

	giveIdentity();
	await call("init", { git: true });

	expect(gitIn(root).committed()).toContain("Sparks.md");
});

test("no repository is made inside another, unless that one ignores the vault", async () => {
	const { call, root, top } = await inRepository({ folder: "vault", mode: "off" });

	expect(await call("init", { git: true })).toMatchObject({
		repository: "exists",
		warnings: [expect.stringContaining("no further commits")],
	});
	expect(existsSync(join(root, ".git"))).toBe(false);

	writeFiles(top, { ".gitignore": "ignored/", "ignored/inbox.md": "" });

	expect((await (await engineOn(join(top, "ignored"))).call("init")).repository).toBe("possible");
});

test("where git cannot run, init makes the wiki and offers nothing", async () => {
	expect(await openVault({}).call("init", { git: true })).toMatchObject({
		created: expect.arrayContaining(["Sparks.md"]),
		repository: "unavailable",
		commit_skipped: "git cannot run on this device",
	});
});

test("a commit takes thousands of paths", async () => {
	const paths = numbered(2_000, `wiki/${"Long name ".repeat(10)}`);
	const root = scratchFolder(Object.fromEntries(paths.map((path) => [path, ""])));
	const git = gitIn(root);

	git.init();

	expect(await new SystemGit(root).commit(paths, "Many")).toBe(git.head());
	expect(git.committed()).toHaveLength(paths.length);
});
