import { sha256 } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import type { HeldLock, Host } from "../vault/host";
import { extensionOf, stemOf } from "../vault/paths";
import { prefixOf } from "../vault/wording";
import type { Change, Edit } from "./edit";
import type { Journal } from "./journal";
import { canFinish, inspect, mustFinish, type Inspected } from "./progress";
import { saveRecovered, stampForName, withSafeCopy } from "./recovered-notes";
import { isStatePath } from "./state-folder";
import { unpick, type Unpicked } from "./unpick";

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
			const begun = all.slice(0, attempted);
			const unpicked = unpick(begun);

			// Finishing would pass over a file that was edited before our edit reached it.
			const onlyRollbackIsWhole =
				all.some(({ path, fate }) => fate === "edited" && !unpicked.has(path)) &&
				unpicked.size > 0 &&
				[...unpicked.values()].every(Boolean);

			if (shouldFinish(begun) && !onlyRollbackIsWhole) {
				await this.#saveOldTexts(all);
				if (await this.#finish(all)) return true;
			} else {
				await this.#saveOldTexts(begun, unpicked);
				if (await this.#restore(begun, unpicked)) return false;
			}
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
	async #restore(found: readonly Inspected[], unpicked: Unpicked): Promise<boolean> {
		const ours = found
			.filter(({ path, fate }) => fate === "written" || fate === "torn" || unpicked.get(path))
			.reverse();

		if (ours.some(({ before }) => before)) await this.journal.markUndoing();

		for (const { path, current, before } of ours) {
			const theirs = unpicked.get(path);

			const isRestored =
				theirs && current
					? await this.#replaceEdited(path, current, theirs)
					: await this.#replace(path, current, before);

			if (!isRestored) return false;
		}

		return true;
	}

	/** Their edit is not in the journal, and a write that is cut short would take it away. */
	async #replaceEdited(path: string, current: Uint8Array, next: Uint8Array): Promise<boolean> {
		const name = this.#nameForCopy(path, (await sha256(current)).slice(0, 8));

		return withSafeCopy(this.host, name, current, () => this.#replace(path, current, next));
	}

	/** Someone's edit stays as it is, so the text from before the change is kept beside the wiki. */
	async #saveOldTexts(found: readonly Inspected[], unpicked?: Unpicked): Promise<void> {
		for (const [index, { path, fate, before }] of found.entries()) {
			if (fate !== "edited" || !before || isStatePath(path) || unpicked?.get(path)) continue;

			await this.lock.confirm();
			await saveRecovered(this.host, this.#nameForCopy(path, index + 1), before);
		}
	}

	#nameForCopy(path: string, mark: number | string): string {
		const { id, time } = this.change;
		const stamp = stampForName(this.host, time);

		return `${prefixOf(stemOf(path), 50)} ${stamp} ${id}-${mark}.${extensionOf(path)}`;
	}

	async #replace(path: string, expected: Edit["before"], next: Edit["after"]): Promise<boolean> {
		await this.lock.confirm();

		return this.host.files.replace(path, expected, next);
	}
}
