import { dirname, join } from "node:path";
import { SparksError } from "../../vault/errors";
import type { Git } from "../../vault/host";
import { entryAt } from "../disk-paths";
import { FileLock } from "../file-lock";
import { systemClock } from "../system-clock";
import { outputOf } from "./failures";
import { findGit, runGit, type GitOutcome } from "./run-git";
import { WorkTree, type GitTimes } from "./work-tree";

/** A turn that is waited for and a commit that hangs still end before an MCP client gives up. */
const USUAL_TIMES: GitTimes = { timeout: 15_000, patience: 3_000 };

const RENEWAL_MS = 2_000;

export class SystemGit implements Git {
	readonly #turn: FileLock;

	/** `root` is the vault's real path. */
	constructor(
		private readonly root: string,
		private readonly times = USUAL_TIMES,
	) {
		this.#turn = new FileLock(root, undefined, "commit-lock");
	}

	async repository(): ReturnType<Git["repository"]> {
		const top = nearestTop(this.root);

		if (!findGit()) return "no-git";
		if (top === undefined) return "none";
		if (top !== this.root && (await this.#isIgnored())) return "none";

		return (await this.#run("rev-parse", "--verify", "HEAD")).ended === "well"
			? "present"
			: "empty";
	}

	async create(): Promise<void> {
		outputOf(await this.#run("init", "--quiet"));
	}

	async exclusively<T>(task: () => Promise<T>): Promise<T> {
		const held = await this.#turn.acquire().catch((error: unknown) => {
			const isTaken = error instanceof SparksError && error.code === "busy";

			throw isTaken ? new SparksError("busy", "another commit is still under way") : error;
		});

		let cancel: () => void;

		const renew = (): void => {
			cancel = systemClock.after(RENEWAL_MS, () => {
				held.confirm().catch(() => undefined);
				renew();
			});
		};

		renew();

		return task().finally(() => {
			cancel();

			return held.release();
		});
	}

	async commit(
		paths: readonly string[],
		message: string,
		signal?: AbortSignal,
	): Promise<string | undefined> {
		return (await WorkTree.around(this.root, this.times)).commit(paths, message, signal);
	}

	async lastCommitOf(path: string): Promise<string | undefined> {
		return (await WorkTree.around(this.root, this.times)).lastCommitOf(path);
	}

	async #isIgnored(): Promise<boolean> {
		return (await this.#run("check-ignore", "--quiet", "--", this.root)).ended === "well";
	}

	#run(...args: string[]): Promise<GitOutcome> {
		return runGit({ folder: this.root, args, timeout: this.times.timeout });
	}
}

/** Most vaults are in no repository, and for them git is never started. */
function nearestTop(folder: string): string | undefined {
	if (entryAt(join(folder, ".git"))) return folder;

	return dirname(folder) === folder ? undefined : nearestTop(dirname(folder));
}
