import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder, writeFiles } from "../node/scratch";
import { runSparks, SPARKS } from "../support/cli";
import { gitIn } from "../support/git";
import { connectHttp } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";
import { page } from "../support/test-vault";

const PAGE = { path: "wiki/A.md", content: page("A") };

function repository() {
	const root = scratchFolder({
		"Sparks.md": "---\ngit: ingest\non_finalize: [collections, index, log]\n---\n",
		"inbox.md": "A capture\n",
		"Diary.md": "Mine",
	});
	const git = gitIn(root);

	git.init();
	git.commitAll();
	writeFiles(root, { "Diary.md": "Edited" });

	return { root, git };
}

it("the plugin commits an agent's ingest, across a reload", async () => {
	const { root, git } = repository();
	const plugin = await startPlugin(root);
	const agent = await connectHttp(plugin.url, plugin.token);

	onTestFinished(() => plugin.stop());
	onTestFinished(() => agent.close());

	await agent.call("sparks_write", PAGE);
	await agent.call("sparks_prepare_ingest");
	await plugin.reload();
	writeFiles(root, { "wiki/Direct.md": page("Direct") });

	expect((await agent.call("sparks_finalize_ingest")).commit_sha).toBe(git.head());
	expect(git.status()).toEqual([" M Diary.md"]);
});

it("one run of the command commits what an earlier one wrote", async () => {
	const { root, git } = repository();

	await runSparks(["call", "sparks_write", JSON.stringify(PAGE)], { cwd: root });
	await runSparks(["call", "sparks_log", '{"action":"query","title":"Why"}'], { cwd: root });

	expect(git.subjects()).toEqual(["query: Why", "By hand"]);
	expect(git.committed()).toEqual(["wiki/A.md", "wiki/log.md"]);
});

it("the command, interrupted under a hanging hook, leaves git unlocked", async () => {
	const { root, git } = repository();

	git.hook("pre-commit", "touch .git/began; sleep 60");

	const args = [SPARKS, "call", "sparks_log", '{"action":"a","title":"b"}'];
	const child = spawn(process.execPath, args, { cwd: root, stdio: "ignore" });

	await vi.waitUntil(() => existsSync(join(root, ".git/began")), 15_000);
	child.kill("SIGINT");
	await once(child, "close");

	expect(existsSync(join(root, ".git/index.lock"))).toBe(false);
	expect(git.status()).toEqual([" M Diary.md", "?? wiki/log.md"]);
});
