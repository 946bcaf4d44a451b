import { join } from "node:path";
import { SparksError } from "../../vault/errors";
import { entryAt } from "../disk-paths";
import { sleep, systemClock } from "../system-clock";
import { gitFailure, isLocked, outputOf } from "./failures";
import { runGit, type GitOutcome } from "./run-git";

const LOCK_POLL_MS = 100;

/** What git keeps in its folder while each of these is under way. */
const UNFINISHED = {
	MERGE_HEAD: "merge",
	"rebase-merge": "rebase",
	"rebase-apply": "rebase",
	CHERRY_PICK_HEAD: "cherry-pick",
	REVERT_HEAD: "revert",
};

const CONFLICTED = /U|AA|DD/;
const UNTRACKED = "??";

/** A command line has no room for thousands of paths. */
const FROM_INPUT = ["--pathspec-from-file=-", "--pathspec-file-nul"];

/** In milliseconds. */
export interface GitTimes {
	/** For one run of git, with its hooks. */
	readonly timeout: number;
	/** How long to wait for another program to let go of the repository. */
	readonly patience: number;
}

interface Place {
	readonly top: string;
	readonly gitFolder: string;
	/** From the top to the vault, with a final slash. Empty when they are the same. */
	readonly prefix: string;
}

interface DirtyFile {
	/** From the top, as git spells it. */
	readonly path: string;
	/** The two letters of `git status`. */
	readonly status: string;
}

/** The checkout that holds a vault, which may be a folder deep inside it. */
export class WorkTree {
	static async around(root: string, times: GitTimes): Promise<WorkTree> {
		const args = ["rev-parse", "--show-toplevel", "--absolute-git-dir", "--show-prefix"];
		const outcome = await runGit({ folder: root, args, timeout: times.timeout });
		const [top = "", gitFolder = "", prefix = ""] = outputOf(outcome).split("\n");

		return new WorkTree({ top, gitFolder, prefix }, times);
	}

	private constructor(
		private readonly place: Place,
		private readonly times: GitTimes,
	) {}

	/** Abbreviated. Undefined before the first commit. */
	async head(): Promise<string | undefined> {
		return (
			(await this.#run(["rev-parse", "--verify", "--short", "HEAD"])).stdout.trim() || undefined
		);
	}

	async lastCommitOf(path: string): Promise<string | undefined> {
		const args = ["rev-list", "-1", "--abbrev-commit", "HEAD", "--"];
		const { stdout } = await this.#run([...args, pathspec(this.place.prefix + path)]);

		return stdout.trim() || undefined;
	}

	/** See `Git.commit`. */
	async commit(
		paths: readonly string[],
		message: string,
		signal?: AbortSignal,
	): Promise<string | undefined> {
		await this.#checkAtRest();

		const dirty = await this.#dirtyAmong(paths);
		const untracked = dirty.filter(({ status }) => status === UNTRACKED);
		const conflicted = dirty.find(({ status }) => CONFLICTED.test(status));

		if (conflicted) {
			throw new SparksError("conflict", `${conflicted.path} has a conflict in git (resolve it)`);
		}

		if (dirty.length === 0) return undefined;

		// `--only` leaves the rest of the index as it is, but takes no file that the index lacks.
		await this.#track(untracked);

		const outcome = await this.#run(commitArguments(message), pathspecs(dirty), signal);

		// A hook that hangs after the commit does not undo it, and another program may have made it.
		if (outcome.ended === "well" || (await this.#dirtyAmong(paths)).length === 0) {
			return this.head();
		}

		await this.#untrack(untracked);

		// The index differed from the last commit, but the files themselves did not.
		if (/^(nothing|no changes) (added )?to commit/m.test(outcome.stdout)) return undefined;

		throw gitFailure(outcome);
	}

	async #checkAtRest(): Promise<void> {
		for (const [name, task] of Object.entries(UNFINISHED)) {
			if (!entryAt(join(this.place.gitFolder, name))) continue;

			throw new SparksError("conflict", `a ${task} is in progress (finish or abort it)`);
		}

		// The next checkout would take such a commit's notes out of the vault.
		if ((await this.#run(["symbolic-ref", "--quiet", "HEAD"])).ended !== "well") {
			throw new SparksError("conflict", "git's HEAD is detached (switch to a branch)");
		}
	}

	/** Asking git for all that differs, and choosing here, sheds every path that it would refuse. */
	async #dirtyAmong(paths: readonly string[]): Promise<DirtyFile[]> {
		const { prefix } = this.place;
		const wanted = new Set(paths.map((path) => (prefix + path).normalize("NFC")));

		const outcome = await this.#run([
			...["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames"],
			...["--untracked-files=all", "--ignore-submodules", "--", pathspec(prefix)],
		]);

		return outputOf(outcome)
			.split("\0")
			.map((entry) => ({ status: entry.slice(0, 2), path: entry.slice(3) }))
			.filter(({ path }) => wanted.has(path.normalize("NFC")))
			.filter((file) => !this.#isBeingUntracked(file));
	}

	/** After `git rm --cached`. Unless the file is ignored, git lists it as untracked as well. */
	#isBeingUntracked({ path, status }: DirtyFile): boolean {
		return status === "D " && entryAt(join(this.place.top, path)) !== undefined;
	}

	async #track(files: readonly DirtyFile[]): Promise<void> {
		if (files.length === 0) return;

		const input = files.map(({ path }) => `${path}\0`).join("");

		outputOf(await this.#run(["update-index", "--add", "--remove", "-z", "--stdin"], input));
	}

	async #untrack(files: readonly DirtyFile[]): Promise<void> {
		// With no path at all, this would unstage everything.
		if (files.length > 0) await this.#run(["reset", "--quiet", ...FROM_INPUT], pathspecs(files));
	}

	async #run(args: readonly string[], input?: string, signal?: AbortSignal): Promise<GitOutcome> {
		const { timeout, patience } = this.times;
		const deadline = systemClock.elapsed() + patience;

		for (;;) {
			const outcome = await runGit({ folder: this.place.top, args, input, timeout, signal });

			if (outcome.ended !== "badly" || !isLocked(outcome)) return outcome;
			if (systemClock.elapsed() > deadline) return outcome;

			await sleep(LOCK_POLL_MS);
		}
	}
}

/** Git would otherwise make up an author from the machine's name. */
function commitArguments(message: string): string[] {
	return [
		...["-c", "user.useConfigOnly=true", "commit", "--only", "--quiet"],
		...["--cleanup=whitespace", `--message=${message.replaceAll("\0", " ")}`, ...FROM_INPUT],
	];
}

/** Not `--literal-pathspecs`, which hooks would inherit, to the ruin of their own patterns. */
function pathspec(path: string): string {
	return `:(top,literal)${path}`;
}

function pathspecs(files: readonly DirtyFile[]): string {
	return files.map(({ path }) => `${pathspec(path)}\0`).join("");
}
