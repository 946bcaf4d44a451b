import { appendFileSync, closeSync, fstatSync, readSync, writeFileSync } from "node:fs";
import { clearTimeout, setTimeout } from "node:timers";

const WATCHED_FOR_MILLISECONDS = 2_000;
const MOST_WATCHED = 32;

/** Each gives one retired file a last look, and closes it. Oldest first. */
const lastLooks = new Set<() => void>();

export function readOpenFile(descriptor: number): Buffer {
	const bytes = Buffer.allocUnsafe(fstatSync(descriptor).size);
	let filled = 0;

	while (filled < bytes.length) {
		const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
		if (count === 0) break;

		filled += count;
	}

	return bytes.subarray(0, filled);
}

/**
 * Takes over the descriptor of a file that has just lost its name to a rename or a deletion.
 *
 * A program that opened it a moment earlier (`echo idea >> inbox.md`) still writes to it, where
 * nobody would ever read. So what arrives there is passed on to `path`, now and once more a little
 * later. Answers false if the file was rewritten, not just added to: that text then replaces ours.
 */
export function retire(descriptor: number, path: string, bytes: Uint8Array): boolean {
	let known = bytes;

	const passOn = (): boolean => {
		const found = readOpenFile(descriptor);
		const onlyAdded = found.subarray(0, known.length).equals(known);

		if (!onlyAdded) writeFileSync(path, found);
		else if (found.length > known.length) appendFileSync(path, found.subarray(known.length));

		known = found;

		return onlyAdded;
	};

	lookAgainLater(() => {
		try {
			passOn();
		} catch {
			// The write was reported long ago, so there is nobody left to tell.
		} finally {
			closeSync(descriptor);
		}
	});

	return passOn();
}

function lookAgainLater(look: () => void): void {
	const lastLook = (): void => {
		clearTimeout(timer);
		lastLooks.delete(lastLook);
		if (lastLooks.size === 0) process.off("exit", finishAll);

		look();
	};

	const timer = setTimeout(lastLook, WATCHED_FOR_MILLISECONDS).unref();

	if (lastLooks.size === 0) process.on("exit", finishAll);
	lastLooks.add(lastLook);

	const [oldest] = lastLooks;
	if (lastLooks.size > MOST_WATCHED) oldest?.();
}

function finishAll(): void {
	for (const lastLook of lastLooks) lastLook();
}
