import { randomHex } from "../vault/bytes";
import { messageOf, SparksError } from "../vault/errors";
import type { HeldLock, Host } from "../vault/host";
import { Queue } from "../vault/scheduling";
import { Draft } from "./draft";
import type { Change, ChangeOrigin, Guard } from "./edit";
import { History } from "./history/history";
import { Journal } from "./journal";
import { Recovery } from "./recovery";
import { hideStateFromGit, isLockTaken } from "./state-folder";

const ATTEMPTS = 8;
const HEAL_AGAIN_MS = 5_000;

export interface ChangeRequest<Result> extends ChangeOrigin {
	readonly guards: readonly Guard[];
	/** Runs under the lock, and again if a file moved on before it could be written. */
	plan(draft: Draft, lock: HeldLock): Promise<Result>;
}

export interface Applied<Result> {
	readonly result: Result;
	/** Undefined when the plan changed nothing. */
	readonly change: Change | undefined;
}

/** Both are called under the lock. */
export interface ChangeListeners {
	/** Told of each change that is planned, before any of it is written. */
	beforeChange?(change: Change, lock: HeldLock): Promise<void>;
	/** Told of each change that happened, before its journal goes, so a crash cannot hide one. */
	onChange?(change: Change): Promise<void>;
}

/** The only way to write to the vault. */
export class Writer {
	readonly history: History;

	readonly #queue = new Queue();
	readonly #journal: Journal;
	#closed = false;
	#cancelHealing: (() => void) | undefined;

	constructor(
		private readonly host: Host,
		/** Told, while the lock is still held, of files that may have been written. */
		private readonly onWritten: (paths: readonly string[]) => Promise<void>,
		private readonly listeners: ChangeListeners = {},
	) {
		this.#journal = new Journal(host);
		this.history = new History(host);
	}

