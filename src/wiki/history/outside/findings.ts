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
	/** It came after this, whatever the file's own time says. */
	readonly earliest?: number;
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
	{ host, layout }: Wiki,
	sightings: readonly Sighting[],
	lock: HeldLock,
): Promise<Reading[]> {
	const pace = pacer(host.clock);
	const readings: Reading[] = [];

	for (const [index, sighting] of sightings.entries()) {
		const { path } = sighting;
		const readAt = host.clock.now();
		const found = await host.files.stat(path);
		const isFile = typeof found === "object" && (await host.files.locate(path)) === path;
		const content = isFile ? await readContent(host.files, found, layout.roleOf(path)) : undefined;
		const hash = content && hashOf(content);
		const bytes = sightings.length <= MANY_FILES && isTextFile(path) ? content?.bytes : undefined;

		if (!content) readings.push({ sighting, version: undefined, readAt });
		else if (isFile && hash)
			readings.push({ sighting, version: { hash, bytes }, mtime: found.mtime, readAt });

		if (index % FILES_PER_RENEWAL === 0) await lock.confirm();
		await pace();
	}

	return readings;
}

/** The readings that differ from what is accounted for. */
export async function findingsAmong(
	{ host, layout }: Wiki,
	accounts: Accounts,
	readings: readonly Reading[],
): Promise<Finding[]> {
	const horizon = Math.max(accounts.timeline.losses?.through ?? 0, host.clock.now() - HISTORY_AGE);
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

		const finding = { origin: OUTSIDE, path, before, after, earliest: accounted };

		if (isMoved) findings.push({ ...finding, after: withoutBytes(after) });
		else if (!isCapture && !isForgotten) findings.push({ ...finding, time: mtime });
	}

	return findings;
}
