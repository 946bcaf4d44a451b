import { readdirSync, statSync } from "node:fs";
import { LAUNCHER } from "../launcher-path";

/** Differs once a file has changed. Null is the stamp of a file that may yet change unnoticed. */
export type Stamp = number | null;

/** Some disks keep times to two seconds, so a newer file could change again and keep its time. */
const SETTLED_AFTER_MILLISECONDS = 2_000;

const OR_UNDEFINED = { throwIfNoEntry: false } as const;

/** A sync tool can put back a file's time of modification, but not its time of change. */
export function stampOf(absolute: string, now: number): Stamp {
	try {
		const stats = statSync(absolute, OR_UNDEFINED);

		if (!stats) return 0;
		if (Math.abs(now - stats.ctimeMs) < SETTLED_AFTER_MILLISECONDS) return null;

		// Not every disk changes a folder's time when it gains a file.
		return stats.ctimeMs + (absolute.endsWith("/") ? readdirSync(absolute).length : stats.size);
	} catch {
		return 0;
	}
}

export function isSameStamp(saved: Stamp | undefined, current: Stamp): boolean {
	return current !== null && saved === current;
}

/** What was saved by another build may have been stemmed or screened by other rules. */
export function buildStamp(): number | undefined {
	return statSync(LAUNCHER, OR_UNDEFINED)?.ctimeMs;
}
