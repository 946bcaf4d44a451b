import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chmodSync } from "node:fs";
import { writeFiles } from "../node/scratch";

/** The real git, in a folder. Its global settings are those of the test's temporary home. */
export function gitIn(folder: string) {
	const git = (...args: string[]) =>
		execFileSync("git", args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trimEnd();

	const listed = (...args: string[]) =>
		git(...args, "-z")
			.split("\0")
			.filter(Boolean);

	return Object.assign(git, {
		/** Makes a repository with an identity. */
		init() {
			git("init", "--quiet", "--initial-branch=main");
			git("config", "user.name", "Test");
			git("config", "user.email", "test@example.com");
		},

		commitAll(message = "By hand") {
			git("add", "--all");
			git("commit", "--quiet", "--allow-empty", "--message", message);
		},

		hook(name: string, script: string) {
			writeFiles(folder, { [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
			chmodSync(join(folder, ".git/hooks", name), 0o755);
		},

		head: () => git("rev-parse", "--short", "HEAD"),
		/** Newest first. */
		subjects: () => git("log", "--format=%s").split("\n"),
		/** The files of the last commit, from the top of the repository. */
		committed: () => listed("show", "--name-only", "--no-renames", "--format="),
		/** Lines such as `?? new.md`. */
		status: () => listed("status", "--porcelain", "--untracked-files=all"),
	});
}
