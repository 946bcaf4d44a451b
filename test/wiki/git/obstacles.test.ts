import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder, writeFiles } from "../../node/scratch";
import { newWiki } from "../../support/test-vault";
import { engineOn, inRepository } from "./repository-vault";

afterEach(() => void vi.unstubAllEnvs());

/** Leaves `main` and `other` with changes to Private.md that conflict. */
function diverge({ git, write }) {
	git("switch", "--quiet", "--create", "other");
	write({ "Private.md": "Theirs\n" });
	git.commitAll();
	git("switch", "--quiet", "main");
	write({ "Private.md": "Ours\n" });
	git.commitAll();
}

function midway(command: string) {
	return (vault) => {
		diverge(vault);
		expect(() => vault.git(command, "other")).toThrow();

		return () => vault.git(command, "--abort");
	};
}

function withHook(script: string) {
	return ({ git }) => {
		git.hook("pre-commit", script);

		return () => git.hook("pre-commit", "");
	};
}

/** Each puts something in the way, and answers with what takes it away again. */
const OBSTACLES = {
	"a merge": [/a merge is in progress/, midway("merge")],
	"a failing hook": [/hook refused the commit: No way$/, withHook("echo No way; exit 1")],
	"a silent hook": [/hook refused the commit$/, withHook("exit 1")],
	"a hanging hook": [/timed out/, withHook("trap '' TERM; sleep 600")],

	"no identity": [
		/no identity/,
		({ git }) => {
			git("config", "--remove-section", "user");

			return git.init;
		},
	],

	"an index lock": [
		/another program holds git's lock/,
		({ root, write }) => {
			write({ ".git/index.lock": "" });

			return () => rmSync(join(root, ".git/index.lock"));
		},
	],

	"a detached HEAD": [
		/detached/,
		({ git }) => {
			git("switch", "--quiet", "--detach");

			return () => git("switch", "--quiet", "main");
		},
	],
};

test.each(Object.keys(OBSTACLES))(
	"with %s an ingest succeeds, and is committed later",
	async (name) => {
		const [reason, obstruct] = OBSTACLES[name];
		const times = name === "a hanging hook" ? { timeout: 2_000, patience: 0 } : undefined;
		const vault = await inRepository({ times });
		const clear = obstruct(vault);
		const before = { head: vault.git.head(), index: vault.git("ls-files", "--stage") };
		const result = await vault.ingest();

		expect(result).toMatchObject({ entry_count: 1, commit_skipped: expect.stringMatching(reason) });
		expect({ head: vault.git.head(), index: vault.git("ls-files", "--stage") }).toEqual(before);

		clear();

		expect((await vault.log()).commit_sha).toBe(vault.git.head());
		expect(vault.git.status()).toEqual([]);
	},
);

test.each(["rebase", "cherry-pick"])(
	"nothing is committed in the middle of a %s",
	async (command) => {
		const vault = await inRepository();

		midway(command)(vault);

		expect((await vault.ingest()).commit_skipped).toContain(`a ${command} is in progress`);
	},
);

test("a file with a conflict is not committed", async () => {
	const { git, log, write } = await inRepository();

	write({ "wiki/log.md": "Stashed\n" });
	git("stash");
	write({ "wiki/log.md": "Committed\n" });
	git.commitAll();
	expect(() => git("stash", "pop")).toThrow();

	expect((await log()).commit_skipped).toContain("wiki/log.md has a conflict");
});

test("with no git, the change succeeds", async () => {
	const { ingest } = await inRepository();

	vi.stubEnv("PATH", scratchFolder());

	expect(await ingest()).toMatchObject({
		entry_count: 1,
		commit_skipped: expect.stringContaining("git is not installed"),
	});
});

test("on a phone, only finalize mentions git", async () => {
	const { call } = await newWiki({ "inbox.md": "A capture" });

	await call("prepare_ingest");

	expect((await call("finalize_ingest")).commit_skipped).toBe("git cannot run on this device");
	expect(await call("log", { action: "a", title: "b" })).not.toHaveProperty("commit_skipped");
});

test("with no repository, finalize gives the Go program's reason", async () => {
	const { call, log } = await engineOn(
		scratchFolder({
			"Sparks.md": "---\ngit: ingest\non_finalize: [collections, index, log]\n---\n",
			"inbox.md": "A capture",
		}),
	);

	await call("prepare_ingest");

	expect((await call("finalize_ingest")).commit_skipped).toBe(
		"vault is not a git repository (run `git init` to enable auto-commit)",
	);
	expect(await log()).not.toHaveProperty("commit_skipped");
});

test("a lock that another program soon lets go of is waited for", async () => {
	const { git, log, root, write } = await inRepository({
		times: { timeout: 15_000, patience: 10_000 },
	});

	write({ ".git/index.lock": "" });
	setTimeout(() => rmSync(join(root, ".git/index.lock")), 400);

	expect((await log()).commit_sha).toBe(git.head());
});

test("a write goes through while a hook runs, and waits for the next commit", async () => {
	const { git, log, root, write, writePage } = await inRepository();

	git.hook("pre-commit", "touch .git/began; until [ -e .git/go ]; do sleep 0.05; done");

	const logging = log();

	await vi.waitUntil(() => existsSync(join(root, ".git/began")), 10_000);
	await writePage("A");
	write({ ".git/go": "" });
	await logging;

	expect(git.committed()).toEqual(["wiki/log.md"]);

	await log();

	expect(git.committed()).toEqual(["wiki/A.md", "wiki/log.md"]);
});

test.each([
	["hangs", "sleep 600"],
	["leaves a process running", "sleep 3 &"],
])("a commit counts though a later hook %s", async (_case, script) => {
	const { git, ingest } = await inRepository({ times: { timeout: 2_000, patience: 0 } });

	git.hook("post-commit", script);

	expect((await ingest()).commit_sha).toBe(git.head());
	expect(git.status()).toEqual([]);
});

test("a hook's own patterns still match", async () => {
	const { git, log, root } = await inRepository();

	git.hook("pre-commit", "git diff --cached --name-only -- '*.md' > .git/seen");
	await log();

	expect(readFileSync(join(root, ".git/seen"), "utf8")).toBe("wiki/log.md\n");
});

test("the settings of a hook that runs Sparks do not lead it to another repository", async () => {
	const { git, log } = await inRepository();

	vi.stubEnv("GIT_DIR", scratchFolder());

	const { commit_sha } = await log();

	vi.unstubAllEnvs();
	expect(commit_sha).toBe(git.head());
});

test("a damaged line in the list of waiting changes spoils no other", async () => {
	const { git, log, root, writePage } = await inRepository();

	await writePage("A");

	const [list] = git("ls-files", "--others", "--", "*/uncommitted.jsonl").split("\n");

	writeFiles(root, { [list]: `null\n${readFileSync(join(root, list), "utf8")}\n{"cut` });
	await log();

	expect(git.committed()).toEqual(["wiki/A.md", "wiki/log.md"]);
});
