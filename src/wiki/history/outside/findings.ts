import type { ChangeOrigin } from "../../../changes/edit";
import { withoutBytes, type KeptEdit, type Version } from "../../../changes/history/kept-edit";
import { HISTORY_AGE } from "../../../changes/history/trimming";
import { isTextFile, readContent } from "../../../manifest/file-content";
import type { HeldLock } from "../../../vault/host";
import { isSourceRole } from "../../../vault/layout";
import { pacer } from "../../../vault/scheduling";
import type { Wiki } from "../../wiki";
import { OUTSIDE } from "../authors";
import type { Accounts } from "./accounts";
import { hashOf, type Sighting } from "./sightings";

/** Past this many files, as in a checkout, the new text is not kept: it is on the disk. */
const MANY_FILES = 200;
const FILES_PER_RENEWAL = 100;

/** An edit that nothing but the history is going to remember. */
export interface Finding extends KeptEdit {
	readonly origin: ChangeOrigin;
	/** When it was written, where that is known. */
	readonly time?: number;
	/** When the file was seen to be so. */
	readonly seen: number;
}

/** What a sighted file holds now. */
export interface Reading {
	readonly sighting: Sighting;
	readonly version: Version | undefined;
	readonly mtime?: number;
	readonly readAt: number;
}

/** The manifest may lag, and what is recorded must be true while the lock is held. */
export async function readSighted(
	wiki: Wiki,
	sightings: readonly Sighting[],
	lock: HeldLock,
): Promise<Reading[]> {
	const pace = pacer(wiki.host.clock);
	const readings: Reading[] = [];

	for (const [index, sighting] of sightings.entries()) {
		const reading = await read(wiki, sighting, sightings.length <= MANY_FILES);

		if (reading) readings.push(reading);
		if (index % FILES_PER_RENEWAL === 0) await lock.confirm();
		await pace();
	}

	return readings;
}

/** Undefined for a file that cannot be read. */
async function read(
	{ host, layout, manifest }: Wiki,
	sighting: Sighting,
	keepsText: boolean,
): Promise<Reading | undefined> {
	const { path } = sighting;
	const readAt = host.clock.now();
	const found = await host.files.stat(path);
	const known = keepsText ? undefined : manifest.files.get(path);

	if (known?.hash && known.standing === "settled" && typeof found === "object") {
		const { size, mtime, hash } = known;

		if (found.size === size && found.mtime === mtime)
			return { sighting, version: { hash }, mtime, readAt };
	}

	// A disk that ignores case still answers to a name that was renamed away.
	const isFile = typeof found === "object" && (await host.files.locate(path)) === path;
	const content = isFile && (await readContent(host.files, found, layout.roleOf(path)));

	if (!isFile || !content) return { sighting, version: undefined, readAt };

	const hash = hashOf(content);
	const bytes = keepsText && isTextFile(path) ? content.bytes : undefined;

	return hash ? { sighting, version: { hash, bytes }, mtime: found.mtime, readAt } : undefined;
}

/** The readings that differ from what is accounted for. */
export async function findingsAmong(
	{ host, layout }: Wiki,
	accounts: Accounts,
	readings: readonly Reading[],
): Promise<Finding[]> {
	const horizon = Math.max(accounts.timeline.losses?.through ?? 0, host.clock.now() - HISTORY_AGE);
	const lastRecorded = accounts.timeline.steps.at(-1)?.record.time ?? 0;
	const seen = readings.at(-1)?.readAt ?? 0;
	const befores = await accounts.versionsOf(readings.map(({ sighting }) => sighting));
	const gone = new Set(readings.map((each) => !each.version && befores.get(each.sighting)?.hash));
	const findings: Finding[] = [];

	for (const { sighting, version: after, mtime, readAt } of readings) {
		const { path, whileAway } = sighting;
		const before = befores.get(sighting);
		const { time: accounted } = await accounts.of(sighting);
		const isMoved = !before && gone.has(after?.hash);

		// A new source is a capture, which no undo may take away.
		const isCapture = !before && isSourceRole(layout.roleOf(path));
		// The record that would explain it has been dropped.
		const isForgotten = whileAway && accounted === undefined && (mtime ?? Infinity) <= horizon;
		// The person has saved again since it was read.
		const isOvertaken =
			accounted !== undefined && accounted > readAt && accounted <= host.clock.now();

		if (before?.hash === after?.hash || isOvertaken) continue;

		// A file that is copied or moved keeps its time, so one that history has passed says nothing.
		const time = whileAway && mtime && mtime > lastRecorded ? mtime : undefined;
		const finding = { origin: OUTSIDE, path, before, after, seen };

		if (isMoved) findings.push({ ...finding, after: withoutBytes(after) });
		else if (!isCapture && !isForgotten) findings.push({ ...finding, time });
	}

	return findings;
}
