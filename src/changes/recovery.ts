import { SparksError } from "../vault/errors";
import type { HeldLock, Host } from "../vault/host";
import { extensionOf, stemOf } from "../vault/paths";
import type { Change, Edit } from "./edit";
import type { Journal } from "./journal";
import { canFinish, inspect, mustFinish, type Inspected } from "./progress";
import { saveRecovered, stampForName } from "./recovered-notes";
import { isStatePath } from "./state-folder";

const ATTEMPTS = 5;

/** Ends a change that was cut off, so that all of it has happened or none has. */
export class Recovery {
	constructor(
		private readonly host: Host,
		private readonly lock: HeldLock,
		private readonly journal: Journal,
		private readonly change: Change,
	) {}

	/** For a change whose writer died. Answers whether it was finished. */
	finishOrRollBack(): Promise<boolean> {
		return this.#settle(this.change.edits.length, (found) => mustFinish(found) || canFinish(found));
	}

	/**
	 * Takes back the first edits of a change, which are all that this writer attempted. Answers true
	 * if that would have lost text, and the change was finished instead.
	 */
	rollBackIfSafe(attempted: number): Promise<boolean> {
		return this.#settle(attempted, mustFinish);
	}

	async #settle(
		attempted: number,
		shouldFinish: (found: readonly Inspected[]) => boolean,
	): Promise<boolean> {
		for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
			const all = await this.#inspect();
			const finish = shouldFinish(all.slice(0, attempted));
			const found = finish ? all : all.slice(0, attempted);

			await this.#saveOldTexts(found);
			if (await (finish ? this.#finish(found) : this.#restore(found))) return finish;
		}

		throw new SparksError(
			"busy",
			"An interrupted change cannot be put right while its files keep changing. Try again.",
		);
	}

	async #inspect(): Promise<Inspected[]> {
		const undoing = await this.journal.isUndoing();
		const found: Inspected[] = [];

		for (const edit of this.change.edits) {
			found.push(inspect(edit, await this.#read(edit.path), undoing));
		}

		return found;
	}

	/** When only a name's case changes, a disk that ignores case gives the one file under both. */
	async #read(path: string): Promise<Uint8Array | undefined> {
		const { files } = this.host;
		const real = await files.locate(path);
		const isUnderOtherName = real !== path && this.change.edits.some((edit) => edit.path === real);

		return isUnderOtherName ? undefined : files.read(path);
	}

	async #finish(found: readonly Inspected[]): Promise<boolean> {
		for (const { path, fate, current, after } of found) {
			const isDue = fate === "unwritten" || fate === "torn";

			if (isDue && !(await this.#replace(path, current, after))) return false;
		}

		return true;
	}

	/** Last first, so that text is back in its old place before it leaves its new one. */
	async #restore(found: readonly Inspected[]): Promise<boolean> {
		const ours = found.filter(({ fate }) => fate === "written" || fate === "torn").reverse();

		if (ours.some(({ before }) => before)) await this.journal.markUndoing();

		for (const { path, current, before } of ours) {
			if (!(await this.#replace(path, current, before))) return false;
		}

		return true;
	}

	/** Someone's edit stays as it is, so the text from before the change is kept beside the wiki. */
	async #saveOldTexts(found: readonly Inspected[]): Promise<void> {
		const stamp = stampForName(this.host, this.change.time);

		for (const [index, { path, fate, before }] of found.entries()) {
			if (fate !== "edited" || !before || isStatePath(path)) continue;

			const name = `${stemOf(path).slice(0, 50)} ${stamp} ${this.change.id}-${index + 1}`;

			await this.lock.confirm();
			await saveRecovered(this.host, `${name}.${extensionOf(path)}`, before);
		}
	}

	async #replace(path: string, expected: Edit["before"], next: Edit["after"]): Promise<boolean> {
		await this.lock.confirm();

		return this.host.files.replace(path, expected, next);
	}
}
