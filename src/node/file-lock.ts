import { mkdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, SparksError } from "../vault/errors";
import type { HeldLock, Lock } from "../vault/host";
import { entryAt } from "./disk-paths";
import { randomBytesInHex } from "./secrets";
import { sleep, systemClock } from "./system-clock";
import { hasCode, unlessMissing } from "./system-errors";
import { createIfAbsent } from "./temporary-files";

/** In milliseconds. */
export interface LockTimes {
	/** How long after its holder's last step the lock may be taken. */
	readonly expiry: number;
	/** How long to wait for it. Longer than the expiry, so that a dead holder is outlasted. */
	readonly patience: number;
}

const USUAL_TIMES: LockTimes = { expiry: 10_000, patience: 15_000 };

/**
 * The file `.sparks/lock`. It holds its holder's nonce, and its mtime is that holder's last step.
 * A process id could not tell a dead holder, since a reloaded plugin keeps its process.
 *
 * Only the one who creates `lock-takeover` may remove an expired lock. Otherwise two waiters could
 * both find it expired, and the slower would remove the lock that the quicker had just made.
 */
export class FileLock implements Lock {
	readonly #path: string;
	readonly #takeoverPath: string;

	constructor(
		root: string,
		private readonly times: LockTimes = USUAL_TIMES,
		name = "lock",
	) {
		this.#path = join(root, ".sparks", name);
		this.#takeoverPath = `${this.#path}-takeover`;
	}

	async acquire(): Promise<HeldLock> {
		const nonce = randomBytesInHex(16);
		const deadline = systemClock.elapsed() + this.times.patience;

		while (!this.#tryToTake(nonce)) {
			if (systemClock.elapsed() > deadline) {
				throw new SparksError(
					"busy",
					"Another writer is changing this vault, and nothing was written. Try again in a moment.",
				);
			}

			await pauseBriefly();
		}

		return { confirm: () => this.#confirm(nonce), release: () => this.#release(nonce) };
	}

	#tryToTake(nonce: string): boolean {
		try {
			makeFolderOf(this.#path);
			if (this.#isExpired(this.#path)) this.#removeExpired();

			return createIfAbsent(this.#path, nonce);
		} catch (error) {
			// Windows answers this for a file that is on its way out.
			if (process.platform === "win32" && hasCode(error, "EPERM", "EBUSY")) return false;

			throw new SparksError(
				"io_error",
				`Cannot lock the vault for writing (${messageOf(error)}). Check that its folder can be written to.`,
			);
		}
	}

	#removeExpired(): void {
		if (this.#isTakeoverUnderWay() || !createIfAbsent(this.#takeoverPath, "")) return;

		try {
			if (this.#isExpired(this.#path)) rmSync(this.#path, { force: true });
		} finally {
			rmSync(this.#takeoverPath, { force: true });
		}
	}

	#isTakeoverUnderWay(): boolean {
		if (this.#isExpired(this.#takeoverPath)) rmSync(this.#takeoverPath, { force: true });

		return entryAt(this.#takeoverPath) !== undefined;
	}

	/** A time far ahead counts too: the clock was set back, or a sync tool brought the file. */
	#isExpired(path: string): boolean {
		const stats = entryAt(path);

		return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > this.times.expiry;
	}

	/**
	 * The order matters. A takeover that starts after the renewal finds the lock fresh, and one that
	 * started before it is waited for, so the nonce that is read last is the one that will stay.
	 */
	async #renew(nonce: string): Promise<boolean> {
		const isOurs = (): boolean => unlessMissing(() => readFileSync(this.#path, "utf8")) === nonce;
		if (!isOurs()) return false;

		const now = new Date();
		unlessMissing(() => utimesSync(this.#path, now, now));

		while (this.#isTakeoverUnderWay()) await pauseBriefly();

		return isOurs();
	}

	async #confirm(nonce: string): Promise<void> {
		if (await this.#renew(nonce)) return;

		throw new SparksError(
			"busy",
			"This change stalled for so long that another writer took the vault's lock. Try again.",
		);
	}

	async #release(nonce: string): Promise<void> {
		try {
			if (await this.#renew(nonce)) rmSync(this.#path, { force: true });
		} catch {
			// It will expire.
		}
	}
}

/** Not its parents: a vault that has been moved away must not come back as an empty folder. */
function makeFolderOf(path: string): void {
	if (entryAt(dirname(path))) return;

	try {
		mkdirSync(dirname(path));
	} catch (error) {
		if (!hasCode(error, "EEXIST")) throw error;
	}
}

/** For a random time, so that waiters do not keep colliding. */
function pauseBriefly(): Promise<void> {
	return sleep(2 + Math.random() * 18);
}