	apply<Result>(request: ChangeRequest<Result>): Promise<Applied<Result>> {
		return this.#underLock(async (lock) => {
			for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
				const applied = await this.#plan(request, lock);

				if (!applied.change || (await this.#write(applied.change, lock))) return applied;
			}

			throw new SparksError(
				"conflict",
				"A file kept changing while Sparks was writing to it, so nothing was changed. Try again.",
			);
		});
	}

	/** Ends a change that a crash cut off, if there is one, without waiting for the next write. */
	async heal(): Promise<void> {
		try {
			if (await this.#journal.exists()) await this.#underLock(() => Promise.resolve());
		} catch (error) {
			if (!(error instanceof SparksError && error.code === "unsupported_version"))
				this.#healLater();

			throw error;
		}
	}

	/**
	 * Runs work that writes only Sparks' own files, unless that would mean waiting for the lock.
	 * It saves no editor. Answers whether the work was run.
	 */
	async ifFree(work: (lock: HeldLock) => Promise<void>): Promise<boolean> {
		if (await isLockTaken(this.host)) return false;

		return this.#queue.run(async () => {
			const lock = await this.host.lock.acquire();

			try {
				// Half of a change is on the disk, and only a real write or a start may settle it.
				if (await this.#journal.exists()) return false;

				await hideStateFromGit(this.host);
				await work(lock);

				return true;
			} finally {
				await lock.release();
			}
		});
	}

	/** Lets the change in hand finish, and refuses those that wait. */
	close(): Promise<void> {
		this.#closed = true;
		this.#cancelHealing?.();

		return this.#queue.drained();
	}

	#underLock<T>(work: (lock: HeldLock) => Promise<T>): Promise<T> {
		return this.#queue.run(async () => {
			if (this.#closed) throw new SparksError("busy", "Sparks is shutting down. Try again.");

			const lock = await this.host.lock.acquire().catch(diskFailure("lock the vault"));

			try {
				await hideStateFromGit(this.host).catch(diskFailure("write to .sparks/"));
				await this.host.files.saveEditors().catch(diskFailure("save an open note"));
				await this.#recover(lock).catch(diskFailure("put right an interrupted change"));

				return await work(lock);
			} finally {
				await lock.release();
			}
		});
	}

	/** A note that a full disk cut short must not stay so until someone happens to write again. */
	#healLater(): void {
		if (this.#closed) return;

		this.#cancelHealing ??= this.host.clock.after(HEAL_AGAIN_MS, () => {
			this.#cancelHealing = undefined;
			this.heal().catch(() => undefined);
		});
	}

	async #recover(lock: HeldLock): Promise<void> {
		const change = await this.#journal.read();

		if (change === undefined) return;
		if (change === "damaged") return this.#journal.setAside();
		if (await this.#isLongOver(change)) return this.#journal.clear();

		const finished = await new Recovery(this.host, lock, this.#journal, change).finishOrRollBack();

		if (finished) await this.#record(change);
		await this.#journal.clear();
		await this.#announce(change);
	}

	/**
	 * Nothing joins the history while a journal stands. So if a change has others after it there, its
	 * journal was removed, and a sync tool or a backup has brought it back.
	 */
	async #isLongOver({ id }: Change): Promise<boolean> {
		const timeline = await this.history.timeline().catch(() => undefined);

		return timeline?.record(id) !== undefined && timeline.steps.at(-1)?.record.id !== id;
	}

	async #plan<Result>(request: ChangeRequest<Result>, lock: HeldLock): Promise<Applied<Result>> {
		const { client, action, guards } = request;
		const draft = new Draft(this.host.files);
		const result = await request.plan(draft, lock);
		const { edits, group, adopted, undoes } = draft;

		if (edits.length === 0) return { result, change: undefined };

		for (const edit of edits) for (const guard of guards) await guard(edit);

		const origin = { id: randomHex(8), time: this.host.clock.now(), client, action };

		return { result, change: { ...origin, group, edits, adopted, undoes } };
	}

	/** Answers false, with nothing changed, when a file is no longer as the plan found it. */
	async #write(change: Change, lock: HeldLock): Promise<boolean> {
		await this.#begin(change, lock);

		const { attempted, complete, failure } = await this.#writeEdits(change, lock);

		const happened = complete || (await this.#settle(change, attempted, lock, failure));

		// The change is over. A journal left behind only makes the next writer check that it is.
		await this.#journal.clear().catch(() => undefined);
		await this.#announce(change);

		if (happened || failure === undefined) return happened;

		throw new SparksError("io_error", `${failure}. Nothing was changed. ${DISK_ADVICE}`);
	}

	async #begin(change: Change, lock: HeldLock): Promise<void> {
		await this.listeners
			.beforeChange?.(change, lock)
			.catch(diskFailure("write its history, so nothing was changed"));

		try {
			await lock.confirm();
			await this.#journal.write(change);
		} catch (error) {
			// Whoever was told that the change was coming must hear that it is over.
			await this.#announce(change);
			diskFailure("write its journal, so nothing was changed")(error);
		}
	}

	async #writeEdits(
		change: Change,
		lock: HeldLock,
	): Promise<{ attempted: number; complete: boolean; failure?: string }> {
		let attempted = 0;
		let subject = "";

		try {
			for (const { path, before, after } of change.edits) {
				subject = path;
				this.host.work?.report("change", attempted, change.edits.length);
				await lock.confirm();
				attempted++;

				if (!(await this.host.files.replace(path, before, after))) {
					return { attempted: attempted - 1, complete: false };
				}
			}

			subject = "its history";
			await this.#record(change);

			return { attempted, complete: true };
		} catch (error) {
			return {
				attempted,
				complete: false,
				failure: `Sparks could not write ${subject}: ${messageOf(error)}`,
			};
		} finally {
			this.host.work?.end("change");
		}
	}

	/** Takes a change back. Answers true in the rare case that it had to be finished instead. */
	async #settle(
		change: Change,
		attempted: number,
		lock: HeldLock,
		failure?: string,
	): Promise<boolean> {
		try {
			await lock.confirm();

			const recovery = new Recovery(this.host, lock, this.#journal, change);
			const finished = await recovery.rollBackIfSafe(attempted);

			if (finished) await this.#record(change);

			return finished;
		} catch (error) {
			await this.#announce(change);
			this.#healLater();

			throw new SparksError(
				"outcome_unknown",
				`${failure ?? "A change was interrupted"}. It could not be put right yet (${messageOf(error)}). ` +
					"The old text is safe in the journal, and Sparks will finish this change or restore that text as soon as it can.",
			);
		}
	}

	async #record(change: Change): Promise<void> {
		await this.history.record(change);
		await this.listeners.onChange?.(change).catch(() => undefined);
	}

	/** A failure to index must not make a change that happened look as if it had not. */
	async #announce({ edits }: Change): Promise<void> {
		await this.onWritten(edits.map(({ path }) => path)).catch(() => undefined);
	}
}

const DISK_ADVICE = "Check that the disk has room and that the vault can be written to.";

function diskFailure(task: string): (error: unknown) => never {
	return (error) => {
		if (error instanceof SparksError) throw error;

		throw new SparksError(
			"io_error",
			`Sparks could not ${task}: ${messageOf(error)}. ${DISK_ADVICE}`,
		);
	};
}
