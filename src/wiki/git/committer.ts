import type { Change } from "../../changes/edit";
import type { Writer } from "../../changes/writer";
import { messageOf } from "../../vault/errors";
import type { Git, Host } from "../../vault/host";
import { PROFILE_PATH, type Profile } from "../../vault/profile";
import { Queue } from "../../vault/scheduling";
import { clip, count } from "../../vault/wording";
import { SKIPPED, type CommitResult } from "./results";
import { toPending, Uncommitted, type PendingChange } from "./uncommitted";

/** Behind a hook that hangs, each call in the queue would otherwise wait for all before it. */
const PATIENCE_MS = 10_000;

const LONGEST_SUBJECT = 72;

/** `git: ingest` is the default, so a vault that does without git is not told so at every turn. */
const WITHOUT_GIT: readonly (string | undefined)[] = [SKIPPED.noRepository, SKIPPED.noDesktop];

export interface CommitRequest {
	readonly client: string;
	/** Also takes what other clients changed as part of this ingest. */
	readonly group?: string;
	readonly message?: string;
	/** A file that the call wrote. If a parallel call has committed it, that commit is the answer. */
	readonly written?: string;
}

/** Commits what a client has changed. What it cannot commit waits for the next time. */
export class Committer {
	readonly #queue = new Queue();
	readonly #closing = new AbortController();
	readonly #uncommitted: Uncommitted;
	readonly #listeners = new Set<(change: PendingChange) => void>();

	constructor(
		private readonly host: Host,
		writer: Writer,
		private readonly profile: () => Profile,
	) {
		this.#uncommitted = new Uncommitted(host, writer);
	}

	/** The writer calls this under the lock. */
	async remember(change: Change): Promise<void> {
		const pending = toPending(change);

		if (!this.host.git || this.profile().git === "off" || pending.paths.length === 0) return;

		for (const listener of this.#listeners) listener(pending);
		await this.#uncommitted.add(pending);
	}

	/** Reports each change that will want a commit, until the result is called. */
	watch(listener: (change: PendingChange) => void): () => void {
		this.#listeners.add(listener);

		return () => this.#listeners.delete(listener);
	}

	/** As `commit`, but with an empty answer in a vault that does not use git. */
	async commitIfWanted(request: CommitRequest): Promise<CommitResult> {
		const mode = this.profile().git;
		const result = mode === "off" ? {} : await this.commit(request);

		return mode === "ingest" && WITHOUT_GIT.includes(result.commit_skipped) ? {} : result;
	}

	async commit(request: CommitRequest): Promise<CommitResult> {
		if (this.profile().git !== "off")
			return this.#inTurn((git) => this.#commitPending(git, request));

		const onlyToml = this.profile().dialect === "go" && !(await this.host.files.stat(PROFILE_PATH));

		return { commit_skipped: onlyToml ? SKIPPED.offInToml : SKIPPED.off };
	}

	/** Commits these files, whoever wrote them and whatever the profile says. */
	commitFiles(paths: readonly string[], message: string): Promise<CommitResult> {
		return this.#inTurn(async (git) => {
			return this.#commit(git, await this.#uncommitted.read(), paths, message);
		});
	}

	/** Stops any commit that is under way, rather than wait for its hooks. */
	close(): void {
		this.#closing.abort();
	}

	#inTurn(work: (git: Git) => Promise<string | undefined>): Promise<CommitResult> {
		const { git, clock } = this.host;
		const deadline = clock.elapsed() + PATIENCE_MS;

		const attempt = async (): Promise<CommitResult> => {
			if (!git) return { commit_skipped: SKIPPED.noDesktop };
			if (clock.elapsed() > deadline) return { commit_skipped: SKIPPED.crowded };

			const repository = await git.repository();

			if (repository === "no-git") return { commit_skipped: SKIPPED.noGit };
			if (repository === "none") return this.#forgetAll();

			const sha = await git.exclusively(() => work(git));

			return sha ? { commit_sha: sha } : { commit_skipped: SKIPPED.nothing };
		};

		return this.#queue.run(attempt).catch((error) => ({ commit_skipped: messageOf(error) }));
	}

	async #commitPending(git: Git, request: CommitRequest): Promise<string | undefined> {
		const { client, group, message, written } = request;
		const all = await this.#uncommitted.read();
		const own = all.filter((each) => each.client === client || (group && each.group === group));

		if (own.length === 0) return written && git.lastCommitOf(written);

		const sha = await this.#commit(git, all, pathsOf(own), message ?? describe(own));

		return sha ?? (written && git.lastCommitOf(written));
	}

	async #commit(
		git: Git,
		seen: readonly PendingChange[],
		paths: readonly string[],
		message: string,
	): Promise<string | undefined> {
		const sha = await git.commit(paths, message, this.#closing.signal);

		// If this fails, the next commit only finds those files unchanged.
		await this.#uncommitted.settle(seen, paths).catch(() => undefined);

		return sha;
	}

	/** In a vault that never gets a repository, the list would grow for years. */
	async #forgetAll(): Promise<CommitResult> {
		const all = await this.#uncommitted.read();

		await this.#uncommitted.settle(all, pathsOf(all)).catch(() => undefined);

		return { commit_skipped: SKIPPED.noRepository };
	}
}

function pathsOf(changes: readonly PendingChange[]): string[] {
	return [...new Set(changes.flatMap(({ paths }) => paths))];
}

/** Such as "write: wiki/Tides.md" or "write, index: 3 files". */
function describe(changes: readonly PendingChange[]): string {
	const actions = [...new Set(changes.map(({ action }) => action))];
	const paths = pathsOf(changes);
	const subject = paths.length === 1 ? paths.join() : count(paths.length, "file");

	return clip(`${actions.join(", ")}: ${subject}`, LONGEST_SUBJECT);
}
